## Levels

coach-level-beginner = Почетник
coach-level-casual = Аматер
coach-level-expert = Мајстор
coach-level-perfect = Непогрешиви
coach-level-champion = Шампион

## Moves

coach-move-keep = Задржи { $dice }
coach-move-keep-none = Баци све коцкице поново
coach-move-write = Упиши { $points } у поље { $box }
coach-move-write-extra = Упиши { $points } у поље { $box }, уз додатних { $extra }
coach-move-cross-out = Прецртај поље { $box }

## Reasons

coach-part-points = бодови у овом потезу
coach-part-bonus = бонус
coach-part-difference = разлика
coach-part-boxes = преостала поља
coach-in-column = { $name } ({ $column })
coach-why-better = У односу на „{ $move }“, { $why }.
coach-why-worse = У односу на најбољи потез, { $why }.
coach-why-also = Уз то { $why }.
coach-why-less = Мање је важно то што { $why }.
coach-why-and = { $major }, а { $minor }
coach-why-but = { $major }, иако { $minor }
coach-why-balance =
    { $way ->
        [gains] добија { $points } на овом потезу и преосталим пољима заједно, највише због поља { $box }
       *[loses] губи { $points } на овом потезу и преосталим пољима заједно, највише због поља { $box }
    }
coach-why-in = { $clause } у колони { $column }
coach-why-points =
    { $way ->
        [gains] одмах доноси { $points } више
       *[loses] одмах доноси { $points } мање
    }
coach-why-points-sure =
    { $way ->
        [gains] { $clause }, у пољу { $box }
       *[loses] { $clause } него поље { $box }
    }
coach-why-points-likely =
    { $way ->
        [gains] { $clause }, највише у пољу { $box }
       *[loses] { $clause }, јер пропушта пре свега поље { $box }
    }
coach-why-boxes =
    { $way ->
        [gains] за касније оставља поља која вреде { $points } више
       *[loses] за касније оставља поља која вреде { $points } мање
    }
coach-why-boxes-sure =
    { $way ->
        [gains] { $clause }, јер чува поље { $box }
       *[loses] { $clause }, јер троши поље { $box }
    }
coach-why-boxes-likely =
    { $way ->
        [gains] { $clause }, јер чешће чува поље { $box }
       *[loses] { $clause }, јер чешће троши поље { $box }
    }
coach-why-bonus =
    { $way ->
        [gains] добија { $points } на бонусу
       *[loses] губи { $points } на бонусу
    }
coach-why-bonus-chance = { $clause }: шанса за њега је тада { $own } уместо { $other }
coach-why-difference =
    { $way ->
        [gains] добија { $points } на разлици
       *[loses] губи { $points } на разлици
    }
coach-part-saved = сачувана бацања
coach-why-saved =
    { $way ->
        [gains] добија { $points } на сачуваним бацањима
       *[loses] губи { $points } на сачуваним бацањима
    }
coach-why-each-saved = { $clause }, од којих свако вреди око { $worth }
coach-reason-saves =
    { $count ->
        [1] Остаје једно сачувано бацање, које вреди око { $worth }.
       *[other] Остају сачувана бацања ({ $count }), а свако вреди око { $worth }.
    }
