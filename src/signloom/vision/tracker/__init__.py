"""The built-in tracker, which follows people and measures their keypoints."""
