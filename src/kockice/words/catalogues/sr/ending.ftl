### After a game: what it meant, the ways on, and challenges.

menu-rematch = Реванш
menu-to-rematch = Пређи на реванш
menu-next-game = Нова партија, исти играчи
menu-keep-score = Води резултате за ове играче
menu-keep-score-note = Друштво: ко води, из вечери у вече
menu-new-circle = Ново друштво
menu-to-circle = Поредак у друштву
menu-to-contest = Назад на такмичење
menu-sealed = Не откривај другима коцкице. Преглед се отвара кад се такмичење затвори.
company-partings = Где су се путеви разишли
company-round = { $round }. круг
company-kept = задржано
company-kept-none = све поново
ending-record = Нови рекорд!
ending-record-note = Стари је био { $best }.
ending-first = Прва партија на овој табели: то је резултат који треба надмашити.
ending-level = Рекорд је изједначен.
ending-place = { $place }. место међу партијама на овој табели, од { $games }. Рекорд је { $best }.
ending-hinted = Играно уз савете, па не важи за рекорд.
ending-run =
    { $days ->
        [one] { $days } дан заредом
        [few] { $days } дана заредом
       *[other] { $days } дана заредом
    }
ending-another = Нова партија
challenge-title = Изазов
challenge-today = Коцкице дана
challenge-from = { $name } те изазива
challenge-about = Играш исту табелу истим коцкицама, без савета. Резултат који треба надмашити видиш тек на крају.
challenge-today-about = Сви који данас играју ову табелу добијају исте коцкице. Један покушај, без савета.
challenge-trust = Нико не проверава да ли је играч имао само један покушај, и без помоћи. Ово је игра међу пријатељима.
challenge-play = Играј
challenge-go-on = Настави своју партију
challenge-peek = Ове коцкице су већ одигране: прикажи резултате
challenge-results = Исте коцкице
challenge-hinted = уз савете
challenge-partings-all = Сви кругови ({ $count })
challenge-friend = Изазови пријатеља
challenge-friend-note = Линк са твојим коцкицама, за било коју поруку
challenge-back = Пошаљи резултат назад
challenge-share = Подели резултат
challenge-whose = Чија партија
challenge-make = Направи линк
challenge-send-note = У линку је цела партија, а резултат се не види док пријатељ не одигра.
challenge-back-note = У линку су све ове партије. Ко још није играо овим коцкицама, може да одигра.
challenge-share-note = Линк води до коцкица дана и не одаје ниједну.
challenge-message = { $game }, истим коцкицама: можеш ли да ме победиш?
challenge-back-message = { $game }, твојим коцкицама. Ево како је прошло:
challenge-share-message = 🎲 Коцкице · { $game } · { $day }: { $total }
