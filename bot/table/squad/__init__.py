"""A side talks and plans together: its radio, and its shared orders."""
