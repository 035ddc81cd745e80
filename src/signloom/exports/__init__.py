"""A corpus as files and reports."""
