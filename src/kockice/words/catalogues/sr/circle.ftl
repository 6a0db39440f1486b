## Refusals

circle-missing = Таквог друштва нема. Можда је обрисано.
circle-wrong-key = Овај линк не отвара друштво. Можда је замењен: затражи нови од неког члана.
circle-no-member = { $name } није члан овог друштва.
circle-many-members = Друштво има највише { $most } чланова.
circle-name-taken = Име { $name } већ припада члану { $member }.
circle-merge-same = Члан може да се споји само с неким другим.
circle-have-met = Ова два имена су играла у истој партији, па су то две особе.
circle-unfinished-record = Партија у овом запису није завршена. У друштву се рачунају само завршене.
circle-not-a-date = „{ $typed }“ није датум који је већ дошао. Напиши га као 2026-12-25 или 25.12.2026.
circle-no-zone = „{ $typed }“ није временска зона. Напиши је као Europe/Belgrade.
circle-no-game = Ово друштво нема такву партију.
circle-not-own = Овај сто није направило друштво, па своје место затражи за самим столом.
circle-no-seat = { $name } нема место за овим столом.
circle-no-contest = Ово друштво нема такво такмичење.
circle-entered = { $name } већ учествује у овом такмичењу.
circle-closed = Ово такмичење је затворено.
circle-long-notes = Друштво чува највише { $most } KiB напомена из записа, као што је [Event "…"]. Скрати их, па поново унеси партију.

## The circle's screens

company-no-key = За ову адресу треба цео линк друштва. Затражи га од неког члана.
company-closed = Друштво се не отвара
company-who = Ко си ти?
company-who-note = Изабери своје име и твоја места прелазе на овај уређај. Ново име се додаје под „Чланови“.
company-not-me = То нисам ја
company-pad = Ову партију пише други уређај
company-pad-note = Ако преузмеш писање, тај уређај ће моћи само да гледа.
company-pad-take = Преузми
company-pad-watch = Гледај

## A new game

company-new-game = Нова партија
company-playing = Ко игра? Додирни их редом.
company-guest = Име госта
company-add = Додај
company-game = Игра
company-way-together = На овом екрану
company-way-together-note = Овај уређај иде од руке до руке.
company-way-apart = Свако на свом
company-way-apart-note = Чланови налазе партију преко линка друштва, вечерас или по потез дневно. Гости играју на овом уређају.
company-way-real = Праве
company-way-real-note = На овом уређају се пише резултат.
company-play = Играј

## Standings

company-standings = Поредак
company-no-games = Још нема завршених партија. Одиграјте једну или је унесите с папира.
company-period = Период
company-period-tonight = Вечерас
company-period-month = Овај месец
company-period-year = Ова година
company-period-ever = Одувек
company-none-in-period = У том периоду ниједан члан није завршио ову игру.
company-earlier = Или неки ранији месец или година
company-five-alike = Пет истих
company-bonuses = Бонуси
company-counts-note = У партијама чија су поља позната.
company-remove-entry-note = Ова партија је део такмичења. Без ње се мењају места осталих у њему, а и њихови бодови на турниру.
company-judging = За неке партије се срећа и умеће још рачунају.
company-feats = Рекорди
company-feat-highest = Највећи збир
company-feat-lowest = Најмањи збир
company-feat-luckiest = Најбоље коцкице
company-feat-unluckiest = Најгоре коцкице
company-feat-cleanest = Најбоља игра
company-game-of = Партија: { $when }
company-open-sheet = Отвори табелу
company-remove-game = Избаци из друштва
company-remove = Избаци
company-remove-table-note = Партија се више неће рачунати у поретку. Њен сто остаје.
company-remove-record-note = Партија се више неће рачунати, а њен запис се брише за све.

## Looking after the circle

