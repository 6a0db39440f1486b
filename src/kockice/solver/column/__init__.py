"""One free column, solved exactly: its points table, and all that is read from it."""
