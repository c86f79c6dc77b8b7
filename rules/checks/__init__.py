"""Checks from the sheet: reading the line that asks for one, and rolling it."""
