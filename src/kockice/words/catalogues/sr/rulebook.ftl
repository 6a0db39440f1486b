## The rules explained

book-playing = Како се игра
book-rounds =
    Играчи редом бацају { $dice ->
        [6] шест
       *[5] пет
    } коцкица, а партија има { $rounds ->
        [one] { $rounds } круг
        [few] { $rounds } круга
       *[other] { $rounds } кругова
    }. Може да игра и само један играч.
book-throwing = У потезу имаш до { $throws } бацања. Прво бацаш све коцкице. Пре сваког следећег задржиш које хоћеш, само не све, а остале бацаш поново; смеш да бациш и раније задржану коцкицу. Можеш да станеш после било ког бацања.
book-writing =
    Затим уписујеш коцкице у једно слободно поље, { $order ->
        [0] по свом избору
       *[1] како његова колона дозвољава
    }. Ако у њему не вреде ништа, поље се прецртава, а то смеш да урадиш и кад би друго поље донело бодове.
book-sheet-own = Сваки играч има своју табелу.
book-sheet-shared = Сви деле једну табелу. Један пише за све, а онај ко баца одлучује шта се уписује.

book-box = Поље
book-dice = Коцкице
book-points = Бодови
book-example = Пример
book-sum-figure = њихов збир
book-or-served = { $points }, из руке { $bonus }

book-served = Ручне фигуре
book-served-first-throw = Фигура је ручна кад се упише одмах после првог бацања у потезу.
book-served-all-five = Фигура је ручна кад се упише одмах после било ког бацања свих коцкица.
book-served-figures = Тада вреди више: { $figures }.
book-served-figure = { $name } { $points }
book-big-general = Велики генерал
book-big-general-wins = Пет истих из руке одмах доноси победу у целој партији, без обзира на бодове и на то да ли је њихово поље слободно. После тога нико не игра, а остала места се одређују по бодовима.
book-wild-aces = Дивљи кечеви
book-lesser = Јаче фигуре
book-bonus = Бонус
book-bonus-rule = Кад збир у пољима са бројевима достигне { $at }, добија се бонус од { $points }.
book-joker = Џокер
book-joker-rule =
    Кад је поље { $box } попуњено, сваких нових пет истих је џокер.{ $extra ->
        [0] { "" }
       *[other] { " " }Сваки доноси још { $extra }, осим ако је то поље прецртано.
    }
book-joker-counts = Ако је поље његовог броја попуњено, џокер доноси пуну вредност у пољима { $boxes }.
book-columns = Колоне
book-columns-rule =
    Сваки играч има { $count ->
        [one] { $count } колону
        [few] { $count } колоне
       *[other] { $count } колона
    }, а у потезу попуњава једно поље у било којој од њих. Свака колона има своје бонусе, а на крају се све сабирају.

book-ending = Победа
book-winning = Партија се завршава кад су сва поља попуњена, а побеђује онај ко има највише бодова. Играчи са истим бројем бодова деле место; стара правила о томе не говоре, па је то наш избор.
book-with-house-rules = Овако се игра по вашим кућним правилима.
book-last-throws = У свом последњем потезу играч има до { $throws } бацања.
book-best-five = У поље улази оних пет коцкица које су за њега најбоље.
book-sum-all-six = збир свих шест
book-sum-all-dice = збир свих пет
book-sum-highest = збир пет највећих
book-sum-lowest-dice = збир пет најмањих
book-or-throw = { $points }, из { $throw }. бацања { $bonus }
book-needs = { $points }, тек кад поље { $box } донесе бодове
book-step = { $points } за { $at }
book-steps = { $steps }
book-bonus-steps = Поља са бројевима доносе бонус према свом збиру: { $steps }. Важи само највећи који је достигнут.
book-extra-rule = Кад поље { $box } донесе бодове, сваких нових пет истих доноси додатак од { $extra } и уписује се у било које слободно поље, као и друге коцкице.
book-difference = Разлика
book-difference-rule = Колона добија { $formula }, кад су та поља попуњена. Разлика није никад мања од 0, а 0 је и кад је неко од тих поља прецртано. { $high } и { $low } се другачије не рачунају.
book-announcing =
    Потез тада мора да се заврши у том пољу. Упис одмах после првог бацања и сам је најава, а ко нема ниједно друго поље мора да најави пре новог бацања.{ $served ->
        [0] { "" }
       *[1] { " " }Бацање из руке сме ту и без најаве.
    }
book-calling = Ако је то поље слободно, потез мора да се заврши у њему и ништа се не најављује. Ко игра сам, диригује сам себи. Ко нема ниједно друго поље, попуњава ову колону како хоће.

## House rules

house-lesser = Сме ли јача фигура да се упише као слабија?
house-lesser-all = Свака јача фигура важи и као слабија
house-lesser-all-example = 5-5-5-5-5 важи и као четири исте и као фул.
house-lesser-kinds = Више истих важи и као мање, али две групе траже два различита броја
house-lesser-kinds-example = 5-5-5-5-5 важи као четири исте, али не и као фул.
house-lesser-exact-count = Број мора да падне тачно онолико пута колико поље тражи
house-lesser-exact-count-example = 5-5-5-5-5 не важи као четири исте, али 3-3-3-5-5 важи као три исте.
house-lesser-none = Фигура важи само као оно што јесте
house-lesser-none-example = 3-3-3-5-5 је фул и ниједна друга фигура.

