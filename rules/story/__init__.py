"""What is worth saying about a round beyond its events: its turning point, and what it recalls of the past."""
