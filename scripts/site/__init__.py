"""Builds the game as a folder of static files."""
