## Every screen

page-language-name = Српски
page-name = Коцкице
page-back = Назад
page-close = Затвори
page-home = На почетну страницу
page-nowhere = На овој адреси нема ничега
page-loading = Само тренутак…
page-unreachable = Сервер није доступан. Провери везу и покушај поново.
page-retry = Покушај поново
page-settings = Језик и тема
page-language = Језик
page-theme = Тема
page-theme-system = Аутоматски
page-theme-light = Светла
page-theme-dark = Тамна
page-rules = Правила
page-print = Табела за штампу (PDF)
page-house-rules = Кућна правила
page-house-usual = уобичајена
page-house-reset = Врати уобичајена правила
page-round = круг { $round } од { $rounds }
page-points =
    { $points ->
        [one] { $points } бод
        [few] { $points } бода
       *[other] { $points } бодова
    }
page-dice = Коцкице
page-die =
    { $face ->
        [0] { $position }. коцкица: није бачена
       *[other] { $position }. коцкица: { $face }
    }
page-kept = остаје
page-sheet = Табела
page-reasons = Зашто толико бодова?
page-box = Поље
page-in-column = { $box } ({ $column }. колона)
page-open = слободно
page-crossed = прецртано
page-served = из руке
page-corrected-from = исправљено са
page-cell = { $name }, { $box }: { $score }
page-cell-offer = { $box }: { $score }, { $why }
page-bonus = Бонус { $points }
page-bonus-at = за { $at } или више
page-bonus-missing = још { $missing }
page-bonus-ahead = { $by } у плусу
page-bonus-behind = { $by } у минусу
page-bonus-earned = освојен
page-bonus-lost = недостижан
page-extra = Додатак
page-extra-each = { $points } за сваки џокер
page-total = Укупно
page-with-extra = Са нових пет истих, уз додатак од { $extra }
page-column-total = Збир колоне
page-open-seat = Слободно место
page-no = Ипак не
page-no-connection = Нема везе са сервером
page-your-turn = Ти си на потезу
page-turn-of = На потезу је { $name }
page-player = Играч { $number }
page-column = Колона
page-house-refused = нису исправна: отвори да видиш зашто
page-behind = касни { $count }
page-type = Слова
page-lively = Звук, вибрација и славље
page-lively-true = Живо
page-lively-false = Тихо
page-type-pencil = Оловком
page-type-plain = Крупна, штампана
page-in-kind = { $box } ({ $kind })
page-announce = Најави: { $box }
page-announced = најављено
page-called = дириговано
page-numbers = Збир
page-numbers-note = +{ $points } од { $at }
page-difference = Разлика
page-bonus-short = Бонус
page-difference-short = Разлика
page-figures = Збир
page-columns = Колоне
page-kinds-more = Још колона
page-to-pad = Играј без интернета
page-redrawn = Нешто је пошло наопако на овом екрану, па је поново исцртан. Ништа није изгубљено.
page-broken = Овај екран не може да се прикаже. Грешка је наша, а твоје партије су сачуване.
page-forgetful = Меморија овог прегледача је пуна или искључена, па ће заборавити твоја места кад се страница затвори. Сачувај линк из ставке „Пренеси моје место на други уређај“, у менију стола.

## At the table

game-no-table = Овај сто не постоји
game-no-table-note = Можда га је домаћин обрисао. А можда линк није цео или води на други сервер.
game-menu = Овај сто
game-round = { $round }/{ $rounds }
game-players = Играчи
game-computer = Рачунар
game-turn = Потез
game-throw-of = бацање { $throw } од { $throws }
game-throw = Баци
game-throw-again =
    { $count ->
        [0] Баци све поново
        [one] Баци { $count } коцкицу
        [few] Баци { $count } коцкице
       *[other] Баци { $count } коцкица
    }
game-choose-box = Изабери поље
game-wait = Ниси на потезу
game-skip = Прескочи
game-nudge = Подсети: { $name }
game-watching = Пратиш партију
game-undo = Поништи последњу промену
game-may-write = Додирни своје поље за упис
game-how-keep = Додир задржава коцкицу, а дужи додир све исте.
game-how-pad = Додирни било које слободно поље да упишеш бодове.
game-keys = 1–{ $dice } задржава коцкицу · ↑ ↓ бира поље · Enter баца или уписује
game-offline = Нема везе са сервером. Партија је сачувана и наставља се чим се веза врати.
game-cross-question = Прецртаваш?
game-cross-note = Ове коцкице не доносе ништа у пољу { $box }. Поље ће бити потрошено, за 0 бодова.
game-cross-yes = Прецртај
game-entry = { $box } { $score }
game-wrote = { $name }: { $entry }
game-thrown = { $name }, { $throw }. бацање: { $dice }
game-corrected = Исправка ({ $name }): { $was } → { $now }
game-joined = { $name } је за столом
game-handed-over = { $name }: сада игра рачунар
game-won =
    { $count ->
        [1] Побеђује { $names }!
       *[other] { $names } деле победу!
    }
