## kockice play --help

setup-help-player = Име играча. Понови за сваког, редом како седе.
setup-help-bot = Рачунар као противник: beginner, casual, expert, perfect, champion или твој бот, као FILE.py:FUNCTION. Може више пута; рачунари играју после људи.
setup-help-real-dice = Бацаш своје коцкице, а програм води табелу.
setup-help-save = Чувај партију у овој новој датотеци, а не у уобичајеној фасцикли.
setup-help-resume = Настави партију из овог записа.
setup-epilog = Што се не наведе, програм пита. Током партије откуцај ? за помоћ.
setup-other-table = Партија из датотеке { $path } има друга правила или друге играче. Да је наставиш, наведи --resume без њих.
setup-other-seed = Ова партија има --seed { $seed }, и коцкице не могу да јој се мењају. Изостави --seed.

## The questions

setup-number = Број (Enter за { $usual })
setup-not-a-choice = „{ $typed }“ није на списку. Откуцај број од 1 до { $most }.
setup-ended = Партија није започета.

setup-go-on =
    { $count ->
        [1] Да наставимо започету партију?
       *[other] Да наставимо неку од започетих партија?
    }
setup-waiting = Једна оваква партија је већ започета. Да наставиш њу: { $command }
setup-new = Не, почни нову партију
setup-new-and-forget =
    { $count ->
        [1] Почни нову, а ову више не нуди
       *[other] Почни нову, а ове више не нуди
    }
setup-game = Шта играмо? Може и путања до датотеке са правилима.
setup-players = Ко игра? Откуцај по једно име у реду, а на крају само Enter.
setup-players-how = За игру против рачунара: { $levels }
setup-player = { $number }. играч
setup-house = Кућна правила
setup-house-prompt = Enter да играмо овако, или број правила које мењаш
setup-dice = Чијим коцкицама?
setup-virtual = Баца програм
setup-real = Бацамо своје, а програм води табелу
setup-columns = Број слободних колона, или врсте одвојене зарезима

## Orders: the key first, then words that do the same. No key may mean two things across languages.

play-order-throw = б баци
play-order-undo = в врати поништи
play-order-hint = с савет
play-order-why = з зашто
play-order-sheets = ц цела табела табеле
play-order-rules = п правила
play-order-help = ? помоћ
play-order-quit = к крај излаз

## Words that may stand before a move

play-verb-keep = задржи задржавам чувај чувам
play-verb-write = упиши пиши

## The screen

play-round = { $round }. круг од { $rounds }
play-orders = { $hint } савет · { $why } зашто · { $quit } крај · ? помоћ
play-prompt = { $name }, { $throw }. бацање од { $throws }
play-more = Enter за наставак
play-back = Enter за повратак

play-to-throw = Откуцај { $key } и Enter да бациш
play-to-go-on = Откуцај { $key } и Enter да рачунар одигра
play-to-undo = { $key } поништава потез
play-to-keep-or-write = Откуцај шта задржаваш (нпр. { $kept }; 0 баца све) или поље за упис (нпр. { $key })
play-to-write-or-keep = Откуцај поље (нпр. { $key }) или шта задржаваш из првог бацања (нпр. { $kept })
play-to-write = Откуцај поље за упис (нпр. { $key })
play-to-hurry = Enter да убрзаш
play-to-type-dice = Откуцај коцкице ({ $dice }), или поље и бодове ({ $example })
play-to-type-thrown =
    { $count ->
        [1] Откуцај управо бачену коцкицу, или све
       *[other] Откуцај управо бачене коцкице ({ $count }), или све
    }
play-to-finish = Enter за резултате и преглед партије

## What happened

play-wrote =
    { $points ->
        [0] прецртано поље { $box }
       *[other] { $box } { $points }
    }
play-with-extra = , и додатак од { $points }!
play-with-bonus = , и бонус од { $points }!
play-keeps =
    { $dice ->
        [none] { $name } баца поново све коцкице.
       *[other] { $name } задржава { $dice }.
    }

## Worth knowing

play-joker =
    { $extra ->
        [0] Џокер: пет истих, а њихово поље је попуњено.
       *[other] Џокер: нових пет истих доноси још { $extra }.
    }
play-joker-only = Мора у поље { $boxes }.
play-joker-marked = Мора у неко од поља означених са +.
play-if-served = Ако { $all ->
        [1] су бачене све коцкице
       *[0] је ово прво бацање
    }, откуцај ! и фигура важи као ручна.
play-if-big-general = Ако је ово прво бацање, откуцај ! и то је Велики генерал.
play-extra-by-points = За нових пет истих допиши додатак уз бодове: { $example }

## Lines that spend nothing

play-nothing-typed = Сам Enter не ради ништа. За помоћ откуцај ?
play-not-understood = „{ $typed }“ није потез. За помоћ откуцај ?
play-how-to-keep = „{ $typed }“ није потез. Откуцај бројеве које задржаваш, на пример 66, или 0 да бациш све.
play-how-to-write = „{ $typed }“ није потез. Откуцај ознаку или име поља.
play-no-such-box = „{ $typed }“ није ни поље ни ознака.
play-keyed-box = { $box } ({ $key })
play-which-column = Наведи колону: { $choices }.
play-needs-points = Допиши бодове, на пример { $key } { $points }, или { $key } 0 да прецрташ. Или прво откуцај коцкице.
play-thrown-count = Откуцај онолико коцкица колико је бачено ({ $count }), или све.
play-not-first = Знак ! означава прво бацање у потезу. Куца се уз те коцкице, на пример 23456!
play-thrown-already =
    { $more ->
        [0] Нема више бацања. Упиши коцкице у неко поље.
       *[other] За ново бацање откуцај коцкице које задржаваш, или 0 да бациш све.
    }