coach-few-saved = Нема бацања број { $typed } у потезу на чијем је почетку број сачуваних бацања био { $saved }.
coach-why-times = { $clause }, где сваки бод у пољу { $box } множи размак од око { $worth }
coach-why-gap = { $clause }, где сваки бод у пољу { $box } вреди око { $worth }
coach-reason-in = { $column }: { $reason }
coach-reason-as-good = Ниједан други потез није бољи.
coach-reason-risk = Ризик од прецртавања је { $chance }, најчешће поља { $box }.
coach-reason-announced = Потез тада мора да се заврши у пољу { $box }, у просеку са { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
coach-reason-announced-risk = Ризик да се поље { $box } прецрта је { $chance }.
coach-reason-moves-on = Колона прелази на поље { $box }.
coach-note-columns = Бројке су процене: потези који се разликују до { $error } важе за једнаке.
review-note-columns = Бројке су процене: губитак до { $error } није грешка, а очекивани збир се мало разликује међу играчима.
coach-percent = { $percent }%
coach-percent-under = мање од 1%
coach-percent-over = више од 99%
coach-prize = уписујеш { $box } за { $points }
coach-prize-about = уписујеш { $box }, у просеку { $points }
coach-prize-extra = добијаш џокер, уз додатних { $extra }
coach-aim = { $chance } случајева { $prize }
coach-reason-sure = Тако сигурно { $prize }.
coach-reason-big-general = Једно од { $odds } бацања је Велики генерал, који одмах доноси победу и не улази у остале шансе.
coach-reason-aims = У { $aim }.
coach-reason-fallback = Ако не успе, у { $aim }.
coach-reason-bonus-earned = Тиме освајаш бонус од { $bonus }.
coach-reason-opens-extra = Добијаш { $points }, а сваких нових пет истих онда доноси додатних { $extra }.
coach-reason-last-box = То је последње слободно поље.
coach-reason-for-the-win = Жртвујеш { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } бода за победу: шанса је { $win }%, а уз најбољи потез за бодове { $usual }%.
coach-note-wins = Велики генерал: ове коцкице одмах доносе победу, па нема шта да се игра.
coach-note-win = Шансе за победу су процене.

## The tutor and the puzzle

coach-tutor-warns = Тим потезом у просеку губиш { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } бода. Има бољег потеза.
coach-lesson = Очигледан потез је „{ $natural }“, али њиме у просеку губиш { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } бода. Најбоље је „{ $best }“.

## In the terminal

coach-help-throw = Које је ово бацање у потезу, почев од 1.
coach-help-sheet = Твоја попуњена поља, на пример ones=3,pair=0. Додај +100 за већ освојен додатак.
coach-help-rival = Противникова попуњена поља, за шансу за победу; "" ако их још нема. Понови за више противника.
coach-help-saved = Број сачуваних бацања на почетку потеза. Уз попуњена поља, и противникова, пишу се као *N.
coach-help-all-five = Пре овог бацања није задржана ниједна коцкица. Битно је уз served=all-five.
coach-help-epilog = Пример: kockice advise jatzi 13356 --throw 1 --sheet ones=3,pair=12
coach-position = { $game }: { $dice }, { $throw }. бацање
coach-best = { $move }.
coach-estimated = { $move } (Процена.)
coach-solving = Решавање
coach-head-move = Потез
coach-head-expected = Очекивани збир
coach-head-loss = Губитак
coach-head-win = Победа
coach-whole = { NUMBER($number, maximumFractionDigits: 0, useGrouping: 0) }
coach-hundredths = { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: 0) }

## Refusals

coach-unknown-level = Не постоји противник „{ $typed }“. Изабери { $known }.
coach-no-such-throw = Редни број бацања може да буде { $known }, а не { $typed }.
coach-full-sheet = Сва поља ове табеле су попуњена, па нема шта да се игра. Остави бар једно слободно.
coach-at-rival = { $number }. противник: { $cause }
coach-rival-pace = Противник мора да има попуњених поља колико и ти ({ $same }) или једно више ({ $more }), а не { $filled }.
coach-too-large = Ова правила су превелика за овај сервер: за њихово решавање треба { $needs } MB, а граница је { $most } MB. Смањи број поља или користи терминал на свом рачунару.
coach-busy = Тренер сад има превише посла. Покушај поново за који тренутак.
coach-no-hints = За овим столом савети нису договорени.
coach-no-tutor = За овим столом тренер није договорен.
coach-no-puzzle = По овим правилима нема задатка за тај дан: очигледан потез скоро никад није погрешан.
coach-keep-or-box = Наведи једно од овога: коцкице које задржаваш, поље које најављујеш или поље у које уписујеш.
coach-not-a-day = „{ $typed }“ није датум. Датум се пише овако: 2026-03-01.
coach-reason-two-aims = У { $first }. У { $second }.
coach-what-was-announced = Остала је само Најава, па је после првог бацања неко поље најављено. Наведи које.
coach-announced-or-called = Потез је или најављен или диригован, не обоје.
coach-move-announce = Најави { $box }
coach-help-announced = Поље које је најављено у овом потезу.
coach-help-called = Поље које је претходни играч дириговао.
coach-note-called = Туђе дириговање се не предвиђа: Диригована се вреднује као да играч диригује сам себи.
coach-reason-must-announce = Остала је само Најава.
coach-reason-difference = Разлика у тој колони је тада ({ $high } − { $low }) × { $times }, што доноси { $points }.
coach-reason-difference-times = Са { $count } у пољу { $times }, сваки бод између поља { $high } и { $low } доноси { $count }.
coach-reason-difference-open = Размак између поља { $high } и { $low } множиће се пољем { $times }, које је у овој колони још слободно.
coach-reason-difference-lost = Разлика у тој колони је тада 0.
coach-reason-difference-gone = Разлика у тој колони је ионако 0, па овде могу било које коцкице.
coach-reason-span = Разлика у тој колони је тада { $high } − { $low }, што доноси { $points }.
coach-reason-span-open = Сваки бод између поља { $high } и { $low } донеће по један.

## The library

coach-not-rules = Тренеру требају правила, а не { $typed }. Направи их помоћу kockice.load_rules.
coach-other-rules = Ова партија се игра по другим правилима него што их овај тренер зна. Направи тренера за game.rules.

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
    Одиграно: { $played }, уз { $win }% шансе за победу.
    За бодове: { $best }, уз { $usual }%.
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
