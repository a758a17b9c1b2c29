"""Ways to play: charts as files, habits, counts and the computer players.

All of it decides from a view, and the same view always gives the same move.
"""
