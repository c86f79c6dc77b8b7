"""Sealed Orders: everything around the rules."""
