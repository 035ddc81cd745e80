"""Keypoints to sign embeddings and boundaries; dictionaries."""
