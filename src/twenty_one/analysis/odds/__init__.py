"""Exact odds.

No rule is written here: `model` asks the variant, and raises Unmodelled for a game that this method
does not fit. NumPy is loaded only when something has to be worked out.
"""
