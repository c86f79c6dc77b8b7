"""A fight in a file: playing it, writing it down and verifying it."""
