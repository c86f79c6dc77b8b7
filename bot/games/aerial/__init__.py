"""Aerial combat in words."""
