"""The main signer of single clips."""

from signloom.tracking.files import keypoints_of, keypoints_of_many

__all__ = ["keypoints_of", "keypoints_of_many"]
