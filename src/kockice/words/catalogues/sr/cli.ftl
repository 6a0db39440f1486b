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
cli-record = Запис партије.
cli-rule = Кућно правило, на пример columns=2. Може више пута; списак даје kockice rules.
cli-json = Одговори у формату JSON, за друге програме.
cli-seed = Исти број увек даје исте коцкице.
cli-lang = sr-Latn, sr-Cyrl или en. Ако се не наведе, језик система.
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
cli-about-pad = Направи табелу за бодове која на телефону ради без сервера.
cli-about-guide = Израчунај један лист стратегије за игру и њена кућна правила.
cli-about-odds = Израчунај шансу за сваки збир уз савршену игру.
