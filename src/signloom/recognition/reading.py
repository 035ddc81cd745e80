"""How the papers' models read a clip: which part of the picture, as what, and in which windows."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Clip, Floats, Keypoints, Pixels
from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.errors import InputError
from signloom.recognition.signing_space import around_sign

Modality = Literal["nothing", "pose", "rgb", "flow"]
Crop = Literal["sign", "signer", "picture", "centre"]
"""A square around the head and hands, during the sign's stroke alone; a square around the signer;
the whole picture, squashed; or the picture's central square."""
Combine = Literal["probabilities", "logits", "max", "hmm"]

RAFT_FILE = "raft.onnx"
POSE_POINTS = {"all": np.arange(137), "upper": np.r_[0:10, 12, 15:19, 25:137]}
"""The OpenPose points that a model reads: all, or the face, hands and body down to the hips."""

_FLOW_DETAIL = 444 / 256
_SMALLEST_FOR_FLOW = 32


@dataclass(frozen=True)
class InputSpec:
    """How a model's input is cut and scaled. It is stored with the model, which always uses it."""

    modality: Modality
    frames: int = 16
    step: int = 1
    size: int = 224
    crop: Crop = "picture"
    zoom: float = 1.0
    """The side of the part that is read, as a share of the crop's."""
    colours: Literal["rgb", "bgr"] = "rgb"
    mean: tuple[float, float, float] = (0.5, 0.5, 0.5)
    spread: tuple[float, float, float] = (0.5, 0.5, 0.5)
    points: Literal["all", "upper"] = "all"
    combine: Combine = "probabilities"
    raft: bool = False
    flow_limit: float = 20.0
    """The move that becomes 1, and beyond which flow is clipped, in 224ths of the side."""

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of one window, channels first."""
        return {
            "nothing": (1, 1),
            "pose": (3, self.frames, len(POSE_POINTS[self.points])),
            "rgb": (3, self.frames, self.size, self.size),
            "flow": (2, self.frames, self.size, self.size),
        }[self.modality]


class Augmentation(NamedTuple):
    """How one training example is zoomed, shifted, flipped and recoloured."""

    zoom: float
    shift: tuple[float, float] = (0.0, 0.0)
    flip: bool = False
    gains: tuple[float, float, float] = (1.0, 1.0, 1.0)


def read_clip(
    clip: Clip, reading: InputSpec, view: Augmentation | None = None, raft: Path | None = None
) -> Iterator[Floats]:
    """Each frame of a clip as the network takes it, channels first."""
    view = view or Augmentation(reading.zoom)
    if reading.modality == "nothing":
        return iter([np.zeros(1, np.float32)])
    if reading.crop == "sign":
        clip = around_sign(clip)
    if reading.modality == "pose":
        return iter(_poses(clip.keypoints, clip.box, reading, view) if clip.keypoints else ())
    return (as_input(one, reading, view.gains) for one in read_pictures(clip, reading, view, raft))


def read_pictures(
    clip: Clip, reading: InputSpec, view: Augmentation, raft: Path | None
) -> Iterator[NDArray[Any]]:
    """Each frame's RGB pixels or optical flow, cropped and resized, with the channels last."""
    if reading.modality == "flow":
        return _flows(clip, reading, view, raft)
    return _pictures(clip, reading.crop, view, reading.size)


def as_input(picture: NDArray[Any], reading: InputSpec, gains: Sequence[float]) -> Floats:
    """One of `read_pictures` in the network's scale, channels first. `gains` tint its colours."""
    planes = picture.transpose(2, 0, 1)
    if reading.modality == "flow":
        limit = np.float32(reading.flow_limit / 224 * reading.size)
        return np.asarray(np.clip(planes / limit, -1, 1))
    scales = (gains, reading.mean, reading.spread)
    gain, mean, spread = np.array(scales, np.float32)[..., None, None]
    planes = planes[::-1] if reading.colours == "bgr" else planes
    return np.asarray((np.minimum(planes * (gain / 255), 1, order="C") - mean) / spread)


