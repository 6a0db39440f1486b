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
history-resigned = { $name }: предаја
history-stood-in = { $name }: делом играо рачунар
history-ended = прекинута
history-stood-in-note = Партија у којој је уместо играча играо рачунар улази само у број његових партија.
history-csv-serbian = За табеларни програм подешен на српски: тачка-зарез између колона и децимални зарез
