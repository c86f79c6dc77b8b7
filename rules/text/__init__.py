"""Typed orders, as far as every game reads them alike: speech, tokens, words, numbers and names."""

MAX_ORDER = 2000
# Speech, free actions and notes for the GM, together.
MAX_PROSE = 600
