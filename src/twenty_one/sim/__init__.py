"""The simulator: rules and a chart become look-up tables, and a small kernel plays by them."""
