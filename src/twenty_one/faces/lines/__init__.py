"""Play line by line: as text for people, or as JSON for programs.

One prompt comes before each line that is read, and a line that is refused changes nothing.
"""
