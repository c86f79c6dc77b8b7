"""Orders for rounds to come, and players who go away."""
