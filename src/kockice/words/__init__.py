"""Private. The catalogues of each language, and reading what people type."""
