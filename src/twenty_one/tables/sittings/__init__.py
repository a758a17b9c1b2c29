"""One keyboard's place at a table: in open play, a contest or practice."""
