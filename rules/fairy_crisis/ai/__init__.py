"""Enemies that give their own orders."""
