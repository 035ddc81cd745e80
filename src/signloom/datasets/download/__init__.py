"""Downloading the videos that a data set names."""
