"""A duel in the terminal."""
