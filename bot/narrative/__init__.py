"""Notes and events put into words, for one audience."""
