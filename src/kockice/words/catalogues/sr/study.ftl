## The review

study-title = Преглед
study-question = До коцкица или до тебе?
study-working = Преглед је у току…

## A record to review

study-record = Запис
study-paste = Налепи запис партије или ћелије из радне свеске и види шта је била срећа, а шта вештина.
study-sheet-game = Игра у радној свесци
study-sheet-number = Која партија, ако их има више
study-go = Прегледај партију
study-file = Отвори датотеку
study-own-games = Партије са овог уређаја не мораш да убацујеш:
study-my-games = Моје партије

## The totals

study-won = победа
study-right = Добре одлуке: { $right } од { $count }
study-everybody = Прикажи све играче ({ $count })
study-fewer = Прикажи само прве
study-means-par = колико у просеку осваја играч који не греши.
study-means-luck = колико су коцкице на то додале или од тога одузеле.
study-means-skill = колико су коштале одлуке; 0 је савршена игра.
study-means-unjudged = учинак потеза чија се бацања не знају, или одлука које је уместо играча донео рачунар.
study-means-unplayed = колико би донели преостали кругови.

## The graph

study-course = Ток партије
study-graph-shows = Графикон приказује
study-expected = Очекивани збир
study-wins = Шанса за победу
study-expected-note = Колико је ко могао да очекује на крају, из круга у круг.
study-wins-note = Како су се шансе мењале из круга у круг.
study-rings = Црвени кружићи су највеће грешке.
study-graph-estimate = Ово су, бар делом, процене.
study-graph = { $what }, потез по потез. На крају: { $ends }.
study-follow = Додирни име да пратиш само тог играча.

## A turn

study-turn = Потез
study-whose = { $round }. круг: { $name }
study-before = Претходни потез
study-after = Следећи потез
study-next-mistake = Следећа грешка
study-throw = { $throw }. бацање
study-last-throw = последње бацање
study-why = Зашто?
study-analyse = Сви потези за { $throw }. бацање, са разлозима
study-played = Одиграно
study-best = Најбоље
study-for-points = За бодове
study-to-win = За победу
study-only-points = За овај потез знају се само бодови, па се не оцењује.
study-only-last = Зна се само последње бацање, па се оцењује само избор поља.
study-undecided = Потез још није одигран.
study-big-general = Велики генерал: одмах доноси победу.

## Trying again

study-again = Покушај поново
study-progress = Одлука { $nth } од { $count }
study-in-the-game = У партији
study-next = Следећа одлука
study-score = Овог пута решено: { $right } од { $count }.
study-to-review = Назад на преглед
study-won-with-stand-in = победа, делом играо рачунар
study-stand-in = Овај потез је одиграо рачунар, па се не оцењује.
study-mattered = Одлуке које су највише коштале
study-by-column = Изгубљено по колонама
study-round = { $round }. круг

## The analysis board

analysis-title = Анализа позиције
analysis-afresh = Почни од празне табеле
analysis-game = Игра
analysis-own-rules = { $game } (из записа)

## The dice

analysis-thrown = Бацање
analysis-tap = Додирни коцкице или их откуцај.
analysis-tap-again = Унеси нове, или додиром склони неку горе.
analysis-which-throw = Које је бацање у потезу
analysis-throw = { $throw }. бацање
analysis-all-five = Бачене су све коцкице

## The moves

analysis-needs-dice = Кад унесеш све коцкице, овде ће бити сваки потез са објашњењем.
analysis-best = Најбоље: { $move }.
analysis-copy = Копирај линк до позиције
analysis-copied = Линк је копиран
analysis-link = Линк до ове позиције

## The sheets

analysis-sheets = Табеле
analysis-sheet-note = Додирни поље да упишеш шта већ стоји у њему. Додај противника да видиш шансу за победу.
analysis-sheets-note = Додирни поље да упишеш шта већ стоји у њему. Противник има попуњених поља колико и ти, или једно више.
analysis-rival = Противник { $number }
analysis-add-rival = Додај противника
analysis-drop-rival = Уклони противника
analysis-clear = Обриши сва поља
analysis-erase = Остави поље слободно
analysis-extra = { $name }: додатак за џокере
analysis-only-here = Овај линк ради само на овом рачунару. За телефоне у кући покрени Коцкице уз --lan.
analysis-bound = Најављено или дириговано у овом потезу
analysis-unbound = Ништа

