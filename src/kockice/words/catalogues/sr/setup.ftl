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
