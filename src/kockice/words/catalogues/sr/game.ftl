game-no-table = Овај сто не постоји
game-no-table-note = Можда линк није цео или води на други сервер. Затражи га поново.
game-menu = Овај сто
game-round = { $round }/{ $rounds }
game-players = Играчи
game-computer = Рачунар
game-turn = Потез
game-your-turn = Ти си на потезу
game-turn-of = На потезу је { $name }
game-throw-of = бацање { $throw } од { $throws }
game-throw = Баци
game-throw-again =
    { $count ->
        [5] Баци поново свих пет
        [one] Баци { $count } коцкицу
        [few] Баци { $count } коцкице
       *[other] Баци { $count } коцкица
    }
game-choose-box = Изабери поље
game-wait = Сачекај свој ред
game-watching = Пратиш партију
game-away = Рачунар игра уместо тебе
game-undo = Поништи последњи упис
game-how-keep = Додирни коцкице које остају, или поље за упис.
game-how-pad = Додирни поље да упишеш бодове.
game-keys = 1–5 задржава коцкицу · ↑ ↓ бира поље · Enter баца или уписује
game-offline = Нема везе са сервером. Партија је сачувана и наставља се чим се веза врати.
game-cross-question = Прецртаваш?
game-cross-note = Ове коцкице не доносе ништа у пољу { $box }. Поље ће бити потрошено, за 0 бодова.
game-cross-yes = Прецртај
game-cross-no = Ипак не
game-entry = { $box } { $score }
game-wrote = { $name }: { $entry }
game-thrown = { $name }, { $throw }. бацање: { $dice }
game-corrected = Исправка ({ $name }): { $was } → { $now }
game-undone = { $name }: упис је поништен
game-joined = { $name } је за столом
game-handed-over = { $name }: сада игра рачунар
game-won =
    { $count ->
        [1] Побеђује { $names }!
       *[other] { $names } деле победу!
    }
game-won-outright = { $name } одмах добија партију!
game-over-alone =
    { $points ->
        [one] Крај партије: { $points } бод
        [few] Крај партије: { $points } бода
       *[other] Крај партије: { $points } бодова
    }
