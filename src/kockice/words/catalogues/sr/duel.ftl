duel-first-player = Кад двоје играју савршено на победу, ко први баца побеђује у { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }% партија; нерешено се рачуна као пола.
duel-solving = Решавање двобоја
duel-progress = Решено: { $percent }%
duel-needs = За решавање овог двобоја треба отприлике { $time } и { $memory } меморије.
duel-disk = Заузеће око { $disk } на диску, у фасцикли { $folder }. Ctrl-C прекида решавање, а иста наредба га наставља.
duel-resumed = Решавање се наставља тамо где је стало.
duel-interrupted = Прекинуто. Решени потези су сачувани, а иста наредба наставља од њих.
duel-not-kept = Двобој није могао да се сачува у фасцикли { $folder }. Да ли је диск пун или у фасциклу не може да се уписује?
duel-columns = Двобој може да се реши само са једном слободном колоном, без разлике. Иначе се шанса за победу процењује.
duel-too-large = Игра { $game } с овим правилима је превелика да би се цела решила за двоје: требало би више од { $memory } меморије. Последњи кругови се решавају тачно кад на њих дође ред, а ранији се процењују; види „kockice advise --rival“.
duel-minutes =
    { $count ->
        [one] { $count } минут
        [few] { $count } минута
       *[other] { $count } минута
    }
duel-megabytes = { $size } MB
duel-gigabytes = { NUMBER($size, maximumFractionDigits: 1) } GB
