"""Exact chances, and advice drawn from them."""
