"""The one authority: who sits where, the shuffles, the computer players and the table files."""
