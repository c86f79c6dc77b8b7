"""Changing a state from outside the rules: overrides, patches and their limits."""
