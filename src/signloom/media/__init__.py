"""Decoding and encoding video and sound."""