## A position to solve

puzzle-ask = Шта играш?
puzzle-when = Круг { $round } од { $rounds } · бацање { $throw } од { $throws }
puzzle-how-keep = Додирни коцкице које задржаваш па баци, или додирни поље у које уписујеш.
puzzle-how-last = Нема више бацања. Додирни поље у које уписујеш.
puzzle-throw =
    { $count ->
        [one] Баци { $count } коцкицу
        [few] Баци { $count } коцкице
       *[other] Баци { $count } коцкица
    }
puzzle-choose-box = Изабери поље
puzzle-rivals =
    { $count ->
        [one] Противник: { $totals }
        [few] Противници: { $totals }
       *[other] Противници: { $totals }
    }

## The answer

puzzle-right = Тачно!
puzzle-close = Замало
puzzle-wrong = Може боље
puzzle-found = То је најбољи потез.
puzzle-as-good = То вреди исто колико и најбољи потез.
puzzle-for-the-win = Тиме жртвујеш бодове, али чешће побеђујеш.
puzzle-for-points = То је најбољи потез за бодове, мада један други чешће побеђује.
puzzle-loses = Тиме у просеку губиш { $loss } бода.
puzzle-yours = Твој потез
puzzle-best = Најбољи потез
puzzle-to-win = Најбоље за победу
puzzle-analyse = Погледај све потезе
puzzle-solved = решено
puzzle-missed = промашено

## The puzzle of the day

puzzle-title = Задатак дана
puzzle-games = Игре
puzzle-days = Дани
puzzle-day-before = Претходни дан
puzzle-day-after = Следећи дан
puzzle-next-game = Даље: { $game }
puzzle-tomorrow = То је био последњи за овај дан. Нови стижу сваког дана.
puzzle-today = Данашњи задатак
puzzle-how-announce = Остала је само Најава. Додирни поље које најављујеш.

## My games

history-title = Моје партије
history-working = Преглед партија је у току…
history-none = Још нема партија
history-none-note = Овде ће бити свака партија коју завршиш на овом уређају, уз просеке, победе и твој напредак.
history-play = Одиграј партију

## The players

history-players = Играчи
history-game = Игра и кућна правила
history-set =
    { $count ->
        [one] { $title } ({ $count } партија)
        [few] { $title } ({ $count } партије)
       *[other] { $title } ({ $count } партија)
    }
history-games = Партије
history-wins = Победе
history-average = Просек
history-best = Рекорд
history-luck = Срећа
history-skill = Умеће
history-figures-note = Срећа и умеће су бодови по партији, за партије у којима се зна свако бацање.
history-cut-short-note = Партија у којој табеле нису попуњене не улази у просеке. Прекинута партија није ничија победа.
history-estimated-note = По овим правилима срећа и умеће су процене.

## Head to head

history-duels = Међусобни резултати
history-player = Играч
history-level =
    { $count ->
        [one] { $count } нерешена
        [few] { $count } нерешене
       *[other] { $count } нерешених
    }
history-duels-note = Колико пута је ко био бољи.
history-no-duels = Овај играч још нема партију против других која се рачуна.

## Skill

history-skill-title = Умеће кроз време
history-skill-note = Колико су бодова одлуке коштале у свакој партији, без обзира на коцкице. Што је линија виша, то боље.
history-no-skill = Умеће се види кад се одигра цела партија у којој се зна свако бацање.
history-skill-norm = савршена игра
history-luck-title = Срећа кроз време
history-luck-note = Колико су бодова коцкице додале или одузеле у свакој партији.
history-luck-norm = обичне коцкице
history-shown = Прикажи
history-latest = У последњој партији. Додирни име да видиш само ту линију.

## The games

history-played = Партије
history-older = Старије партије
history-big-general = Велики генерал
history-gone = више није на серверу
history-review = Преглед
history-record = Преузми запис партије: { $when }
history-csv = Сви резултати, као CSV
history-hinted = { $name }: уз савете
history-resigned = { $name }: предаја
history-stood-in = { $name }: делом играо рачунар
history-ended = прекинута
history-stood-in-note = Партија у којој је уместо играча играо рачунар улази само у број његових партија.

## The kinds

