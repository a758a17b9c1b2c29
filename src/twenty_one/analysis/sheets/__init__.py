"""Charts and indices in files. Every word of a row is accounted for, or the file is refused."""
