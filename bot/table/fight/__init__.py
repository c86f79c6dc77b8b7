"""A fight as use cases see it: finding one, its timers and its past."""