game-won-outright = { $name } одмах побеђује!
game-over-alone =
    { $points ->
        [one] Крај партије: { $points } бод
        [few] Крај партије: { $points } бода
       *[other] Крај партије: { $points } бодова
    }
game-tutor = Сигурно?
game-anyway = Ипак одиграј
game-think-again = Размисли
game-moved-on = За столом се у међувремену нешто променило, па ово није сачувано. Погледај и покушај поново.
game-take-back = Врати ми место
game-absent = { $name } не игра? Нека игра рачунар
game-watching-or-mine = Пратиш партију. Имаш ли овде место?
game-claim = Неко са другог уређаја каже: „Ја сам { $name }.“ Да ли је то тачно?
game-claim-call = Неко тражи своје место
game-claim-yes = Врати место
game-claim-no = Одбиј
game-rekeyed = { $name } је поново ту, са новог уређаја
game-resigned = { $name } предаје партију
game-out = предаја
game-ended = Партија је прекинута
game-damaged = Овај сто је оштећен
game-damaged-note = Део сачуваних потеза је изгубљен или не може да се прочита, па партија овде не може да се настави. Администратор сервера можда има резервну копију.
game-damaged-record = Преузми запис, докле је сачуван
game-claim-own = То место је на овом уређају, који би га тако изгубио.
game-big-general = Велики генерал!
game-erased = Обрисано ({ $name }): { $entry }
game-extra-set = { $name }: додатак је промењен
game-after-remove = Један играч је уклоњен
game-after-reorder = Промењен је редослед играча
game-after-undo = Последња промена је поништена
game-announced = { $name } најављује: { $box }
game-called = { $name } игра дириговано: { $box }
game-must-announce = Прво најави поље
game-must-announce-note = Остала је само Најава. Додирни поље које најављујеш. Бацања у овом потезу: { $throws }.
game-how-announce = Дужи додир задржава све исте. „!“ најављује.
game-saved = Сачувана бацања: { $count }
game-last-turn = Последњи потез има { $throws } бацања.
game-sealed = Ова партија је део такмичења
game-sealed-note = Док се такмичење не затвори, види је само онај ко је игра. Ако си то ти, настави преко линка друштва.
game-claiming = Захтев за твоје место је послат

## Inviting and seating

menu-call-friends = Позови друштво
menu-invite = Позови друге
menu-invite-to-seat = Пријатељ скенира код или отвори линк, упише име и седа за сто.
menu-invite-to-watch = Свако ко има овај линк може да прати партију, али не и да игра.
menu-carry = Пренеси моје место на други уређај
menu-carry-note = Отвори ово на свом другом уређају. Не дели са другима: ко има овај линк, може да игра уместо тебе.
menu-qr = Линк као QR код
menu-link = Линк
menu-copy = Копирај
menu-copied = Копирано
menu-share = Пошаљи
menu-loopback = Овај линк се засад отвара само на овом рачунару.
menu-loopback-flag = Да би ушли и телефони у кући, додај ово команди којом покрећеш Коцкице:
menu-let-in = Пусти кућну мрежу
menu-let-in-note = Свако са ове мреже тада може да игра овде, док се Коцкице не угасе.
menu-nudge = Подсети играча на потезу
menu-nudge-note = Пошаљи ово поруком. Линк води право за сто.
menu-nudge-message = { $name }, ти си на потезу ({ $game }):
menu-pace = Брзина рачунара
menu-pace-slow = Споро
menu-pace-usual = Обично
menu-pace-quick = Брзо
menu-waiting =
    { $count ->
        [one] Чека се још { $count } играч
        [few] Чекају се још { $count } играча
       *[other] Чека се још { $count } играча
    }
menu-seat-waits = Чека те место за столом
menu-your-name = Твоје име
menu-sit = Седни за сто

## What was agreed

menu-agreed = Договорено за овим столом
menu-real-dice = Праве коцкице
menu-hints-on = Савети за све
menu-hints-off = Без савета
menu-tutor-on = Тренер упозорава на губитак већи од { $points }
menu-corrections = Исправке

## The end

menu-review = Преглед: до коцкица или до игре?
menu-record = Преузми запис партије

## Fair dice

menu-fair = Да ли су коцкице поштене?
menu-seats = Ко где седи
menu-thats-me = То сам ја
menu-claim-note = Немаш више своје место, због новог телефона или обрисаних података? Реци које је твоје.
menu-claim-sent = Захтев је послат. Домаћин може одмах да ти врати место, а остали играчи за { $minutes } мин. Страница ће те тада сама пустити за сто.
menu-claim-refused = Захтев је одбијен. Договори се са осталима, па затражи поново.
menu-give-back = Врати играчу
menu-to-computer = Препусти рачунару
menu-hand-over = Да место преузме рачунар?
menu-hand-over-yes = Препусти
menu-hand-over-note = Рачунар наставља партију, а { $name } може да се врати на своје место кад год хоће.
menu-hand-over-open = Рачунар седа на ово место до краја партије, па пријатељ више не може да га заузме.
menu-level = Колико добро игра
menu-away = сада игра рачунар
menu-rekeyed = са новог уређаја
menu-stood-in = { $count ->
        [one] рачунар је одиграо { $count } потез
        [few] рачунар је одиграо { $count } потеза
       *[other] рачунар је одиграо { $count } потеза
    }
