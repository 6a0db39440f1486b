## Requests

server-no-page = На овој адреси нема ничега.
server-wrong-method = Ова адреса не прима такав захтев.
server-not-json = Захтев мора да буде JSON објекат, послат као application/json.
server-wrong-field = Поље „{ $field }“ није исправно: { $cause }.
server-broken-off = Захтев је прекинут пре краја.
server-too-large = Захтев је превелик: граница је { $limit }.
server-too-often =
    Превише { $kind ->
        [tables] нових столова
        [sockets] повезивања
        [moves] потеза
        [reads] читања
        [records] записа
        [stored] KiB записа
        [solving] питања за тренера
       *[papers] захтева за правила, табеле, линкове и исправке
    } са ове адресе: граница је { $most } у минуту. Сачекај мало.
server-many-sockets = Превише отворених веза са ове адресе: граница је { $most }.
server-unknown-host = Овај сервер се не одазива на име „{ $host }“. Администратор може да га дода у KOCKICE_HOSTS.
server-other-site = Страница са другог сајта не може да користи овај сервер.
server-database-down = База података не одговара. Ниједан ранији потез није изгубљен; покушај поново за који тренутак.

## Tables

server-unknown-game = На овом серверу нема игре „{ $typed }“. Може { $known }.
server-game-twice = { $file }: игра са тим именом већ постоји. Преименуј датотеку.
server-what-seat = Место има "name", или "bot", или је "open".
server-no-table = Тај сто не постоји. Провери линк.
server-no-seat = То место не постоји. Места се броје од 0 до { $last }.
server-table-full = Сва места су заузета, али можеш да пратиш партију.
server-no-key = За ово треба кључ места: Authorization: Bearer КЉУЧ.
server-wrong-key = Овај кључ не важи ни за једно место за овим столом.
server-creator-only = То може само домаћин стола.
server-nobody-to-return = На овом месту није седео човек, па нема коме да се врати.
server-no-coaching = За овим столом се игра без помоћи. Савети и преглед партије стижу на крају партије.
server-not-finished = Реванш може тек кад се партија заврши.

## Moves

server-stale = За столом се у међувремену нешто променило; важи верзија { $version }.
server-not-begun = Партија почиње кад се попуне сва места.
server-not-your-turn = Ниси на потезу. На потезу је { $name }.
server-not-your-seat = То је табела другог играча: { $name }.
server-keep-or-box = Потез је или "keep" или "box".
server-dice-or-box = Кад се игра правим коцкицама, сервер не баца: пошаљи "dice", или "box" и "points".
server-real-dice-only = То може само за столом са правим коцкицама.
server-no-undo = Нема шта да се поништи. Упис може да се поништи до следећег бацања.
server-same-entry = То тамо већ пише.
server-many-corrections = Овај сто је достигао највећи број исправки: { $most }.
server-many-changes = Овај сто је достигао највећи број промена: { $most }.
server-joker = Ових пет истих је џокер и може у било које слободно поље.
server-joker-in-columns = Ових пет истих је џокер и може само у понуђена поља.
server-many-claims = Овај сто је достигао највећи број захтева за место: { $most }. Домаћин и даље може да ти пошаље нови линк.
server-claim-answered = На тај захтев за место већ је одговорено, или је стигао новији.
server-creator-only-yet = То засад може само домаћин стола. Остали играчи моћи ће за { $seconds } s.
server-key-used = Овим кључем је већ направљен други сто. За сваки сто треба нов кључ.
server-damaged = Део сачуваних потеза за овим столом је изгубљен или не може да се прочита, па партија не може да се настави. Запис до места оштећења и даље може да се преузме. Администратор сервера можда има резервну копију.
server-damaged-whole = Овај сто је оштећен од самог почетка, па није остао ни запис. Администратор сервера можда има резервну копију.
server-record-breaks-off = Запис се овде прекида: каснији потези су изгубљени или не могу да се прочитају.
server-database-damaged = База података је оштећена, па су неки потези можда изгубљени. Јави администратору сервера.
server-nothing-written = У поље { $box } још ништа није уписано.
server-away = { $name }: сада игра рачунар. Прво врати место.
server-what-correction = За исправку треба "points", "to" или "to_seat". Упис се брише уз "points": null.
server-no-column = Та колона не постоји. Колоне се броје од 0 до { $last }.
server-no-announcing = Са правим коцкицама најављено поље се само упише.
server-sealed = Тек кад се такмичење затвори. До тада партију види само онај ко је игра, и нема прегледа.
server-queued = Чека се тренер, који је заузет другима
server-doing =
    { $queue ->
        [solves] Тренер се спрема за ова правила. Први пут то траје до једног минута
        [learning] Тренер учи ову табелу
        [odds] Одиграва се много партија
        [puzzles] Тражи се задатак
        [reviews] Прегледа се партија
        [long-reviews] Прегледа се партија
        [endgames] Решава се завршница
       *[other] Тренер размишља
    }

