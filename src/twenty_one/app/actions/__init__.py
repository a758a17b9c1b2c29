"""Every word and key at a table: the one list, what each does, and when it is open."""
