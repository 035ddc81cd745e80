"""A corpus as data: which records are usable, and their keypoints, features and frames."""
