"""The simulator: a variant and a chart become look-up tables, and a small kernel plays by them.

The kernel restates only the order of a round, and a test holds it to the engine. A seed gives one
result on any number of cores.
"""
