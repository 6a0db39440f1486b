"""The computer's levels, their moves, and many games between them."""
