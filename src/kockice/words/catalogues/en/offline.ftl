### The score pad with no server.

offline-no-server = The server can’t be reached. Meanwhile this pad can keep score for real dice.
offline-games = Games on this device
offline-no-game = This device has no such game
offline-tonight = Tonight
offline-played = Games
offline-wins = Wins
offline-not-together = This game can’t be played with these house rules together.
offline-share = Send the record
offline-copy = Copy the record
offline-forget-note = The game is gone from this device for good. A record or a circle that has it keeps it.
offline-device = With no signal
offline-installing = Saving the pad on this device…
offline-installed = The pad is saved on this device. Choose “Add to Home Screen” in the browser’s menu, and open it from there once: then it starts in airplane mode too.
offline-insecure = This address is not HTTPS, so the browser won’t open the pad without a connection. The games are kept on this device all the same.
offline-not-installed = The browser did not save the pad, so it opens only with a connection. Leave private browsing or free some space, and reload.
offline-not-lasting = The browser has not promised to keep these games: it may clear them when space runs short, or after a long absence. Putting the pad on the home screen helps. Send yourself the records that matter.
offline-full = This device’s storage is full, so that was not written. Free some space or delete an old game, and try again.
offline-refused = The browser refuses to store games here, so nothing can be written. Allow site data for this address, or leave private browsing.
offline-welcome = A score pad for real dice. { $state ->
        [installing] Saving it on this device…
        [installed] It is saved, and needs no signal.
       *[other] Here it needs a signal: see below.
    }
