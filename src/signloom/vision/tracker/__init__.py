"""The `Tracker` protocol, and the built-in tracker that follows people and measures keypoints."""
