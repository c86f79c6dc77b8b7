"""A duel that teaches, in any game: how hard the opponent is, and why a round went as it did."""
