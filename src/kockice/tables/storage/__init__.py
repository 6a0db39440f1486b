"""Private. The database: opening it, the log of changes in it, and backups."""
