"""A finished fight summed up: its outcome, its turning point, and each fighter's deeds and luck."""
