"""Measurements of signs and faces, taken from keypoints."""
