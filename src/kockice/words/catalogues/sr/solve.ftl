## solve

solve-help-no-cache = Реши изнова, без кеша.
solve-help-duel = Реши и целу партију два играча који играју на победу.
solve-solving = Решавање
solve-mean = { $game }: савршена игра у просеку доноси { NUMBER($mean, minimumFractionDigits: 4, maximumFractionDigits: 4) } бодова.
solve-big-general = То важи за партије одигране до краја, без Великог генерала.
solve-took = Решено за { NUMBER($seconds, minimumFractionDigits: 3, maximumFractionDigits: 3) } s.
solve-cached = Решено раније и прочитано из кеша.

## simulate

solve-help-bot = Играч на једном месту: beginner, casual, expert, perfect, champion или твој бот, као FILE.py:FUNCTION. Понови за више места.
solve-help-games = Колико партија да се одигра.
solve-playing = Играње
solve-games =
    { $games ->
        [one] { $game }: { $games } партија
        [few] { $game }: { $games } партије
       *[other] { $game }: { $games } партија
    }
solve-head-seat = Место
solve-head-mean = Просек
solve-head-sd = Стандардна девијација
solve-head-wins = Победе
solve-head-total = Укупно
solve-points = { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) }
solve-percent = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
solve-cut-short =
    { $games ->
        [one] Велики генерал је прекинуо { $games } партију: такве се рачунају у победе, али не и у бодове.
        [few] Велики генерал је прекинуо { $games } партије: такве се рачунају у победе, али не и у бодове.
       *[other] Велики генерал је прекинуо { $games } партија: такве се рачунају у победе, али не и у бодове.
    }
solve-playing-columns = На овој табели противници играју по процени, па ниједан није савршен. Осим против шампиона или твог бота, играју без тачне завршнице.
solve-learned = { $game }: превише позиција да би се решило. Научени играч у просеку осваја { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, maximumSignificantDigits: 1) } бодова, мерено без тачне завршнице.
solve-learned-before = Научено раније и прочитано из датотеке.
solve-help-records = Сачувај и сваку партију као запис, у овој фасцикли.
solve-recorded = Записи су у фасцикли { $path }.
solve-with-error = { $figure } ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }
