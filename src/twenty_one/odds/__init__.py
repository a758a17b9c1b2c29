"""Exact odds. Only `dealer`, `hands`, `play`, `splits` and `analysis` load NumPy."""
