"""The database of a corpus: opening it, its migrations, and records as rows."""
