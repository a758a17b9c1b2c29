"""Hints, reviews and drills. The coach knows only what a player was shown."""
