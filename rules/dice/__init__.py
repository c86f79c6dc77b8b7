"""Dice: labelled faces derived from a seed."""
