"""Synthetic folders of frames."""

import cv2

from tests.media.videos import numbered


def make_frames(folder, numbers, name="{:04}.png"):
    """A folder of pictures, each named by the number that it shows."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in numbers:
        file = folder / name.format(number)
        file.write_bytes(cv2.imencode(file.suffix, numbered(number)[..., ::-1])[1])
    return folder
