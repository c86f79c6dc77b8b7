"""Missions that a GM prepares, keeps and launches, and objectives in mid-fight."""
