"""Play line by line: as text for people, or as JSON for programs."""
