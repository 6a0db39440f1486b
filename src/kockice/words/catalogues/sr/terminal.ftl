## The program

cli-about = Коцкице: Генерал, Јахта, Јатзи, Амерички јамб и Јамб, уз тренера који рачуна сваки потез.
cli-usage = Употреба: { $usage }
cli-more = Без наредбе, игра се отвара у прегледачу. Више о свакој: kockice play --help
cli-placeholder =
    { $name ->
        [COMMAND] НАРЕДБА
        [OPTIONS] ОПЦИЈЕ
        [GAME] ИГРА
        [DICE] КОЦКИЦЕ
        [FILE] ДАТОТЕКА
        [FOLDER] ФАСЦИКЛА
        [NAME] ИМЕ
        [LEVEL] НИВО
        [SHEET] ТАБЕЛА
        [HOST] АДРЕСА
        [LANGUAGE] ЈЕЗИК
        [RULE] ПРАВИЛО=ВРЕДНОСТ
       *[other] { $name }
    }

## Commands

cli-about-play = Одиграј партију у терминалу, својим коцкицама или онима на екрану.
cli-about-serve = Покрени игру за прегледаче, на овом рачунару или у кућној мрежи.
cli-about-rules = Објасни игру и њена кућна правила, уз примере.
cli-about-sheet = Направи празне табеле за штампу, као PDF.
cli-about-score = Реци колико коцкице вреде у ком пољу, и зашто.
cli-about-replay = Провери запис партије и прикажи њене табеле.
cli-about-advise = Поређај све потезе у позицији, од најбољег.
cli-about-review = Раздвој у записаној партији очекивано, срећу и умеће.
cli-about-solve = Израчунај просечан резултат савршене игре.
cli-about-simulate = Пусти рачунар да сам одигра много партија.
cli-about-verify = Провери по запису да ли су коцкице за столом биле поштене.
cli-about-backup = Направи копију партија са сервера, и док он ради.

## Arguments and options that commands share

cli-game = general, jahta, jatzi, jahtzee, jamb или путања до датотеке са правилима.
cli-dice = Коцкице, било којим редом: 11126 или 1 1 1 2 6.
cli-record-or-sheet = Један или више записа, или радна свеска: CSV, .xlsx или .ods.
cli-game-of-file = Игра, за датотеку која је не наводи.
cli-record = Запис партије.
cli-rule = Кућно правило, на пример columns=2. Може више пута; списак даје kockice rules.
cli-json = Одговори у формату JSON, за друге програме.
cli-seed = Исти број увек даје исте коцкице.
cli-lang = sr-Latn, sr-Cyrl, en или es. Ако се не наведе, језик система.
cli-help = Прикажи ову помоћ.
cli-version = Прикажи верзију.

## Usage errors

cli-misuse = { $cause } Погледај: kockice { $command } --help
cli-unknown-command = Не постоји наредба „{ $typed }“. Изабери { $known }.
cli-unknown-option = Не постоји опција { $typed }.
cli-extra-argument = Аргумент „{ $typed }“ је вишак.
cli-needs-value = Опција { $option } тражи вредност.
cli-takes-no-value = Опција { $option } не прима вредност.
cli-missing = Недостаје { $what }.
cli-bad-value = Погрешна вредност: { $cause }
cli-not-a-number = { $option } не може да буде „{ $typed }“. Наведи цео број од { $low } до { $high }.
cli-unwritable = Датотека { $path } не може да се упише: { $cause }.
cli-about-pad = Направи апликацију која на телефону ради без сервера.
cli-about-guide = Израчунај један лист стратегије за игру и њена кућна правила.
cli-about-odds = Израчунај шансу за сваки збир уз савршену игру.

## Scores

terminal-score-throw = Које је ово бацање у потезу; 3 ако се не наведе. Прво је из руке.
terminal-score-epilog = Са - уместо коцкица, бацања се читају са стандардног улаза, и за свако се исписује по ред.
terminal-score-wins = Велики генерал: пет истих из руке одмах доноси победу.

## Sheets and results

terminal-subtotal = Међузбир
terminal-bonus = Бонус { $at }+
terminal-extra = Додатак
terminal-column = Колона
terminal-total = Укупно
terminal-points =
    { $points ->
        [one] { $points } бодом
        [few] { $points } бода
       *[other] { $points } бодова
    }
