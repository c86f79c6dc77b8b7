"""Fairy Crisis in words."""
