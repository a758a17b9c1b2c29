"""Bringing what earlier releases saved up to date."""
