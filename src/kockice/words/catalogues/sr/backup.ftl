backup-help-file = Резервна копија: нова датотека, или уз --restore она из које се чита.
backup-help-restore = Врати партије из датотеке у празну базу.
backup-epilog = Ништа постојеће се не брише. На пример: kockice backup partije.sqlite

backup-made =
    { $count ->
        [one] Копирана је { $count } партија
        [few] Копиране су { $count } партије
       *[other] Копирано је { $count } партија
    } у { $path }
backup-restored =
    { $count ->
        [one] Враћена је { $count } партија
        [few] Враћене су { $count } партије
       *[other] Враћено је { $count } партија
    } из { $path }

backup-file-exists = Датотека { $path } већ постоји и није дирана. Дај копији ново име, или додај --restore да вратиш партије из ње.
backup-no-games = На месту { $database } нема базе Коцкица. Провери име; база сервера задаје се помоћу --db.
backup-not-empty = База { $database } се већ користи и није дирана. Врати партије у нову: задај је помоћу --db, или ову премести.
backup-failed = Ништа није копирано: { $cause }. Провери фасциклу и базу.
backup-unreadable = Неки редови из „{ $name }“ не могу да се прочитају. Сви остали су копирани.
backup-damaged-table = Сто { $table } је оштећен од верзије { $version }. Запис до тог места је сачуван.
