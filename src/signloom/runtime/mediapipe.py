"""Google's MediaPipe networks (Apache-2.0), from a release whose wheel still holds them."""

from signloom.runtime.cache import cached_path
from signloom.runtime.wheels import Wheel

# fmt: off
MEDIAPIPE = Wheel(
    "mediapipe-0.10.21-cp311-cp311-manylinux_2_28_x86_64.whl",
    "05dc4a9e593655a79558d05d6227d31018c2537a4bd3362b51e230cf22aecfe3",
    ("--platform", "manylinux_2_28_x86_64", "--python-version", "3.11", "--implementation", "cp",
     "--abi", "cp311", "mediapipe==0.10.21"),
    {
        "face_detection_full_range_sparse.tflite":
            "2c3728e6da56f21e21a320433396fb06d40d9088f2247c05e5635a688d45dfe1",
        "face_landmark.tflite":
            "1055cb9d4a9ca8b8c688902a3a5194311138ba256bcc94e336d8373a5f30c814",
        "hand_landmark_full.tflite":
            "11c272b891e1a99ab034208e23937a8008388cf11ed2a9d776ed3d01d0ba00e3",
        "hand_landmark_lite.tflite":
            "048edd3645c9bf7397d19a9f6e3a42957d6e414c9bea6598030a2e9b624156e6",
        "hand_recrop.tflite":
            "67d996ce96f9d36fe17d2693022c6da93168026ab2f028f9e2365398d8ac7d5d",
        "pose_detection.tflite":
            "9ba9dd3d42efaaba86b4ff0122b06f29c4122e756b329d89dca1e297fd8f866c",
        "pose_landmark_full.tflite":
            "e9a5c5cb17f736fafd4c2ec1da3b3d331d6edbe8a0d32395855aeb2cdfd64b9f",
    },
)
# fmt: on


def ensure_networks() -> None:
    """Download any missing network now, so that worker processes do not each try and fail.

    One that is there is checked when it is read, which its compiled copy usually spares.
    """
    for name in MEDIAPIPE.members:
        if not cached_path(name).exists():
            MEDIAPIPE.file(name)
