"""The full screen, on Textual. It shows views and sends actions, and holds no rule.

`art` paints things, `draw` lays a scene out, and the other files are a screen each or its parts.
Input is delivered one event at a time, and nothing is drawn while nothing moves.
"""