terminal-winner = { $name } побеђује са { terminal-points }.
terminal-tie = { $names } деле победу са по { terminal-points }.
terminal-alone = { $name } завршава са { terminal-points }.
terminal-big-general = Велики генерал! { $name } одмах побеђује: { $dice } из руке.
terminal-unfinished = Партија није завршена: { $round }. круг од { $rounds }, на потезу је { $name }.

## kockice rules

terminal-rules-more = Правила и кућна правила једне игре: kockice rules general
terminal-rules-need-game = Уз кућно правило наведи и игру, на пример: kockice rules jatzi --rule columns=2
terminal-rules-agreed = Договорено за овим столом
terminal-house = Кућна правила
terminal-house-how = Важе она означена са *. Друго тражиш са --rule ПРАВИЛО=ВРЕДНОСТ.
terminal-house-amounts = Бројеви који могу да се промене:

## kockice sheet

terminal-sheet-output = PDF датотека у коју се уписује.
terminal-sheet-player = Име које се штампа на табели. Може више пута.
terminal-sheet-not-pdf = { $path } већ постоји и није PDF, па остаје како јесте. Изабери друго име.
terminal-sheet-blank = Фонт табеле нема ове знакове, па је остављено место да се допишу руком: { $letters }
terminal-sheet-written = Табеле су спремне за штампу: { $path }
terminal-resigned = { $name } предаје партију.
terminal-ended = Партија је прекинута пре краја.
terminal-numbers = Бројеви
terminal-difference = Разлика
terminal-figures = Фигуре
terminal-house-kinds = Врсте колона, за списак као што је columns=down,free,up:
terminal-pad-files = Датотеке с правилима које се нуде уз уграђене игре.
terminal-pad-output = Фасцикла у коју се пише: нова, или она с ранијом апликацијом.
terminal-pad-not-empty = У { $path } већ има других датотека. Наведи нову или празну фасциклу.
terminal-pad-written = Апликација је у { $path }. Постави ту фасциклу на било који HTTPS сајт и отвори његову адресу на телефону.

## solve

solve-help-no-cache = Реши изнова, без кеша.
solve-help-duel = Реши и целу партију два играча који играју на победу.
solve-solving = Решавање
solve-mean = { $game }: савршена игра у просеку доноси { NUMBER($mean, minimumFractionDigits: 4, maximumFractionDigits: 4) } бодова.
solve-big-general = То важи за партије одигране до краја, без Великог генерала.
solve-took = Решено за { NUMBER($seconds, minimumFractionDigits: 3, maximumFractionDigits: 3) } s.
solve-cached = Решено раније и прочитано из кеша.

## simulate

solve-help-bot = Играч на једном месту: beginner, casual, expert, perfect, champion или твој бот, као FILE.py:FUNCTION. Понови за више места.
solve-help-games = Колико партија да се одигра.
solve-playing = Играње
solve-games =
    { $games ->
        [one] { $game }: { $games } партија
        [few] { $game }: { $games } партије
       *[other] { $game }: { $games } партија
    }
solve-head-seat = Место
solve-head-mean = Просек
solve-head-sd = Стандардна девијација
solve-head-wins = Победе
solve-head-total = Укупно
solve-points = { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) }
solve-percent = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
solve-cut-short =
    { $games ->
        [one] Велики генерал је прекинуо { $games } партију: такве се рачунају у победе, али не и у бодове.
        [few] Велики генерал је прекинуо { $games } партије: такве се рачунају у победе, али не и у бодове.
       *[other] Велики генерал је прекинуо { $games } партија: такве се рачунају у победе, али не и у бодове.
    }
solve-playing-columns = На овој табели противници играју по процени, па ниједан није савршен. Осим против шампиона или твог бота, играју без тачне завршнице.
solve-learned = { $game }: превише позиција да би се решило. Научени играч у просеку осваја { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, maximumSignificantDigits: 1) } бодова, мерено без тачне завршнице.
solve-learned-before = Научено раније и прочитано из датотеке.
solve-help-records = Сачувај и сваку партију као запис, у овој фасцикли.
solve-recorded = Записи су у фасцикли { $path }.
solve-with-error = { $figure } ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }

## duel

