"""A campaign's own catalogue entries."""
