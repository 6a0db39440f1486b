"""The API as the app answers it, in a browser's worker. The page stores what comes of it."""
