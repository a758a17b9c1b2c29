"""Stats, history, reviews and charts, for the shell and the screen alike.

People's text is never read as markup.
"""
