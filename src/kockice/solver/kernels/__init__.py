"""What all compiled code is made of: the compiler's door, vectors, and a player's choice."""
