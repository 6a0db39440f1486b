"""Private. Games shared by people: seats, keys, checkable dice, storage."""
