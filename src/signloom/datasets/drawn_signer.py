"""A synthetic signer: invented signs as keypoints, and a drawing of them."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Keypoints, Pixels
from signloom.core.skeleton import BODY, LEFT_HAND, RIGHT_HAND, SIGNING
from signloom.core.time import FPS, Span, to_frame

WIDTH, HEIGHT = 480, 360
Colour = tuple[int, int, int]
Numbers = NDArray[np.float64]

# Places are x + iy in shoulder widths from the nose. The signer's right is the picture's left.
_NOSE, _SHOULDER_WIDTH = 240 + 95j, 120
_HEAD_AND_TRUNK = {
    "EYE": 0.11 - 0.1j,
    "EAR": 0.28 - 0.04j,
    "SHOULDER": 0.5 + 0.6j,
    "HIP": 0.36 + 2.15j,
}
# A hand's state: the wrist's x and y, the way that it points, and how bent each finger is.
_AT_REST = np.array([-0.45, 2.05, np.pi / 2, *[0.4] * 5])
_SIGN_FRAMES, _JOIN_FRAMES, _RISE_FRAMES = 12, 4, 8
_SKIN, _INK, _PAPER = (235, 190, 155), (45, 50, 65), (226, 232, 240)


def perform(phrases: Sequence[tuple[float, Sequence[str]]]) -> tuple[Keypoints, list[Span]]:
    """Sign each list of words after resting for so many seconds. Gives the phrases' spans too."""
    rest = np.tile(_AT_REST, (1, 2, 1))
    moves, spans = [rest], []
    for pause, words in phrases:
        moves.append(rest.repeat(to_frame(pause), axis=0))
        first = sum(map(len, moves))
        for before, after in pairwise([rest, *map(_sign, words), rest]):
            frames = _RISE_FRAMES if before is rest or after is rest else _JOIN_FRAMES
            eased = (1 - np.cos(np.linspace(0, np.pi, frames)))[:, None, None] / 2
            moves += [before[-1] + eased * (after[0] - before[-1]), after]
        spans.append(Span.from_frames(first, sum(map(len, moves))))
    return _keypoints(np.concatenate([*moves, rest.repeat(FPS // 2, axis=0)])), spans


def _sign(word: str) -> Numbers:
    """(frames, 2, state) for the right hand and the mirrored left; the same for a word always."""
    random = np.random.default_rng(zlib.crc32(word.encode()))
    time = np.linspace(0, 1, _SIGN_FRAMES)[:, None]
    centre = [*random.uniform((-0.7, 0.3), (-0.15, 1.1)), random.uniform(-2.2, -0.6)]
    turns, phases = random.choice([0.5, 1, 1.5]), random.uniform(0, 2 * np.pi, 3)
    path = centre + random.uniform(0.05, 0.25, 3) * np.sin(2 * np.pi * turns * time + phases)
    opening, closing = random.integers(0, 2, (2, 5))
    hand = np.hstack([path, opening + time * (closing - opening)])
    other = (
        hand if random.random() < 0.5 else np.tile([-0.3, 1.5, -0.3, *[0.2] * 5], (len(hand), 1))
    )
    return np.stack([hand, other], axis=1)


def _keypoints(states: Numbers) -> Keypoints:
    places = np.zeros((len(states), len(SIGNING)), complex)
    seen = np.zeros(places.shape, np.float32)

    def put(where: slice | list[int], value: complex | NDArray[np.complex128], flip: bool) -> None:
        places[:, where], seen[:, where] = (-np.conj(value) if flip else value), 1

    put(SIGNING.indices(BODY, "NOSE"), 0j, flip=False)
    for index, (side, component) in enumerate((("RIGHT", RIGHT_HAND), ("LEFT", LEFT_HAND))):
        hand = _hand(states[:, index])
        elbow = (hand[:, :1] - 0.5 + 0.6j) / 3 - 0.45 + 0.75j
        put(SIGNING.components[component], hand, flip=side == "LEFT")
        put(SIGNING.indices(BODY, f"{side}_WRIST"), hand[:, :1], flip=side == "LEFT")
        put(SIGNING.indices(BODY, f"{side}_ELBOW"), elbow, flip=side == "LEFT")
        for part, place in _HEAD_AND_TRUNK.items():
            put(SIGNING.indices(BODY, f"{side}_{part}"), place, flip=side == "RIGHT")
    pixels = _NOSE + _SHOULDER_WIDTH * places
    points = np.stack([pixels.real, pixels.imag], axis=-1).astype(np.float32)
    return Keypoints(points, seen, SIGNING, WIDTH, HEIGHT, extractor="synthetic")


def _hand(state: Numbers) -> NDArray[np.complex128]:
    wrist = state[:, :1] + 1j * state[:, 1:2]
    fingers = np.exp(1j * (state[:, 2:3] + [0.95, 0.33, 0.08, -0.16, -0.4]))
    knuckles = np.array([0.08, 0.2, 0.2, 0.19, 0.17])[:, None]
    reach = knuckles + 0.065 * np.arange(4) * (1 - 1.3 * state[:, 3:, None])
    joints: NDArray[np.complex128] = wrist + (fingers[..., None] * reach).reshape(len(state), 20)
    return np.hstack([wrist, joints])


def draw(keypoints: Keypoints, shirt: Colour) -> Iterator[Pixels]:
    """The pictures of a performance, each of which says that it is synthetic."""
    points = keypoints.points.round().astype(np.int32)

    def at(frame: int, *names: str) -> NDArray[np.int32]:
        return points[frame, SIGNING.indices(BODY, *names)]

    still = np.full((HEIGHT, WIDTH, 3), _PAPER, np.uint8)
    trunk = at(0, "LEFT_SHOULDER", "RIGHT_SHOULDER", "RIGHT_HIP", "LEFT_HIP")
    nose = tuple(at(0, "NOSE")[0].tolist())
    _stroke(still, np.array([nose, trunk[:2].mean(0)], np.int32), _SKIN, 26)
    cv2.fillPoly(still, [trunk], shirt)
    _stroke(still, np.vstack([trunk, trunk[:1]]), shirt, 24)
    cv2.ellipse(still, nose, (36, 44), 0, 0, 360, _SKIN, -1, cv2.LINE_AA)
    cv2.ellipse(still, nose, (14, 20), 0, 50, 130, _INK, 2, cv2.LINE_AA)
    for eye in at(0, "LEFT_EYE", "RIGHT_EYE"):
        cv2.circle(still, tuple(eye.tolist()), 3, _INK, -1, cv2.LINE_AA)
    cv2.putText(still, "synthetic", (12, 26), cv2.FONT_HERSHEY_SIMPLEX, 0.6, _INK, 1, cv2.LINE_AA)

    sleeve = (int(shirt[0] * 0.8), int(shirt[1] * 0.8), int(shirt[2] * 0.8))
    for frame in range(len(keypoints)):
        picture = still.copy()
        for side, component in (("LEFT", LEFT_HAND), ("RIGHT", RIGHT_HAND)):
            arm = at(frame, *(f"{side}_{joint}" for joint in ("SHOULDER", "ELBOW", "WRIST")))
            _stroke(picture, arm, sleeve, 22)
            hand = points[frame, SIGNING.components[component]]
            for colour, width in ((_INK, 9), (_SKIN, 7)):
                for finger in hand[1:].reshape(5, 4, 2):
                    _stroke(picture, np.vstack([hand[:1], finger]), colour, width)
        yield picture


def _stroke(picture: Pixels, line: NDArray[np.int32], colour: Colour, width: int) -> None:
    cv2.polylines(picture, [line], False, colour, width, cv2.LINE_AA)
