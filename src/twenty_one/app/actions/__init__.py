"""The actions at a table: their words and keys, what each does, and when it is available."""
