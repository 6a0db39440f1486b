## The verdict

review-big-general = { $name } побеђује Великим генералом.
review-not-begun = Коцкице још нису бачене.
review-unknown = Без коцкица не може да се каже шта је срећа, а шта умеће.
review-both = { $dice }. { $play }.
review-in-part = Нису сви потези познати до краја. { $verdict }
review-first-two = На врху су { $names }. { $verdict }
review-so-far = Партија није завршена. { $verdict }
review-points =
    { $points ->
        [one] { $points } бод
        [few] { $points } бода
       *[other] { $points } бодова
    }
review-dice-better = { $name }: коцкице су донеле { review-points } више
review-dice-even = Коцкице су биле подједнаке
review-dice-above = Коцкице су донеле { review-points } више него обично
review-dice-below = Коцкице су донеле { review-points } мање него обично
review-dice-usual = Коцкице су биле просечне
review-dice-unknown = Срећа не може да се оцени
review-play-better = { $name }: одлуке су донеле { review-count } више
review-play-even = Одлуке су биле подједнако добре
review-play-lost = Одлуке су коштале { review-points }
review-play-clean = Одлуке нису коштале скоро ништа

## How things were counted

review-note-big-general = Велики генерал доноси победу, али не и бодове, па се не рачуна ни у срећу ни у умеће. И једно и друго се рачуна до тог бацања, а оно што би донели преостали кругови води се као неодиграно.
review-note-distance = Очекивани резултат и срећа важе за партије које се одиграју до краја: шанса за Великог генерала није урачуната.
review-note-unfinished = Оно што се очекује од преосталих кругова води се као неодиграно.
review-note-points =
    { $count ->
        [one] За { $count } потез
        [few] За { $count } потеза
       *[other] За { $count } потеза
    } знају се само бодови. Такви потези се не оцењују, ни као срећа ни као умеће.
review-note-last-throw =
    { $count ->
        [one] За { $count } потез
        [few] За { $count } потеза
       *[other] За { $count } потеза
    } зна се само последње бацање. Оцењује се избор поља, али не и бацања и задржавања пре њега.
review-note-for-the-win = { $name } жртвује { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } бода за победу. То није грешка, али умеће броји бодове, па су и они у њему.
review-note-columns = Ова табела је превелика да би се решила, па су до последњих неколико поља бројке процене наученог играча. Губитак до { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) } је у оквиру њихове грешке и не сматра се пропустом. Ситне исправке процене улазе у очекивани резултат, па се он разликује од играча до играча.
review-note-win = Неке шансе за победу су процене.

## The parts of a total

review-par = Очекивано
review-luck = Срећа
review-skill = Умеће
review-unjudged = Неоцењено
review-unplayed = Неодиграно
review-total = Укупно

## In the terminal

review-working = Преглед
review-tenths = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) }
review-right = { $name }, добрих одлука: { $right } од { $count }
review-graph = Шанса за победу, од првог до последњег бацања
review-decision = { $round }. круг, { $throw }. бацање: { $dice } ({ $grade })
review-slip = Одиграно: { $played }. Боље: { $best }.
review-to-win = Најбоље за победу: { $move }.
review-sacrifice =
    Одиграно: { $played }, уз { NUMBER($win, minimumFractionDigits: 2, maximumFractionDigits: 2) }% шансе за победу.
    За бодове: { $best }, уз { NUMBER($usual, minimumFractionDigits: 2, maximumFractionDigits: 2) }%.
review-stand-in = Део потеза одиграо је рачунар ({ $names }), па одлуке играча не могу да се упореде.
review-cut-short = Нису сви одиграли партију до краја. { $verdict }
review-note-stand-in = { $name }: рачунар је одиграо { $count ->
        [one] { $count } потез
        [few] { $count } потеза
       *[other] { $count } потеза
    }. Оно што су коштале његове одлуке води се као неоцењено.
review-count = { $points }
review-only-one = Досад игра само { $name }. { $verdict }
review-by-column = Изгубљено по колонама
review-beaten = Савршена игра премаши { $total } у { $share } партија.
review-beaten-simulated = Рачунар премаши { $total } у { $share } симулираних партија.
