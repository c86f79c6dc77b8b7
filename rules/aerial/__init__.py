"""Aerial mage combat: one module per mechanic."""
