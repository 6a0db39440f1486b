page-name = Коцкице
page-back = Назад
page-close = Затвори
page-home = На почетну страницу
page-nowhere = На овој адреси нема ничега
page-loading = Само тренутак…
page-unreachable = Сервер није доступан. Провери везу и покушај поново.
page-retry = Покушај поново
page-settings = Језик и тема
page-language = Језик
page-theme = Тема
page-theme-system = Аутоматски
page-theme-light = Светла
page-theme-dark = Тамна
page-rules = Правила
page-print = Табела за штампу (PDF)
page-house-rules = Кућна правила
page-house-usual = уобичајена
page-house-values = Колико вреде поља
page-house-reset = Врати уобичајена правила
page-round = круг { $round } од { $rounds }
page-points =
    { $points ->
        [one] { $points } бод
        [few] { $points } бода
       *[other] { $points } бодова
    }
page-dice = Коцкице
page-die =
    { $face ->
        [0] { $position }. коцкица: није бачена
       *[other] { $position }. коцкица: { $face }
    }
page-kept = остаје
page-sheet = Табела
page-reasons = Зашто толико бодова?
page-box = Поље
page-in-column = { $box } ({ $column }. колона)
page-open = слободно
page-crossed = прецртано
page-served = из руке
page-corrected-from = исправљено са
page-cell = { $name }, { $box }: { $score }
page-cell-offer = { $box }: { $score }, { $why }
page-bonus = Бонус { $points }
page-bonus-at = за { $at } или више
page-bonus-missing = још { $missing }
page-bonus-ahead = { $by } у плусу
page-bonus-behind = { $by } у минусу
page-bonus-earned = освојен
page-bonus-lost = недостижан
page-extra = Додатак
page-extra-each = { $points } за сваки џокер
page-total = Укупно
page-with-extra = Са нових пет истих, уз додатак од { $extra }
page-column-total = Збир колоне
page-open-seat = Слободно место
page-no = Ипак не
page-no-connection = Нема везе са сервером
page-your-turn = Ти си на потезу
page-turn-of = На потезу је { $name }
page-player = Играч { $number }
page-column = Колона
page-house-refused = нису исправна: отвори да видиш зашто
page-behind = касни { $count }
page-type = Слова
page-type-pencil = Оловком
page-type-plain = Крупна, штампана
page-in-kind = { $box } ({ $kind })
page-announce = Најави: { $box }
page-announced = најављено
page-called = дириговано
page-numbers = Збир
page-numbers-note = +{ $points } од { $at }
page-difference = Разлика
page-figures = Збир
page-columns = Колоне
page-kinds = Посебне колоне
page-kinds-more = Још колона
page-to-pad = Табела која ради без везе
page-redrawn = Нешто је пошло наопако на овом екрану, па је поново исцртан. Ништа није изгубљено.
page-broken = Овај екран не може да се прикаже. Грешка је наша, а твоје партије су сачуване.
page-forgetful = Меморија овог прегледача је пуна или искључена, па ће заборавити твоја места кад се страница затвори. Сачувај линк из ставке „Пренеси моје место на други уређај“, у менију стола.
