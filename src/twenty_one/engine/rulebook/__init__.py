"""Rule sets: the built-in tables, table files and single changes.

Rules are checked once, after every change is applied. A rule set's key never changes.
"""
