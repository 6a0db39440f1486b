### The app that needs no server.

offline-no-server = The server can’t be reached. Meanwhile you can play here, on this device alone.
offline-share = Send the record
offline-copy = Copy the record
offline-delete-note = The game is gone from this device for good. A record or a circle that has it keeps it.
offline-gone = deleted
offline-device = On this device
offline-installing = Saving Kockice on this device…
offline-installed = Kockice is saved on this device. Choose “Add to Home Screen” in the browser’s menu, and open it from there once: then it starts in airplane mode too.
offline-insecure = This address is not HTTPS, so the browser won’t open Kockice without a connection. The games are kept on this device all the same.
offline-not-installed = Kockice could not be saved, so it opens only with a connection. Check the signal, leave private browsing or free some space, and reload.
offline-not-lasting = The browser has not promised to keep your games: it may clear them when space runs short, or after a long absence. Save them to a file now and then.
offline-save = Save everything to a file
offline-bring-in = Bring in a saved file
offline-brought-in =
    { $count ->
        [0] This device had all of those games already.
        [one] One game was brought in.
       *[other] { $count } games were brought in.
    }
offline-to-server = Play with friends on the server
offline-not-a-file = That is not a file from “Save everything to a file”, or it was cut short. Nothing was changed.
offline-newer-file = A newer Kockice saved that file. Open this one with a connection, close it, and try again.

## What keeps it from working

offline-full = This device’s storage is full, so that was not written. Free some space or delete an old game, and try again.
offline-refused = The browser refuses to store games here, so nothing can be written. Allow site data for this address, or leave private browsing.
offline-unsupported = This browser can’t run Kockice without a server. Update it, or use a recent Chrome, Firefox or Safari.
offline-forgetful = This browser’s storage is full or switched off, so it will forget your choices when the app closes. Save everything to a file, on the first page.
offline-broken = A part of Kockice did not arrive whole. Check the connection, and try again.
offline-failed = The device could not finish that, maybe for lack of memory. Your games are safe. Close other apps, and try again.
offline-stalled = Kockice has not started. Check the connection and reload. If that doesn’t help, update the browser.