company-keeping = Друштво
company-link = Линк друштва
company-link-note = У друштво се улази само преко овог линка, па га сачувај, рецимо у заједничкој групи. Ко га има, може све да види и да мења.
company-replace = Замени линк
company-replace-yes = Замени
company-replace-note = Стари линк престаје да важи, и на уређајима чланова. Пошаљи им нови.
company-members = Чланови
company-retired = не игра више
company-change = Измени: { $name }
company-new-member = Име новог члана
company-new-member-note = Рачунају се и партије које је под тим именом одиграо као гост.
company-new-name = Ново име
company-rename = Преименуј
company-same-as = Споји: ово је иста особа као
company-merge = Споји
company-merge-note = Све партије под именом { $name } рачунаће се под именом { $into }. То не може да се поништи.
company-retire = Не игра више
company-return = Поново игра
company-retire-note = Члан који више не игра задржава резултате, али се не нуди за нове партије.
company-import = Унеси партије
company-import-note = Налепи записе или ћелије из радне свеске, или изабери датотеке: CSV, .xlsx, .ods или ZIP неког друштва. Видећеш шта је прочитано пре него што се ишта сачува.
company-import-look = Прочитај
company-import-back = Назад
company-import-go = Унеси их
company-read = Шта је прочитано
company-read-games =
    { $count ->
        [one] { $count } партија
        [few] { $count } партије
       *[other] { $count } партија
    }
company-leave-game = Изостави: { $game }
company-read-more = Још партија
company-doubt =
    { $count ->
        [1] Шта важи?
       *[other] Шта важи, на свим таквим местима ({ $count })?
    }
company-no-day = без датума
company-fate-new = нова
company-fate-known = већ је у друштву
company-fate-moved = прелази на овај датум
company-guests = Ова имена нису чланови, па их нема у поретку. Додирни име да га додаш.
company-brought-new = Нових партија: { $count }.
company-brought-moved = Премештено на свој датум: { $count }.
company-brought-known = Већ у друштву: { $count }.
company-import-files = Изабери датотеке
company-export = Преузми све
company-zip = Сви записи, као ZIP
company-settings = Преименуј или обриши
company-name = Име друштва
company-save = Сачувај
company-forget = Заборави га на овом уређају
company-forget-note = Вратиће га само његов линк.
company-delete = Обриши друштво
company-delete-note = Поредак, такмичења и унети записи бришу се за све, заувек.

## Contests

company-contests = Такмичења
company-new-contest = Ново такмичење
company-contest-note = Исте коцкице за све
company-contest-about = Сваки члан игра сам, кад хоће, и у истом потезу добија иста бацања. До затварања нико не види туђу партију нити добија савете.
company-tournament = Турнир, ако га има
company-tournament-note = Такмичења под истим именом сабирају се у једну табелу.
company-contest-name = Назив, ако га има
company-change-contest = Преименуј, премести или обриши
company-delete-contest = Обриши такмичење
company-delete-contest-note =
    { $count ->
        [0] Нико се није пријавио.
       *[other] Његове партије ({ $count }) заувек излазе из поретка друштва и са турнира.
    }
company-view-note = Адреса ове стране отвара се и на другом рачунару, и тамо показује само овај поредак.
company-open-contest = Отвори такмичење
company-older = Старија такмичења
company-first = прво место: { $names }
company-entered = отворено, учесника: { $count }
company-trust = Шта се ослања на поштење
company-trust-note = Само те твоја реч спречава да другима кажеш коцкице, гледаш у туђ екран, питаш таблу за анализу или неки други програм, играш или вириш под туђим именом, затвориш пре времена или накнадно обришеш неку партију.
company-go-on = Настави своју партију
company-played = Твоја партија је одиграна. Резултати се виде по затварању.
company-finished = одиграно
company-unfinished = у току
company-close = Затвори такмичење
company-close-yes = Затвори
company-close-note = Сви резултати се откривају и више нико не може да игра. Недовршене партије се прекидају.
company-awaited = Још се чека: { $names }.
company-results = Резултати
company-nobody = Нико није играо.
company-cut-short = недовршено
company-rekeyed = настављено с другог уређаја
company-fair = Коцкице су биле поштене
company-fair-note = Сервер је утврдио да свако бацање следи из једног тајног броја, обећаног при отварању. Да би партију проверио и овај прегледач, додирни њеног играча.
company-table = Табела свих такмичења
company-table-of = Табела: { $name }
company-no-table = Табела се пуни како се такмичења затварају.
company-under-way = Једно такмичење је у току. До сада одиграли: { $names }
company-points = Поени
company-points-note = Такмичење доноси поен за учешће, по један за сваког играча иза и по пола за сваког изједначеног.
company-shared-note = Ако овде преузмеш своје место, онај уређај више неће моћи да баца за тебе.
company-begun-elsewhere = Започето на другом уређају
company-begun-elsewhere-note = Преузми ову партију само ако си ти { $name }. Други уређај је губи, а у резултатима ће писати да је прешла на други уређај.