play-throw-your-own = Баци своје коцкице и откуцај шта је пало, на пример { $dice }.
play-computer-next = На потезу је { $name }.
play-undo-too-late = Што је бачено, бачено је: упис може да се поништи само до следећег бацања.

## Help

play-help = Откуцај нешто од овога, па Enter. Ако откуцаш нешто друго, ништа не губиш.
play-help-keep = Задржи коцкице са овим бројевима и баци остале.
play-help-keep-none = Баци поново све коцкице.
play-help-write = Упиши коцкице у поље { $box }. Ознака стоји уз свако поље, а може и цело име. Поље у ком пише +0 се прецртава.
play-help-column = Исто то у другој колони. Њен број стоји у заглављу.
play-help-points = Упиши поље и бодове, без куцања коцкица.
play-help-dice = Коцкице на крају потеза, заједно са пољем или пре њега.
play-help-first = Прво бацање у потезу, из руке. Као прво важи и бацање из кога затим нешто задржиш.
play-help-extra = Нових пет истих, кад се куцају само бодови.
play-help-throw = Баци први пут у потезу, или пусти рачунар да одигра.
play-help-undo = Поништи потез, док програм поново не баци.
play-help-hint = Савет: најбољи потез, и зашто.
play-help-why = Објашњење бодова за свако поље.
play-help-sheets = Цела табела, за све играче.
play-help-rules = Правила, како су договорена.
play-help-quit = Крај. Партија се чува после сваког потеза.

## The game's file

play-saved = Партија је сачувана. За наставак поново покрени kockice play, или:
play-saved-finished = Партија је сачувана. Да поново видиш преглед:
play-taken = { $path } већ постоји и остаје како јесте. Изабери друго име, или настави партију из те датотеке са --resume.
play-in-use = Партија из датотеке { $path } се игра у другом прозору. Прво је тамо затвори.
play-moved = Нешто друго је променило датотеку ове партије. Сада се чува у { $path }.
play-unsaved = Партија не може да се сачува: { $cause }.
play-unsaved-record = Партија није могла да се сачува. Препиши њен запис одавде:
play-hint-if-throw = Ако је ово { $throw }. бацање: { $move }
play-order-rematch = н реванш
play-to-rematch = { $key } за реванш
play-help-rematch = После краја, нова партија са истим играчима.
play-behind = { $count ->
        [one] { $name } касни { $count } поље.
        [few] { $name } касни { $count } поља.
       *[other] { $name } касни { $count } поља.
    }
play-which-player = „{ $typed }“ није међу играчима. Изабери { $known }.
play-computers-sheet = { $name } је рачунар и сам води своју табелу.
play-mend-how = Куца се овако: { $example }
play-mend-fix = исправи
play-mend-move = премести
play-mend-erase = обриши
play-mend-add = додај
play-mend-rename = преименуј
play-mend-remove = уклони
play-mend-order = редослед
play-mend-end = прекини
play-mend-fix-example = исправи Ана: шестице 24
play-mend-move-example = премести Ана: шестице > Бојан
play-mend-erase-example = обриши Ана: шестице
play-mend-add-example = додај Цвета
play-mend-rename-example = преименуј Ана > Анка
play-mend-remove-example = уклони Цвета
play-mend-order-example = редослед Бојан, Ана
play-mend-end-example = прекини
play-help-anybody = Упиши било коме, ко год да је на потезу. Довољан је и почетак имена.
play-help-extra-row = Постави додатак, наведеном играчу или оном ко је последњи уписао.
play-help-fix = Исправи упис. Без имена важи за оног ко је последњи уписао.
play-help-move = Премести упис другом играчу, у друго поље, или и једно и друго: > Бојан: четворке 12.
play-help-erase = Обриши упис.
play-help-add = Додај играча који је закаснио; он затим стиже остале.
play-help-rename = Промени име играчу.
play-help-remove = Уклони играча, са његовом табелом.
play-help-order = Промени редослед играча.
play-help-end = Прекини партију, са тренутним резултатом.
play-mended = Урађено: { $typed }
play-verb-announce = најави
play-how-to-announce = „{ $typed }“ није потез. Наведи ознаку или име поља.
play-bound-announced = Најављено: { $box }.
play-bound-called = Дириговано: овај потез мора да се заврши у пољу { $box }.
play-how-many-saved = Сачувана бацања на почетку потеза:
play-not-a-count = „{ $typed }“ није број бацања.
play-counters = Сачувана бацања: { $counters } { $count }
play-last-turn = Последњи потез има { $throws } бацања.
play-to-announce = Откуцај ! и поље које најављујеш (нпр. !{ $key })
play-to-keep-write-or-announce = Задржи (нпр. { $kept }, или 0), упиши (нпр. { $key }) или најави (нпр. !{ $box })
play-help-announce = Најави { $box }, после првог бацања.
play-overruled = { $why } Ипак је уписано; { $key } поништава упис.
