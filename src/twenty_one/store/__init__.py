"""One SQLite file: the schema, the journal that writes it and the queries that read it."""
