"""Tokens and name matching for typed orders."""
