guide-title = Стратегија
guide-title-of = { $game }: стратегија
guide-working = Рачунање стратегије
guide-print = Одштампај на једном листу
guide-help-output = Уместо приказа, упиши стратегију у PDF од једне стране.
guide-method = Савршена игра на бодове у просеку доноси { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }. Просеци и проценти су из узорка таквих партија ({ $games }), а губици су тачни.
guide-method-learned = Ова табела је превелика да би се решила, па је свака бројка процена наученог играча, чији је просек { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }. Просеци и проценти су из узорка његових партија ({ $games }), мали губици могу да одступе за око { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }, а велики и више.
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
guide-bonus-chase =
    Кад попуниш { $filled } од поља с бројевима, јури га ако { $pace ->
        [behind] за равномерним темпом заостајеш највише { $by }
        [ahead] си бар { $by } испред равномерног темпа
       *[even] не заостајеш за равномерним темпом
    }: и тада стиже у { $share } случајева.
guide-bonus-drop = Испод тога стиже у { $share } случајева.
guide-bonus-pace = Равномеран темпо до { $at } је по { NUMBER($each, maximumFractionDigits: 1) } коцкице од сваког броја. Табела показује колико често бонус стиже, по броју попуњених поља и бодовима испред тог темпа.
guide-head-filled = Поља

## The difference

guide-difference = Шта уписати у максимум и минимум
guide-difference-claim = ({ $high } − { $low }) × { $times } доноси колони у просеку { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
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