house-wild-aces = Да ли су кечеви дивљи у кенти?
house-wild-aces-any = У кенти кец мења било који број
house-wild-aces-any-example = 1-1-1-2-6 је кента: кечеви мењају 3, 4 и 5.
house-wild-aces-two-or-six = У кенти кец важи као 1, 2 или 6
house-wild-aces-two-or-six-example = 1-3-4-5-6 је кента, а 1-2-3-5-6 није.
house-wild-aces-off = Без дивљих кечева
house-wild-aces-off-example = 1-3-4-5-6 није кента, па је кента најтежа фигура.

house-served = Које бацање је из руке?
house-served-first-throw = Из руке је само прво бацање
house-served-first-throw-example = Фул из другог бацања вреди као обичан.
house-served-all-five = Из руке је свако бацање свих коцкица
house-served-all-five-example = Не задржиш ништа, бациш фул, и то је ручни фул.

house-big-general = Шта доноси пет истих из руке?
house-big-general-wins = Велики генерал одмах доноси победу
house-big-general-wins-example = 4-4-4-4-4 из првог бацања завршава партију, без обзира на бодове.
house-big-general-off = Без Великог генерала
house-big-general-off-example = 4-4-4-4-4 из првог бацања уписује се као и сваких пет истих.

house-joker = Шта је пет истих кад је њихово поље већ попуњено?
house-joker-forced = Џокер, са обавезним редом уписа
house-joker-forced-example = 4-4-4-4-4 иде у Четворке ако су слободне, иначе у неко доње поље, а ако ни њих нема, као 0 у неко горње.
house-joker-free = Џокер, са слободним уписом
house-joker-free-example = 4-4-4-4-4 иде у било које слободно поље.
house-joker-off = Без џокера и без додатка
house-joker-off-example = 4-4-4-4-4 се бодује као и свако друго бацање.

house-columns = Број колона по играчу
house-columns-agreed =
    { $count ->
        [one] { $count } колона
        [few] { $count } колоне
       *[other] { $count } колона
    }
house-value-agreed = { $box } вреди { $points }
house-dice = Са колико коцкица?
house-dice-count = { $count } коцкица
house-throws = Колико бацања има потез?
house-throws-count = { $count } бацања
book-saved = Сачувана бацања
book-saving = У потезу имаш и сва бацања сачувана раније. Она која остану кад упишеш поље поново се чувају, без ограничења. На крају не вреде ништа.
house-counted = Колико се коцкица рачуна?
house-counted-count = Рачуна се { $count } коцкица
house-saved-throws = Да ли се неискоришћена бацања чувају?
house-saved-throws-on = Неискоришћена бацања се чувају
house-saved-throws-on-example = Упиши после првог бацања, и неки каснији потез има два бацања више.
house-saved-throws-off = Бацања се не чувају
house-saved-throws-off-example = Упиши после првог бацања, и друга два пропадају.
house-last-throws = Колико бацања има последњи потез?
house-last-throws-count = { $count } бацања у последњем потезу
house-announce = Шта сме у Најаву?
house-announce-first-throw = Само оно што је најављено после првог бацања
house-announce-first-throw-example = Без најаве је колона затворена већ после другог бацања.
house-announce-or-served = И бацање из руке, без најаве
house-announce-or-served-example = Не задржиш ништа, бациш фул, и он сме у Најаву.
house-kinds-agreed = Колоне: { $kinds }
house-off-agreed = Без поља { $box }
house-bonus-at = Збир који доноси бонус
house-bonus-at-agreed = Бонус се добија за { $points }
house-bonus-agreed =
    { $points ->
        [0] Без бонуса
       *[other] Бонус је { $points }
    }
house-plus = { $box }: збир +
house-plus-agreed = { $box } доноси још { $points }
house-kind-down = Редом, одозго надоле.
house-kind-free = Било којим редом.
house-kind-up = Редом, одоздо нагоре.
house-kind-announced = Само поље најављено после првог бацања.
house-kind-called = Поље које је претходни играч управо најавио.
house-kind-served = Важи само из руке: све коцкице бачене одједном.
house-kind-outward = Од максимума нагоре и од минимума надоле.
house-kind-inward = Одозго до максимума и одоздо до минимума.
house-kind-maximum = Важи само најбољи могући упис.
house-kind-last = Одозго надоле, кад се попуне све остале.
house-kind-double = Било којим редом; колона се рачуна дупло.
house-kind-triple = Било којим редом; колона се рачуна троструко.

## Printed sheets

paper-player = Играч
paper-date = Датум
paper-game = { $number }. партија
paper-subtotal = Међузбир
paper-bonus = Бонус
paper-bonus-rule = { $points } ако је међузбир бар { $at }
paper-extra = Додатак
paper-extra-rule = { $extra } за сваких нових пет истих
paper-column = Колона
paper-total = Укупно
paper-numbers = Збир
paper-numbers-rule = од { $at } навише још { $points }
paper-difference = Разлика
paper-figures = Збир
