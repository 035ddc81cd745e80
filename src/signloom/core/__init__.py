"""Records, time spans, keypoints, skeletons and errors that every other package shares."""
