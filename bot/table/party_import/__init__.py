"""Bringing in a whole party from a spreadsheet, or from sheets pasted from a forum."""
