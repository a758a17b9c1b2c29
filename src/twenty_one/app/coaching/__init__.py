"""Hints, the count, first-time tips and announcements at the table."""