slip-figure = Кварење готове фигуре
slip-keep = Задржавање погрешних коцкица
slip-keep-points = Задржавање коцкица које мање доносе
slip-keep-bonus = Задржавање без обзира на бонус
slip-keep-difference = Задржавање без обзира на разлику
slip-keep-saved = Трошење бацања која је боље сачувати
slip-keep-boxes = Задржавање за поље које је боље сачувати
slip-stopping = Прерано уписивање
slip-chance = Прерано трошење Збира или Чојса
slip-bonus = Одустајање од бонуса
slip-crossing-out = Прецртавање погрешног поља
slip-box = Упис у погрешно поље
slip-column = Упис у погрешну колону
slip-announcing = Лоша процена најаве

## Practice

study-worst-column = најскупља
study-wins-coming = Шансе за победу се још рачунају…
path-title = Мој пут
path-none = Још нема из чега да се учи
path-none-note = Заврши партију са коцкицама на екрану. Овде ће се онда видети твој ниво, врсте грешака и твоји задаци.
path-level = Играш као { $level }
path-flawless = Играш као тренер
path-loss =
    { $games ->
        [one] У последњој партији одлука је у просеку коштала { $loss }.
        [few] У последње { $games } партије одлука је у просеку коштала { $loss }.
       *[other] У последњих { $games } партија одлука је у просеку коштала { $loss }.
    }
path-better = То је боље од { $before } у партијама пре тога.
path-worse = У партијама пре тога било је { $before }.
path-hints-note = Одлуке донете после савета не рачунају се нигде на овој страни.
path-graph = Изгубљени бодови по одлуци, из партије у партију
path-mistakes = Моје грешке, поново
path-due =
    { $count ->
        [one] Чека те { $count } твоја грешка
        [few] Чекају те { $count } твоје грешке
       *[other] Чека те { $count } твојих грешака
    }
path-none-due = Ниједна није на реду. Следећа се враћа: { $day }
path-all-done = Ниједна грешка не чека.
path-mistakes-note = Промашена се враћа сутра. Решена се враћа за 3 дана, па за 10, а треће тачно решење заредом је последње.
path-solve = Реши их
path-left = Преостало: { $count }
path-back = Назад на мој пут
path-kinds = Шта највише кошта
path-kinds-note = Изгубљени бодови по партији: раније → у последње време.
path-kinds-first = Изгубљени бодови по партији.
path-boxes = Моја поља
path-mine = Ја
path-coach = Тренер
slip-lesson = Потез „{ $natural }“ мами, али њиме у просеку губиш { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } бода. Најбоље је „{ $best }“.
slip-no-puzzle = По овим правилима нема задатка врсте „{ $kind }“.
slip-unknown = Не постоји врста грешке „{ $typed }“. Изабери { $known }.
slip-by-kind = Изгубљено по врсти грешке
slip-practise = Вежбај
slip-practice = Вежба
slip-next = Следећи задатак
slip-score = До сада тачно: { $right } од { $count }.

## The strategy guide

guide-title = Стратегија
guide-title-of = { $game }: стратегија
guide-working = Рачунање стратегије
guide-print = Одштампај на једном листу
guide-help-output = Уместо приказа, упиши стратегију у PDF од једне стране.
guide-method = Савршена игра на бодове у просеку доноси { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }. Просеци и проценти су из узорка таквих партија ({ $games }), а губици су тачни.
guide-method-learned = Ова табела је превелика да би се решила, па је свака бројка процена наученог играча, чији је просек { NUMBER($par, maximumFractionDigits: 0) }. Просеци и проценти су из узорка његових партија ({ $games }), мали губици могу да одступе за око { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }, а велики и више.
guide-tenths = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1) }
guide-as-is = { $text }
guide-unseen = –
guide-band = { $low }…{ $high }

## The boxes

