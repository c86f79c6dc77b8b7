"""Giving an order: by typing, by the form, or by default."""
