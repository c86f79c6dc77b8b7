"""Exact chances, in whole numbers and fractions. What is here holds for any game."""
