game-no-table = Овај сто не постоји
game-no-table-note = Можда га је домаћин обрисао. А можда линк није цео или води на други сервер.
game-menu = Овај сто
game-round = { $round }/{ $rounds }
game-players = Играчи
game-computer = Рачунар
game-turn = Потез
game-throw-of = бацање { $throw } од { $throws }
game-throw = Баци
game-throw-again =
    { $count ->
        [0] Баци све поново
        [one] Баци { $count } коцкицу
        [few] Баци { $count } коцкице
       *[other] Баци { $count } коцкица
    }
game-choose-box = Изабери поље
game-wait = Ниси на потезу
game-watching = Пратиш партију
game-undo = Поништи последњу промену
game-how-keep = Додирни коцкице које остају, или поље за упис.
game-how-pad = Додирни било које слободно поље да упишеш бодове.
game-keys = 1–{ $dice } задржава коцкицу · ↑ ↓ бира поље · Enter баца или уписује
game-offline = Нема везе са сервером. Партија је сачувана и наставља се чим се веза врати.
game-cross-question = Прецртаваш?
game-cross-note = Ове коцкице не доносе ништа у пољу { $box }. Поље ће бити потрошено, за 0 бодова.
game-cross-yes = Прецртај
game-entry = { $box } { $score }
game-wrote = { $name }: { $entry }
game-thrown = { $name }, { $throw }. бацање: { $dice }
game-corrected = Исправка ({ $name }): { $was } → { $now }
game-joined = { $name } је за столом
game-handed-over = { $name }: сада игра рачунар
game-won =
    { $count ->
        [1] Побеђује { $names }!
       *[other] { $names } деле победу!
    }
game-won-outright = { $name } одмах побеђује!
game-over-alone =
    { $points ->
        [one] Крај партије: { $points } бод
        [few] Крај партије: { $points } бода
       *[other] Крај партије: { $points } бодова
    }
game-tutor = Сигурно?
game-anyway = Ипак одиграј
game-think-again = Размисли
game-moved-on = За столом се у међувремену нешто променило, па ово није сачувано. Погледај и покушај поново.
game-take-back = Врати ми место
game-absent = { $name } не игра? Нека игра рачунар
game-watching-or-mine = Пратиш партију. Имаш ли овде место?
game-claim = Неко са другог уређаја каже: „Ја сам { $name }.“ Да ли је то тачно?
game-claim-call = Неко тражи своје место
game-claim-yes = Врати место
game-claim-no = Одбиј
game-rekeyed = { $name } је поново ту, са новог уређаја
game-resigned = { $name } предаје партију
game-out = предаја
game-ended = Партија је прекинута
game-damaged = Овај сто је оштећен
game-damaged-note = Део сачуваних потеза је изгубљен или не може да се прочита, па партија овде не може да се настави. Администратор сервера можда има резервну копију.
game-damaged-record = Преузми запис, докле је сачуван
game-claim-own = То место је на овом уређају, који би га тако изгубио.
game-big-general = Велики генерал!
game-erased = Обрисано ({ $name }): { $entry }
game-extra-set = { $name }: додатак је промењен
game-after-remove = Један играч је уклоњен
game-after-reorder = Промењен је редослед играча
game-after-undo = Последња промена је поништена
game-announced = { $name } најављује: { $box }
game-called = { $name } игра дириговано: { $box }
game-must-announce = Прво најави поље
game-must-announce-note = Остала је само Најава. Додирни поље које најављујеш. Бацања у овом потезу: { $throws }.
game-how-announce = Задржи коцкице, упиши, или најави поље испод Н.
game-last-turn = Последњи потез има { $throws } бацања.
game-sealed = Ова партија је део такмичења
game-sealed-note = Док се такмичење не затвори, види је само онај ко је игра. Ако си то ти, настави преко линка друштва.
game-claiming = Захтев за твоје место је послат