guide-boxes = Колико које поље вреди
guide-boxes-claim = Шта у њему у просеку стоји на крају партије.
guide-head-box = Поље
guide-head-mean = Просек
guide-row-bonus = Бонус
guide-row-difference = Разлика
guide-giving-up = Шта прво прецртати
guide-giving-up-claim = Поља која је најјефтиније прецртати у првом потезу, и за колико то смањује очекивани збир. Најскупље је поље „{ $dearest }“: { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
guide-head-cost = Кошта
guide-head-crossed = Буде прецртано

## The bonus

guide-bonus = Кад јурити бонус
guide-bonus-earned = Бонус од { $bonus } осваја се у { $share } партија.
guide-bonus-earned-columns = Бонус од { $bonus } осваја се у { $share } колона.
guide-bonus-step = Степен од { $points } за { $at } достиже се у { $share } случајева.
guide-bonus-pace = За { $at } треба по { NUMBER($each, maximumFractionDigits: 1) } коцкице од сваког броја. У табели нађи колико је поља са бројевима попуњено и колико си бодова испред тог темпа или иза њега: ту пише колико често бонус тада стиже.
guide-bonus-chase =
    Дакле, са попуњена { $filled } поља јури га док { $pace ->
        [behind] касниш највише { $by }
        [ahead] водиш бар { $by }
       *[even] не касниш
    }: у табели ту стоји { $share }.
guide-bonus-drop = Са још једним кораком заостатка стоји { $share }.
guide-keeping = Које коцкице задржати
guide-keeping-claim = Ко задржи погрешне коцкице, крши неко од ових правила.
principle-keep-points = Рачунај и промашаје. Задржи коцкице које у просеку доносе највише, а не оне које доносе највише кад све испадне добро.
principle-keep-bonus = Играј за бонус док је достижан. Коцкица више у пољу са бројем доноси своје бодове, а уз то и већу шансу за бонус.
principle-keep-difference = Мало бодова у разлици је много. Њена поља раде заједно, па одвајај коцкице за њих иако сада мало доносе.
principle-keep-saved = Бацање има цену. Задржи коцкице које најбрже завршавају поље, а бацај поново само за више него што вреди сачувано бацање.
principle-keep-boxes = Богата поља чувај за богате коцкице. Са слабим бацањем циљај поље које се јефтино попуњава, и сваки упис упореди са просеком тог поља.
guide-head-filled = Поља

## The difference

guide-difference = Шта уписати у максимум и минимум
guide-difference-claim = { $formula } доноси колони у просеку { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
guide-difference-high = За поље { $box } чекај бар { $least }, као у девет од десет колона.
guide-difference-low = За поље { $box } чекај највише { $most }.
guide-difference-times = Бод у једном од та два поља вреди { NUMBER($point, minimumFractionDigits: 1, maximumFractionDigits: 1) }, а бод више у пољу { $times } вреди { NUMBER($gap, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

## Throws

guide-announcing = Кад најавити
guide-announcing-claim = До { $rounds }. круга, { $share } потеза заврши се у Најави. Чекај прво бацање бар овако добро, као што рачунар чини у три од четири најаве. Поље којег нема остави за касније.
guide-announcing-throw = { $box }: онда у просеку { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
guide-traps = Кад је очигледан потез погрешан
guide-traps-claim = Честа бацања на празној табели. Очигледан је потез који највише доноси само у том потезу, а чува поља која примају било које коцкице.
guide-traps-throw = { $throw }. бацање: { $best }. „{ $natural }“ губи { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
guide-written = Стратегија је у датотеци { $path }.
guide-game = Игра
guide-boxes-weights = То је пре него што се колона удвостручи или утростручи.
guide-boxes-extras = Додаци за џокере доносе још { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } по партији.

## The odds

odds-title = Шансе за сваки збир
odds-heading = { $game }: коначни збир уз савршену игру
odds-mean = Просек је { $mean }, а стандардна девијација { $sd }.
odds-range = Медијана је { $median }, а бар осам од десет партија заврши се између { $low } и { $high }.
odds-bonus = Бонус се осваја у { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% партија.
odds-bonuses = Бонус у просеку осваја { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% колона.
odds-exact = Ове бројке су тачне.
odds-simulated = Ове бројке нису тачне, него симулиране. Број партија које је рачунар одиграо: { $games }.
odds-working = Рачунање шанси
odds-chance = Шанса
odds-help-sheet = Већ попуњена поља, на пример ones=3,pair=0. Ако се не наведу, табела је празна.
odds-help-epilog = Пример: kockice odds jatzi --sheet ones=3,pair=12
odds-at-least = { $total } или више: { $chance }
odds-tap = Додирни стуб да видиш шансу за бар толики збир.
odds-slider = Жељени збир
odds-of-your-sheet = Од твоје табеле на почетку потеза, уз савршену игру на бодове.
odds-usual = Бар осам од десет партија заврши се са { $total }.
