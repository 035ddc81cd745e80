"""Scores for recognition, alignment and translation."""
