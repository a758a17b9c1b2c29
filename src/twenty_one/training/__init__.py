"""Hints, reviews and drills.

In play the coach is given views, and afterwards the saved decisions, which hold only the cards that
had been shown. So it never knows more than the player did.
"""
