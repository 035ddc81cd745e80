"""Synthetic scenes with several people, pasted together from real single-person video."""

from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path

import av
import cv2
import numpy as np

from signloom.core.arrays import Pixels
from signloom.core.time import Span
from signloom.media.decode import read_frames
from signloom.vision.tracker.detection import detect_faces


def pictures(path: Path, start: float = 0.0, end: float = 3600.0) -> Iterator[Pixels]:
    return (frame.rgb() for frame in read_frames(path, Span(start, end)))


def repeat_packets(source: Path, path: Path, seconds: float) -> Path:
    """A video over and over for so long, with no encoding."""
    with av.open(source) as original, av.open(path, "w") as output:
        stream = original.streams.video[0]
        copy = output.add_stream_from_template(stream)
        packets = [
            (bytes(p), p.pts, p.dts, p.is_keyframe) for p in original.demux(stream) if p.size
        ]
        for turn in count():
            shift = turn * stream.duration
            for data, pts, dts, is_keyframe in packets:
                if is_keyframe and (pts + shift) * stream.time_base >= seconds:
                    return path
                packet = av.Packet(data)
                packet.pts, packet.dts, packet.is_keyframe = pts + shift, dts + shift, is_keyframe
                packet.time_base, packet.stream = stream.time_base, copy
                output.mux(packet)
    return path


def paste(canvas: Pixels, picture: Pixels, x: int, y: int, side: int) -> Pixels:
    """A copy of the canvas with the picture as a square at (x, y), cut off at the right edge."""
    pasted = canvas.copy()
    area = pasted[y : y + side, x : x + side]
    scaled = cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA)
    area[:] = scaled[: area.shape[0], : area.shape[1]]
    return pasted


def talking_face(path: Path, margin: float = 1.0) -> Iterator[Pixels]:
    """A clip over and over, cut to the face from brows to chin, times `margin`."""
    frames = list(pictures(path))
    square = detect_faces(frames[0])[0].square._replace(angle=0.0).scaled(margin)
    return cycle([square.crop(frame, round(square.size)) for frame in frames])


def detail_kept(before: Pixels, after: Pixels, x: int, y: int, side: int) -> float:
    """How much of a square's fine structure is still there: 1 if untouched, 0 if gone."""
    fine = []
    for picture in before, after:
        gray = picture[y : y + side, x : x + side].mean(axis=2, dtype=np.float32)
        fine.append(gray - cv2.GaussianBlur(gray, (0, 0), side / 16))
    return float((fine[0] * fine[1]).sum() / (fine[0] ** 2).sum())
