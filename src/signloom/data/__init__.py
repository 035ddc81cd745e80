"""Turns a corpus into data: which records are usable, their parts, and their arrays."""
