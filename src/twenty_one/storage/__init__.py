"""One SQLite file: its migrations, the journals that write it and the queries that read it.

What is stored has its own shape: every column is named, and a table in play goes through
`saved_table`. A write is one transaction, and a report reads one snapshot.
"""