def windows(frames: Iterable[Floats], length: int, hop: int) -> Iterator[tuple[int, Floats]]:
    """Each window with its first frame. The last ends with the clip; a short clip holds still."""
    held: deque[Floats] = deque(maxlen=length)
    first = -length
    for first, frame in enumerate(frames, start=1 - length):
        held.append(frame)
        if first >= 0 and first % hop == 0:
            yield first, np.stack(held, axis=1)
    if held and (first < 0 or first % hop):
        yield max(first, 0), np.stack([*held, *[held[-1]] * (length - len(held))], axis=1)


def _region(box: Box | None, crop: Crop, view: Augmentation, width: int, height: int) -> Floats:
    """The corners, in pixels, of what is read; they may lie outside the picture."""
    on_signer = crop in ("sign", "signer")
    box = box if box and box.area and on_signer else WHOLE_PICTURE
    low, high = np.reshape(box, (2, 2)) * (width, height)
    sides = high - low
    if crop != "picture":
        sides[:] = sides.max() if on_signer else sides.min()
    middle = (low + high) / 2 + sides * view.shift
    reach = np.maximum(sides * view.zoom / 2, 1)
    return np.array([middle - reach, middle + reach], np.float32)


def _poses(keypoints: Keypoints, box: Box | None, reading: InputSpec, view: Augmentation) -> Floats:
    from signloom.formats.openpose_skeleton import to_openpose

    size = (keypoints.width, keypoints.height)
    low, high = _region(box or keypoints.box(), reading.crop, view, *size)
    if view.flip:
        keypoints = keypoints.mirrored()
        low[0], high[0] = keypoints.width - high[0], keypoints.width - low[0]
    pose, kept = to_openpose(keypoints), POSE_POINTS[reading.points]
    confidence = pose.confidence[:, kept, None]
    points = ((pose.points[:, kept] - low) / (high - low) - reading.mean[0]) / reading.spread[0]
    points = np.where((confidence > 0) & np.isfinite(points), points, 0)
    return np.concatenate([points, confidence], axis=2, dtype=np.float32).transpose(0, 2, 1)


def _pictures(clip: Clip, crop: Crop, view: Augmentation, size: int) -> Iterator[Pixels]:
    import cv2

    from signloom.media.framing import masked_pictures

    if clip.path is None:
        return
    for whole in masked_pictures(clip.path, clip.span, clip.masks):
        height, width = whole.shape[:2]
        corners = _region(clip.box, crop, view, width, height).round().astype(int)
        (left, top), (right, bottom) = np.clip(corners, 0, (width, height))
        if right == left or bottom == top:
            raise InputError(clip.path, "the signer's box lies outside the picture")
        (x0, y0), (x1, y1) = corners
        borders = (top - y0, y1 - bottom, left - x0, x1 - right)
        part = cv2.copyMakeBorder(whole[top:bottom, left:right], *borders, cv2.BORDER_CONSTANT)
        method = cv2.INTER_AREA if min(part.shape[:2]) > 1.5 * size else cv2.INTER_LINEAR
        picture = cv2.resize(part, (size, size), interpolation=method)
        yield np.asarray(cv2.flip(picture, 1) if view.flip else picture)


def _flows(
    clip: Clip, reading: InputSpec, view: Augmentation, raft: Path | None
) -> Iterator[Floats]:
    """Each frame's optical flow in pixels, estimated on larger pictures as BOBSL does.

    The last frame has no movement.
    """
    from signloom.vision.flow import make_flow, resize_flow

    estimate, before = make_flow(raft), None
    side = max(round(reading.size * _FLOW_DETAIL), _SMALLEST_FOR_FLOW)
    for picture in _pictures(clip, reading.crop, view, side):
        if before is not None:
            yield resize_flow(estimate(before, picture), reading.size, reading.size)
        before = picture
    if before is not None:
        yield np.zeros((reading.size, reading.size, 2), np.float32)
