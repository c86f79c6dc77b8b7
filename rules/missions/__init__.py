"""Objectives and waves, played the same way in any game."""
