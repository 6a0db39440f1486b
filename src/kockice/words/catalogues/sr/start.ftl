### The first page, and the form for a new game.

start-welcome = Коцкице, листић и оловка. Привуци столицу.
start-again = Још једном
start-first = Прва партија
start-change = Промени играче или правила
start-best = Твој рекорд
start-run =
    { $days ->
        [one] дан заредом
        [few] дана заредом
       *[other] дана заредом
    }
start-today = Коцкице дана
start-today-note = Исте за све на овој табели
start-friend = пријатељ преко линка
start-unfinished = Започете партије
start-go-on = Настави партију
start-waiting = чека се друштво
start-older = Прикажи старије
start-new = Нова партија
start-rounds =
    { $rounds ->
        [one] { $rounds } круг
        [few] { $rounds } круга
       *[other] { $rounds } кругова
    }
start-players = Играчи
start-name = Име { $number }. играча
start-level = Јачина рачунара на { $number }. месту
start-open = Пријатељ који долази преко линка
start-remove = Уклони { $number }. место
start-add-person = Играч на овом уређају
start-add-computer = Рачунар
start-add-link = Преко линка
start-table-full = За сто стаје највише { $most } играча.
start-dice-virtual = На екрану
start-dice-real = Праве
start-dice-real-note = Овај уређај је табела: ти пишеш за све, а остали могу да прате преко линка.
start-help = Тренер
start-no-help = без помоћи
start-hints = савети
start-tutor = упозорења
start-hints-question = Савети на захтев и шансе за победу
start-tutor-question = Тренер упозорава пре потеза којим се губи више од
start-help-note = Сви за столом имају исту помоћ и виде да је договорена.
start-on = Да
start-off = Не
start-play = Играј
start-coach = До коцкица или до тебе?
start-link-path = Мој пут
start-link-path-note = Твој ниво и твоје грешке као задаци
start-link-puzzle = Задатак дана
start-link-puzzle-note = Једна одлука, иста за све
start-link-analysis = Анализа позиције
start-link-analysis-note = Постави коцкице и види најбољи потез
start-link-review = Преглед партије
start-link-review-note = Срећа и умеће, потез по потез
start-link-games = Моје партије
start-link-games-note = Резултати и просеци на овом уређају
start-sheet = Табела
start-change-sheet = Промени табелу
start-own-sheet = Твоја табела
start-to-sheet = Погледај, пошаљи или промени табелу
start-own-rules = По вашим кућним правилима, наведеним испод.
start-forget = Уклони са списка
start-forget-yes = Уклони
start-forget-note = Партија остаје на серверу за остале, а њен линк те и даље враћа на твоје место.
start-dice-real-note-shared = Овај уређај пише за играче наведене овде. Пријатељи који дођу преко линка пишу сами за себе.
start-circles = Друштва
start-app-note = Цела игра на овом уређају, са засебним партијама. Преузима се једном, { $megabytes } MB.
start-link-guide = Стратегија
start-link-guide-note = Један лист за твоја правила, и шансе
start-resigned = твоја партија је предата
start-seat-moved = сада на другом уређају
