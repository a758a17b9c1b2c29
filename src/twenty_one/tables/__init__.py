"""The one authority: who sits where, where the cards come from, and when the house acts.

A table saves before it changes or tells anything. Only it and the store ever hold the shoe or the
hole card. Everyone else holds a sitting, which gives views and events made for its own players.
"""
