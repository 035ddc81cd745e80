"""Erasing videos and people from a corpus, and keeping them out."""
