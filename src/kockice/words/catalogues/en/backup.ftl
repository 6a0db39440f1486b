backup-help-file = The backup: a new file, or with --restore the one to read.
backup-help-restore = Copy the games from the file into an empty database.
backup-epilog = Nothing is ever overwritten. For example: kockice backup games.sqlite

backup-made =
    Copied { $count } { $count ->
        [one] game
       *[other] games
    } to { $path }
backup-restored =
    Restored { $count } { $count ->
        [one] game
       *[other] games
    } from { $path }

backup-file-exists = { $path } exists already, and was left as it is. Give the backup a new name, or add --restore to read from it.
backup-no-games = There is no database of Kockice at { $database }. Check the name; --db gives the server's database.
backup-not-empty = The database { $database } is in use, and was left as it is. Restore into a new one: give it with --db, or move this one away.
backup-failed = Nothing was copied: { $cause }. Check the file's folder and the database.
backup-unreadable = Some rows of “{ $name }” could not be read. All the others were copied.
backup-damaged-table = Table { $table } is damaged at version { $version }. Its record up to there is safe.
