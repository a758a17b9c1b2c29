"""Tables decide who sits where, where the cards come from, and when the house acts.

A table saves each change before it applies or announces it. Only the table and storage ever hold
the shoe or the hole card. Other code holds a sitting, which gives only what its players may see.
"""
