"""The full-screen face, built on Textual. It shows views and sends actions, and has no rules.

`art` paints pictures, `draw` lays out a scene, and the other files are screens or their parts.
Input is delivered one event at a time, and nothing is redrawn while nothing moves.
"""
