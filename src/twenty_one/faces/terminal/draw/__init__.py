"""A scene and a size give a grid. It draws what it is given, and keeps nothing between frames."""