duel-first-player = Кад двоје играју савршено на победу, ко први баца побеђује у { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }% партија; нерешено се рачуна као пола.
duel-solving = Решавање двобоја
duel-progress = Решено: { $percent }%
duel-needs = За решавање овог двобоја треба отприлике { $time } и { $memory } меморије.
duel-disk = Заузеће око { $disk } на диску, у фасцикли { $folder }. Ctrl-C прекида решавање, а иста наредба га наставља.
duel-resumed = Решавање се наставља тамо где је стало.
duel-interrupted = Прекинуто. Решени потези су сачувани, а иста наредба наставља од њих.
duel-not-kept = Двобој није могао да се сачува у фасцикли { $folder }. Да ли је диск пун или у фасциклу не може да се уписује?
duel-columns = Двобој може да се реши само са једном слободном колоном, без разлике. Иначе се шанса за победу процењује.
duel-too-large = Игра { $game } с овим правилима је превелика да би се цела решила за двоје: требало би више од { $memory } меморије. Последњи кругови се решавају тачно кад на њих дође ред, а ранији се процењују; види „kockice advise --rival“.
duel-minutes =
    { $count ->
        [one] { $count } минут
        [few] { $count } минута
       *[other] { $count } минута
    }
duel-megabytes = { $size } MB
duel-gigabytes = { NUMBER($size, maximumFractionDigits: 1) } GB

## A user's own bots

bot-how-to-name = „{ $typed }“ не именује функцију. Свог бота наведи као FILE.py:FUNCTION.
bot-no-file = Не постоји датотека { $path }. Свог бота наведи као FILE.py:FUNCTION.
bot-no-function = У датотеци { $path } нема функције „{ $name }“. Постоје: { $known }.
bot-unloaded =
    Бот не може да се учита. { $cause }
    Место: { $line }
bot-raised =
    Бот „{ $bot }“ је изазвао грешку { $cause }
    Место: { $line }
    { $position }
bot-illegal =
    Бот „{ $bot }“ је одиграо недозвољен потез. { $cause }
    Место: { $line }
    { $position }
bot-returned = Вратио је { $move }. { $why }
bot-line = { $path }, ред { $line }: { $code }
bot-position = { $round }. круг, { $throw }. бацање, коцкице { $dice }, { $sheet }
bot-sheet = уз --sheet { $entries }
bot-blank-sheet = празна табела.
bot-bound = Потез мора да се заврши у пољу { $box }. { $position }
bot-not-named = У овој партији игра твој бот, а запис никад не покреће код. Поново наведи њене рачунаре: { $bots }

## The report

bot-loss = { $bot } по партији губи { $loss } бода у односу на савршену игру, чији је просек { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Без утицаја среће, његов просек је { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
bot-loss-learned = { $bot } по партији губи, по процени, { $loss } бода у односу на наученог играча, чији је просек { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Без утицаја среће, његов просек је око { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
bot-head-kind = Врста одлуке
bot-head-loss = Губитак по партији
bot-head-count = Пута по партији
bot-worst = Најгора одлука најскупље врсте коштала је { NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }. { $position }

## kockice verify

fair-epilog = За запис завршене партије са сервера. Излази са 0 ако су коцкице биле поштене, а са 1 ако нису.
fair-verified = Коцкице су биле поштене: { $count ->
        [one] { $count } бацање следи
        [few] { $count } бацања следе
       *[other] { $count } бацања следи
    } из тајног броја, а он одговара ознаци Commitment у запису. Упореди је са оном која је приказана пре партије.
fair-wrong-seed = Провера није прошла: тајни број није онај који је сервер обећао.
fair-late-salt = Провера није прошла: после првог круга додата је ознака Salt, којом је сервер могао да намести коцкице.
fair-in-turn = Провера није прошла у { $round }. кругу, играч { $name }: { $cause }
fair-wrong-dice = { $throw }. бацање показује { $dice }, а тајни број даје { $due }.
fair-throws-missing = у запису недостају бацања.
fair-no-commitment = У запису нема ознаке Commitment. Проверава се само партија одиграна на серверу, коцкицама на екрану.
fair-no-seed = У запису нема ознаке Seed. Тајни број се открива на крају партије: тада преузми запис.
fair-tag-twice = У запису има више ознака Commitment или Seed.
fair-not-a-salt = „{ $typed }“ није исправна ознака Salt. У њој стоје број потеза и 32 хексадецималне цифре.
