### Circles and contests.

## Refusals

circle-missing = There is no such circle. It may have been deleted.
circle-wrong-key = This link doesn’t open the circle. It may have been replaced: ask a member for the new one.
circle-no-member = { $name } is not a member of this circle.
circle-many-members = A circle has at most { $most } members.
circle-name-taken = The name { $name } belongs to the member { $member } already.
circle-merge-same = A member can be merged only with another.
circle-have-met = These two names have played in the same game, so they are two people.
circle-unfinished-record = The game in this record is not finished. Only finished games count in a circle.
circle-not-a-date = “{ $typed }” is not a date that has come. Write it as 2026-12-25 or as 25.12.2026.
circle-no-zone = “{ $typed }” is no time zone. Write it as Europe/Belgrade.
circle-no-game = This circle has no such game.
circle-not-own = This table was not made by the circle, so ask for your seat at the table itself.
circle-no-seat = { $name } has no seat at this table.
circle-no-contest = This circle has no such contest.
circle-entered = { $name } has entered this contest already.
circle-closed = This contest is closed.
circle-long-notes = A circle keeps at most { $most } KiB of a record's notes, such as [Event "…"]. Shorten them, and bring the game in again.

## The circle's screens

company-no-key = This address needs the circle’s whole link. Ask a member for it.
company-closed = The circle doesn’t open
company-who = Who are you?
company-who-note = Pick your name, and your seats come to this device. A new name goes in under Members.
company-not-me = That’s not me
company-pad = Another device writes this game
company-pad-note = If you take over the score pad, that device can only watch.
company-pad-take = Take over
company-pad-watch = Watch

## A new game

company-new-game = New game
company-playing = Who is playing? Tap them in order.
company-guest = A guest’s name
company-add = Add
company-game = Game
company-way-together = On this screen
company-way-together-note = This device goes round the table.
company-way-apart = Each on their own
company-way-apart-note = Members find the game by the circle’s link, tonight or a move a day. Guests play on this device.
company-way-real = Real ones
company-way-real-note = This device is the score pad.
company-play = Play

## Standings

company-standings = Standings
company-no-games = No finished game yet. Play one, or bring one in from paper.
company-period = Period
company-period-tonight = Tonight
company-period-month = This month
company-period-year = This year
company-period-ever = All time
company-none-in-period = No member has finished this game in that time.
company-earlier = Or an earlier month or year
company-five-alike = Five alike
company-bonuses = Bonuses
company-counts-note = Over the games whose boxes are known.
company-remove-entry-note = It is an entry in a contest. Without it the others’ places there change, and so do their points in the tournament.
company-judging = Luck and skill are still being worked out for some games.
company-feats = Records
company-feat-highest = Highest total
company-feat-lowest = Lowest total
company-feat-luckiest = Best dice
company-feat-unluckiest = Worst dice
company-feat-cleanest = Best play
company-game-of = The game of { $when }
company-open-sheet = Open the sheet
company-remove-game = Take it out of the circle
company-remove = Take out
company-remove-table-note = It no longer counts in the standings. Its table stays.
company-remove-record-note = It no longer counts, and its record is deleted for everybody.

## Looking after the circle

company-keeping = The circle
company-link = The circle’s link
company-link-note = This link is the only way in, so keep it somewhere safe, such as your group’s chat. Whoever has it can see and change everything.
company-replace = Replace the link
company-replace-yes = Replace
company-replace-note = The old link stops working, on the members’ devices too. Send them the new one.
company-members = Members
company-retired = retired
company-change = Change { $name }
company-new-member = A new member’s name
company-new-member-note = Games that they played as a guest, under that name, count too.
company-new-name = New name
company-rename = Rename
company-same-as = Merge: this is the same person as
company-merge = Merge
company-merge-note = All the games of { $name } will count for { $into }. This can’t be undone.
company-retire = Retire
company-return = Bring back
company-retire-note = A retired member keeps their results, and is not offered for new games.
company-import = Bring in games
company-import-note = Paste records or a spreadsheet’s cells, or choose files: CSV, .xlsx, .ods, or a circle’s ZIP. You see what was read before anything is stored.
company-import-look = Read it
company-import-back = Back
company-import-go = Bring them in
company-read = What was read
company-read-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
company-leave-game = Leave out: { $game }
company-read-more = More games
company-doubt =
    { $count ->
        [1] What holds?
       *[other] What holds, in all { $count } such places?
    }
company-no-day = no date
company-fate-new = new
company-fate-known = in the circle already
company-fate-moved = moves to this date
company-guests = These names are no members, so they are not in the standings. Tap one to add it.
company-brought-new =
    { $count ->
        [one] { $count } game is new.
       *[other] { $count } games are new.
    }
company-brought-moved =
    { $count ->
        [one] { $count } has moved to its date.
       *[other] { $count } have moved to their dates.
    }
company-brought-known =
    { $count ->
        [one] { $count } was in the circle already.
       *[other] { $count } were in the circle already.
    }
company-import-files = Choose files
company-export = Download everything
company-zip = All records, as a ZIP file
company-settings = Rename or delete
company-name = The circle’s name
company-save = Save
company-forget = Forget it on this device
company-forget-note = Only its link brings it back.
company-delete = Delete the circle
company-delete-note = Its standings, contests and the records brought in are gone for everybody, for good.

## Contests

company-contests = Contests
company-new-contest = New contest
company-contest-note = Same dice for all
company-contest-about = Each member plays alone, whenever they like, and gets the same throws in the same turn. Nobody sees another’s game, or any hint, before the close.
company-tournament = Tournament, if any
company-tournament-note = Contests under one name add up to one table.
company-contest-name = Its name, if any
company-change-contest = Rename, move or delete
company-delete-contest = Delete the contest
company-delete-contest-note =
    { $count ->
        [0] Nobody has entered it.
       *[other] Its games ({ $count }) leave the circle’s standings and the tournament’s table, for good.
    }
company-view-note = This page’s address opens on another computer, and shows only this table there.
company-open-contest = Open the contest
company-older = Older contests
company-first = first: { $names }
company-entered = open, entries: { $count }
company-trust = What this trusts you not to do
company-trust-note = Nothing but your word keeps you from telling others the dice, watching their screen, asking the analysis board or another solver, playing or looking under another’s name, closing early, or deleting a game afterwards.
company-go-on = Go on with your game
company-played = You have played. The results show at the close.
company-finished = has played
company-unfinished = not finished
company-close = Close the contest
company-close-yes = Close it
company-close-note = All results show, and nobody can play any more. Unfinished games end as they stand.
company-awaited = Not finished yet: { $names }.
company-results = Results
company-nobody = Nobody played.
company-cut-short = not finished
company-rekeyed = went on from another device
company-fair = The dice were fair
company-fair-note = The server found that every throw follows from the one seed that it promised at the opening. To have this browser check a game, tap its player.
company-table = The table of all contests
company-table-of = The table of { $name }
company-no-table = The table fills as contests close.
company-under-way = A contest is open. Finished so far: { $names }
company-points = Points
company-points-note = A contest gives a point for playing, one for each player behind, and half for each tie.
company-shared-note = If you take your seat here, that device can no longer throw for you.
company-begun-elsewhere = Begun on another device
company-begun-elsewhere-note = Take this game over only if you are { $name }. The other device loses it, and the results say that it changed devices.
