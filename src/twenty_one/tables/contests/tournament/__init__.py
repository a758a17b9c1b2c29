"""A match with equal chips, a rising minimum, cuts, play-offs and one winner."""
