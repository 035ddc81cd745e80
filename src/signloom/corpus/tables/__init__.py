"""Reading and writing records, with one module for each table."""
