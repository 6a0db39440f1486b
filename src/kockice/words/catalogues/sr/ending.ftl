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
challenge-back = Пошаљи резултате
challenge-spent = На овом уређају је једини покушај овим коцкицама већ искоришћен.
challenge-near-only = Овај линк води до кућног сервера, па се отвара само на тој мрежи. За пријатеље у даљини играј на јавном сајту Коцкица.
ending-first = Прва партија на овој табели, па засад и рекорд.
challenge-share = Подели резултат
challenge-whose = Чија партија
challenge-make = Направи линк
challenge-send-note = У линку је цела партија, а резултат се не види док пријатељ не одигра.
challenge-back-note = У линку су све ове партије. Ко још није играо овим коцкицама, може да одигра.
challenge-share-note = Линк води до коцкица дана и не одаје ниједну.
challenge-message = { $game }, истим коцкицама: можеш ли да ме победиш?
challenge-back-message = { $game }, твојим коцкицама. Ево како је прошло:
challenge-share-message = 🎲 Коцкице · { $game } · { $day }: { $total }
menu-fair-promise = Пре првог бацања сервер је изабрао тајни број и објавио његов отисак. Прегледач сваког играча додаје и свој насумичан број, па сервер није могао унапред да намести коцкице. На крају се тајни број открива, а ова страница поново израчуна свако бацање.
menu-commitment = Отисак тајног броја (SHA-256)
menu-seed = Тајни број
menu-fair-yes = Коцкице су поштене
menu-fair-no = Провера није прошла
menu-fair-seed-yes = Тајни број је онај који је обећан пре првог бацања, што је овај прегледач и видео.
menu-fair-seed-no = Тајни број није онај који је обећан.
menu-fair-salts-yes = Урачунат је и насумичан број овог прегледача.
menu-fair-salts-no = Насумичан број овог прегледача није урачунат.
menu-fair-untouched-yes = Ништа није додато накнадно.
menu-fair-untouched-no = Додат је број који није дао ниједан играч.
menu-fair-throws-yes = Свако бацање следи из тајног броја (проверено: { $count }).
menu-fair-throws-no = Нека бацања не следе из тајног броја.
menu-fair-elsewhere = Израчунато на овом уређају. За проверу без ове странице преузми запис и покрени:
menu-fair-fits = Бацања одговарају тајном броју
menu-fair-seed-late = Тајни број одговара отиску који је овај прегледач видео током партије. За ранија бацања упореди отисак са другим играчем.
menu-fair-seed-unseen = Тајни број одговара отиску испод. Овај прегледач пре краја није видео отисак, па не зна да ли је баш тај обећан.
