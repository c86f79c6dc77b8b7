"""A whole fight in words: forecast before it, and summed up after it."""
