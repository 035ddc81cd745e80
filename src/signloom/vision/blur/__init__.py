"""Blurring everyone in a video but its signers."""
