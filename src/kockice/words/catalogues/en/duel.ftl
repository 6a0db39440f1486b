duel-first-player = When two players both play perfectly to win, the first to throw wins { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }% of the games, a tie counting half.
duel-solving = Solving the duel
duel-progress = Solved: { $percent }%
duel-needs = Solving this duel takes about { $time } and { $memory } of memory.
duel-disk = It needs about { $disk } of disk, in { $folder }. Ctrl-C stops it, and the same command goes on from there.
duel-resumed = Going on from where the last solve stopped.
duel-interrupted = Stopped. The finished turns are saved, and the same command goes on from them.
duel-not-kept = The duel could not be saved in { $folder }. Is the disk full, or the folder read-only?
duel-columns = A duel can be solved only with one column that is free, and no difference. Otherwise the chance of winning is estimated.
duel-too-large = { $game } with these rules is too large to solve whole for two players: it would need more than { $memory } of memory. Its last rounds are solved exactly as they come, and earlier ones are estimated; see “kockice advise --rival”.
duel-minutes =
    { $count ->
        [one] a minute
       *[other] { $count } minutes
    }
duel-megabytes = { $size } MB
duel-gigabytes = { NUMBER($size, maximumFractionDigits: 1) } GB
