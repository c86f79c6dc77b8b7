"""Fairy Crisis: squad tactics in one-second rounds."""
