"""The score pad that needs no server: the games compiled to data, and the site that reads it."""