## What was taken back

undone-entry = Поништено: { $name }, { $box } { $points }
undone-announcement = Поништено: { $name }, најава
undone-dice = Поништено: { $name }, коцкице
undone-erasure = Поништено: { $name }, брисање поља { $box }
undone-correction = Поништено: { $name }, исправка поља { $box }
undone-extra = Поништено: { $name }, додатак
undone-added = Поништено додавање: { $name }
undone-renamed = Поништено ново име: { $name }
undone-removed = Поништено уклањање: { $name }
undone-copy = Поништена последња измена
undone-order = Поништен нови редослед
undone-resigned = Поништено: { $name }, предаја
undone-end = Поништен прекид партије

## kockice serve

serve-help-host = Адреса на којој сервер слуша; подразумева се 127.0.0.1.
serve-help-port = Порт; подразумева се 5656. Уз 0, било који слободан.
serve-help-db = База података, као sqlite:///ДАТОТЕКА или postgresql://КОРИСНИК@АДРЕСА/ИМЕ. Подразумева се датотека уз сачуване партије.
serve-help-workers = Колико процеса ради; подразумева се 1.
serve-help-lan = Отвори игру за кућну мрежу и прикажи адресу са QR кодом.
serve-help-open = Отвори страницу у прегледачу.
serve-epilog = За игру на телефонима у истој Wi-Fi мрежи: kockice serve --lan

serve-running = Коцкице раде на адреси { $url }
serve-for-friends = Друштво на истој мрежи отвара { $url }
serve-only-here = Доступне су само са овог рачунара. Телефоне у кући пушта дугме у позивници за сто, или --lan при покретању.
serve-no-network = Овај рачунар није ни на једној мрежи, па други уређаји још не могу да му приступе.
serve-rules-folder = Датотеке са правилима из фасцикле { $folder } појављују се као игре.
serve-how-to-stop = Ctrl-C зауставља сервер. Све партије остају сачуване.

serve-port-taken = Порт { $port } је заузет. Ако Коцкице већ раде, на адреси су { $url }; иначе изабери други порт помоћу --port.
serve-cannot-listen = Сервер не може да слуша на { $url }: { $cause }. Уз --host иде адреса овог рачунара.
serve-not-a-number = { $variable } мора да буде број, 0 или већи, а не „{ $typed }“.
serve-not-a-database = Уз --db иде sqlite:///ДАТОТЕКА или postgresql://КОРИСНИК@АДРЕСА/ИМЕ.
serve-needs-postgres-extra = За PostgreSQL треба драјвер: pip install "kockice[postgres]"
serve-cannot-open = База { $database } не може да се отвори: { $cause }
serve-newer-database = База { $database } је из новијег издања Коцкица и није дирана. За њу ти треба новије издање.
serve-old-sqlite = Овај Python има SQLite { $found }, а Коцкицама треба 3.35 или новији. Инсталирај новији Python или користи PostgreSQL, уз --db.
serve-other-addresses = Ако телефони то не могу да отворе, пробај друге мреже овог рачунара: { $urls }

## kockice backup

backup-help-file = Резервна копија: нова датотека, или уз --restore она из које се чита.
backup-help-restore = Врати партије из датотеке у празну базу.
backup-epilog = Ништа постојеће се не брише. На пример: kockice backup partije.sqlite

backup-made =
    { $count ->
        [one] Копирана је { $count } партија
        [few] Копиране су { $count } партије
       *[other] Копирано је { $count } партија
    } у { $path }
backup-restored =
    { $count ->
        [one] Враћена је { $count } партија
        [few] Враћене су { $count } партије
       *[other] Враћено је { $count } партија
    } из { $path }

backup-file-exists = Датотека { $path } већ постоји и није дирана. Дај копији ново име, или додај --restore да вратиш партије из ње.
backup-no-games = На месту { $database } нема базе Коцкица. Провери име; база сервера задаје се помоћу --db.
backup-not-empty = База { $database } се већ користи и није дирана. Врати партије у нову: задај је помоћу --db, или ову премести.
backup-failed = Ништа није копирано: { $cause }. Провери фасциклу и базу.
backup-unreadable = Неки редови из „{ $name }“ не могу да се прочитају. Сви остали су копирани.
backup-damaged-table = Сто { $table } је оштећен од верзије { $version }. Запис до тог места је сачуван.
server-not-a-challenge = Овај линк је скраћен или измењен. Замоли да ти га пошаљу поново и отвори га целог.
server-no-challenge = Изазов може да буде само партија коју је један играч завршио коцкицама на екрану и која може да се понови без противника.
server-own-machine-only = Кућну мрежу може да пусти само прегледач на рачунару на ком раде Коцкице, и то ако су покренуте без посебне адресе и више процеса.