menu-resign = Предај партију
menu-resign-note = Партија се одмах завршава, а противник побеђује. Ово не може да се поништи.
menu-resign-others = Заузимаш последње место, а остали настављају. Већ бачене коцкице уписују се тамо где највише доносе. Ово не може да се поништи.
menu-resign-who = Ко предаје
menu-charge = Преузми сто
menu-charge-yes = Преузми
menu-charge-note = За случај да онај ко га је отворио не може. Његова места прелазе на овај уређај, као и право да се партија заврши, исправи или обрише.
game-after-adopt = Други уређај је преузео сто
menu-end = Прекини партију
menu-end-note = Партија се завршава за све, са тренутним резултатом. Води се као прекинута и ником се не рачуна као победа.
menu-delete = Обриши сто
menu-delete-note = Партија, њен запис и преглед нестају за све, заувек.
menu-calling = Јави ми кад сам на потезу
menu-calling-note = То се увек види у наслову и иконици картице. Уз то:
menu-calling-sound = Звук
menu-calling-vibration = Вибрација, док је ова страница на екрану
menu-calling-notification = Обавештење, кад сам у другој картици или апликацији
menu-calling-refused = Прегледач не дозвољава обавештења са ове странице. То се мења у његовим подешавањима за сајт.
menu-calling-limit = Ово ради док је страница отворена. Телефон после неколико минута може да успава страницу која се не види.
menu-claim-alone = Захтев је послат, али може да одговори само уређај на ком је сто направљен. Ако су његови подаци обрисани, нико не може да потврди да си то ти: остаје само запис партије, у менију.
menu-name-seated = { $name } већ седи за столом. Ако си то ти, додирни „То сам ја“ испод. Ако ниси, упиши друго име.
menu-roster = Додај, преименуј или уклони играче
menu-forget = Обриши партију

## The score pad

pad-title = { $name }: { $box }
pad-tap-dice = Унеси коцкице
pad-change-dice = Промени коцкице
pad-clear-dice = Ипак упиши само бодове
pad-tap-note = Додирни бројеве који су пали. Додирни коцкицу горе да је вратиш.
pad-served = Бачено из руке
pad-correct = Сада: { $score }. Изабери друге бодове или друго место. Сви ће видети исправку.
pad-move-to = У пољу
pad-player = Играч
pad-move = Премести тамо: { $score }
pad-swap = Замени им места: { $score } и { $other }
pad-erase = Обриши
pad-taken = То поље је попуњено. Изабери слободно, или прво обриши тај упис.
pad-extra-note = Сада: { $now }. Сваких нових пет истих доноси { $each }.
pad-big-general-note = Пет истих из руке одмах доноси победу. Којих пет?
pad-move-up = Помери напред: { $name }
pad-rename = Преименуј: { $name }
pad-new-name = Ново име: { $name }
pad-save = Сачувај
pad-remove = Уклони: { $name }
pad-remove-yes = Уклони
pad-remove-note = Са играчем нестаје и његова колона. Поништавањем се враћа.
pad-latecomer = Име новог играча
pad-add = Додај
pad-latecomer-note = Ко закасни добија празну колону и на потезу је док не стигне остале.
pad-next = Ова колона се попуњава редом, а на реду је поље { $box }. Можеш ипак да упишеш овде.
pad-waits = Ова колона чека да се попуне остале. Можеш ипак да упишеш овде.

## The chance of winning

chances-title = Шанса за победу
chances-title-estimate = Шанса за победу, процена
chances-short = Шансе
chances-short-estimate = Шансе (процена)
chances-note = Тачно израчунато, за играче који до краја не греше. Нерешено се рачуна као пола победе.
chances-note-estimate = Процена, по томе шта свака табела још може да донесе играчу који не греши.

## The list of moves

moves-title = Потези, од најбољег
moves-keep = Задржи
moves-by-points = По бодовима
moves-by-win = По шанси за победу
moves-expected = Очекивани збир
moves-expected-note = Очекивани збир је просечан крајњи резултат, ако се до краја игра по савету тренера.
moves-wins = { $percent }% за победу
moves-all = Прикажи све потезе ({ $count })
moves-fewer = Прикажи само прве
moves-you = Ти

## At the table

moves-hint = Савет
moves-compare = Упореди све потезе
moves-hinted = { $move }. { $why }
moves-hinted-estimate = { $move } (процена). { $why }
moves-which-throw = Које је ово бацање?
moves-saved = Сачувана бацања на почетку потеза
moves-these-dice = Ове коцкице су бацање број
moves-throw = { $throw }. бацање
moves-what-announced = Најављено у овом потезу
moves-nothing-announced = Ништа

## Grades

coach-grade-best = најбоље
coach-grade-good = добро
coach-grade-inaccuracy = непрецизност
coach-grade-mistake = грешка
coach-grade-blunder = груба грешка
coach-grade-for-the-win = жртва бодова за победу
