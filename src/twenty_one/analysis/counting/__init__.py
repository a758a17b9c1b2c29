"""Counting cards: the systems, the plays that a count changes, and what to bet.

A count is made only of cards that have been shown.
"""
