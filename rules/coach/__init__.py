"""What a game may add to a practice duel."""
