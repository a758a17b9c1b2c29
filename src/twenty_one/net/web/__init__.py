"""Serving the page's files, and one person's own game."""
