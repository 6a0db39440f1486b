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
server-not-your-turn = Није твој ред. На потезу је { $name }.
server-not-your-seat = То је табела другог играча: { $name }.
server-keep-or-box = Потез је или "keep" или "box".
server-dice-or-box = Кад се игра правим коцкицама, сервер не баца: пошаљи "dice", или "box" и "points".
server-real-dice-only = То може само за столом са правим коцкицама.
server-no-undo = Нема шта да се поништи. Упис може да се поништи до следећег бацања.
server-nothing-written = У поље { $box } још ништа није уписано.
server-same-entry = То тамо већ пише.
server-later-entry = То се не би слагало са каснијим уписом у поље { $box }; прво исправи њега. { $cause }
server-many-corrections = Овај сто је достигао највећи број исправки: { $most }.
server-many-changes = Овај сто је достигао највећи број промена: { $most }.
server-joker = Ових пет истих је џокер и може у било које слободно поље.
server-joker-in-columns = Ових пет истих је џокер и може само у понуђена поља.
server-resigned = { $name } више не игра: партија је предата.
server-many-claims = Овај сто је достигао највећи број захтева за место: { $most }. Домаћин и даље може да ти пошаље нови линк.
server-claim-answered = На тај захтев за место већ је одговорено, или је стигао новији.
server-creator-only-yet = То засад може само домаћин стола. Остали играчи моћи ће за { $seconds } s.
server-key-used = Овим кључем је већ направљен други сто. За сваки сто треба нов кључ.
