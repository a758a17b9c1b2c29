"""Draws a scene on a grid of a given size. It keeps no state between frames."""
