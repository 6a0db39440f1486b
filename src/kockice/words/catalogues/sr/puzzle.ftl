## A position to solve

puzzle-ask = Шта играш?
puzzle-when = Круг { $round } од { $rounds } · бацање { $throw } од { $throws }
puzzle-how-keep = Додирни коцкице које задржаваш па баци, или додирни поље у које уписујеш.
puzzle-how-last = Нема више бацања. Додирни поље у које уписујеш.
puzzle-throw =
    { $count ->
        [one] Баци { $count } коцкицу
        [few] Баци { $count } коцкице
       *[other] Баци { $count } коцкица
    }
puzzle-choose-box = Изабери поље
puzzle-rivals =
    { $count ->
        [one] Противник: { $totals }
        [few] Противници: { $totals }
       *[other] Противници: { $totals }
    }

## The answer

puzzle-right = Тачно!
puzzle-close = Замало
puzzle-wrong = Може боље
puzzle-found = То је најбољи потез.
puzzle-as-good = То вреди исто колико и најбољи потез.
puzzle-for-the-win = Тиме жртвујеш бодове, али чешће побеђујеш.
puzzle-for-points = То је најбољи потез за бодове, мада један други чешће побеђује.
puzzle-loses = Тиме у просеку губиш { $loss } бода.
puzzle-yours = Твој потез
puzzle-best = Најбољи потез
puzzle-to-win = Најбоље за победу
puzzle-analyse = Погледај све потезе
puzzle-solved = решено
puzzle-missed = промашено

## The puzzle of the day

puzzle-title = Задатак дана
puzzle-games = Игре
puzzle-days = Дани
puzzle-day-before = Претходни дан
puzzle-day-after = Следећи дан
puzzle-next-game = Даље: { $game }
puzzle-tomorrow = То је био последњи за овај дан. Нови стижу сваког дана.
puzzle-today = Данашњи задатак
puzzle-how-announce = Остала је само Најава. Додирни поље које најављујеш.
