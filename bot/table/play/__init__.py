"""Fights, practice duels, odds, dice and help."""
