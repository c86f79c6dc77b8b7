"""A player's order: typed, built in the form, or left standing."""
