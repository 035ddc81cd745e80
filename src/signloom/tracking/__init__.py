"""From a whole video or keypoint file to its signers: in chunks, on workers, in flat memory."""
