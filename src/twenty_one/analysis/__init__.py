"""Figures about the game: exact odds, counting, ways to play, and the simulator."""
