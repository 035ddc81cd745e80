"""OpenPose's 137 points, and their names in our skeletons."""

from dataclasses import replace

import numpy as np

from signloom.core.arrays import Keypoints
from signloom.core.skeleton import BODY, FACE, HAND_POINTS, LEFT_HAND, RIGHT_HAND, Point, Skeleton

# fmt: off
_BODY = {
    "Nose": "NOSE", "Neck": "NECK",
    "RShoulder": "RIGHT_SHOULDER", "RElbow": "RIGHT_ELBOW", "RWrist": "RIGHT_WRIST",
    "LShoulder": "LEFT_SHOULDER", "LElbow": "LEFT_ELBOW", "LWrist": "LEFT_WRIST",
    "MidHip": "MID_HIP", "RHip": "RIGHT_HIP", "RKnee": "RIGHT_KNEE", "RAnkle": "RIGHT_ANKLE",
    "LHip": "LEFT_HIP", "LKnee": "LEFT_KNEE", "LAnkle": "LEFT_ANKLE",
    "REye": "RIGHT_EYE", "LEye": "LEFT_EYE", "REar": "RIGHT_EAR", "LEar": "LEFT_EAR",
    "LBigToe": "LEFT_FOOT_INDEX", "LSmallToe": "LEFT_SMALL_TOE", "LHeel": "LEFT_HEEL",
    "RBigToe": "RIGHT_FOOT_INDEX", "RSmallToe": "RIGHT_SMALL_TOE", "RHeel": "RIGHT_HEEL",
}
# For each run of OpenPose's face, its name in `.pose` files and the nearest points of the mesh.
FACE_RUNS = (
    ("FB", (162, 234, 93, 58, 172, 136, 149, 148, 152, 377, 378, 365, 397, 288, 323, 454, 389)),
    ("FEB", (70, 63, 105, 66, 107)),
    ("FEB", (336, 296, 334, 293, 300)),
    ("FN", (168, 197, 5, 1)),
    ("FN", (98, 97, 2, 326, 327)),
    ("FE", (33, 160, 159, 133, 145, 144)),
    ("FE", (362, 386, 387, 263, 373, 374)),
    ("FLO", (61, 40, 37, 0, 267, 270, 291, 321, 314, 17, 84, 91)),
    ("FLI", (78, 81, 13, 311, 308, 402, 14, 178)),
    ("FP", (468,)),
    ("FP", (473,)),
)
# fmt: on
_FACE = [(run, str(number)) for run, numbers in FACE_RUNS for number in numbers]
_HAND = (
    *("BASE", "T_STT", "T_BCMC", "T_MCP", "T_IP"),
    *(f"{finger}_{joint}" for finger in "IMRP" for joint in ("CMC", "MCP", "PIP", "DIP")),
)
_HALFWAY = {"NECK": "SHOULDER", "MID_HIP": "HIP"}

OPENPOSE = Skeleton.of(
    "openpose",
    {
        "pose_keypoints_2d": _BODY,
        "face_keypoints_2d": (f"{run}_{place}" for place, (run, _) in enumerate(_FACE)),
        "hand_left_keypoints_2d": _HAND,
        "hand_right_keypoints_2d": _HAND,
    },
)
"""OpenPose's points in the order of its files, under the names that pose-format gives them."""

OPENPOSE_RENAMED = Skeleton.of(
    "openpose-renamed",
    {
        BODY: _BODY.values(),
        FACE: (number for _, number in _FACE),
        LEFT_HAND: HAND_POINTS,
        RIGHT_HAND: HAND_POINTS,
    },
)
"""The same points in the same order, under our names."""

OUR_NAMES: dict[Point, Point] = dict(zip(OPENPOSE.points, OPENPOSE_RENAMED.points, strict=True))


def to_openpose(keypoints: Keypoints) -> Keypoints:
    """Keypoints with our names as OpenPose's 137; neck and mid-hip lie halfway between a pair."""
    renamed = keypoints.to(OPENPOSE_RENAMED)
    for middle, joint in _HALFWAY.items():
        if (BODY, middle) not in keypoints.skeleton.positions:
            place, *pair = OPENPOSE_RENAMED.indices(BODY, middle, f"LEFT_{joint}", f"RIGHT_{joint}")
            renamed.points[:, place] = renamed.points[:, pair].mean(axis=1)
            renamed.confidence[:, place] = renamed.confidence[:, pair].min(axis=1)
            if renamed.depth is not None:
                renamed.depth[:, place] = renamed.depth[:, pair].mean(axis=1)
    points = np.where(renamed.confidence[..., None] > 0, renamed.points, np.float32(0))
    return replace(renamed, skeleton=OPENPOSE, points=points)
