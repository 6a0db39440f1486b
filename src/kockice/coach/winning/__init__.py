"""Private. The chance of winning: exact for two players where it can be, else estimated."""
