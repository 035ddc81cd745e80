"""Synthetic dialogues, composed from the real sentences of two people who never met."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from signloom.core.arrays import Floats, Keypoints
from signloom.core.records import Cue
from signloom.core.skeleton import BODY, SIGNING
from signloom.core.time import FPS, Span, to_frame

Listening = Literal["frozen", "resting", "fidgeting"]
_WRISTS = SIGNING.indices(BODY, "LEFT_WRIST", "RIGHT_WRIST")
_SHOULDERS = SIGNING.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")
_SIDE = 480


class SignedSentence(NamedTuple):
    keypoints: Keypoints
    text: str


@dataclass(frozen=True)
class Dialogue:
    people: list[Keypoints]
    """The one on the left, then the one on the right."""
    cues: list[Cue]
    """At the times when they are signed."""
    signers: list[int]
    """For each cue, who signs it."""


def compose(
    sentences: Sequence[Iterator[SignedSentence]],
    turns: Sequence[int],
    listening: Listening,
    rng: np.random.Generator,
) -> Dialogue:
    """Two people take turns of so many sentences. A turn starts up to 0.3 s early or 0.8 s late."""
    placed: list[list[tuple[int, Keypoints]]] = [[], []]
    cues, signers, frame = [], [], 3 * FPS
    for number, count in enumerate(turns):
        person = number % 2
        for _ in range(count):
            keypoints, text = next(sentences[person])
            placed[person].append((frame, _seated(keypoints.to(SIGNING), person)))
            cues.append(Cue(*Span.from_frames(frame, frame + len(keypoints)), text))
            signers.append(person)
            frame += len(keypoints)
        frame += to_frame(rng.uniform(-0.3, 0.8))
    return Dialogue([_person(own, frame + FPS, listening, rng) for own in placed], cues, signers)


def _seated(keypoints: Keypoints, seat: int) -> Keypoints:
    """In the middle of one half of the picture, with shoulders 140 pixels wide."""
    seen = keypoints.confidence[:, _SHOULDERS].all(axis=1)
    left, right = np.median(keypoints.points[seen][:, _SHOULDERS], axis=0)
    points = (keypoints.points - (left + right) / 2) * (140 / np.linalg.norm(left - right))
    points = np.asarray(np.add(points, ((seat + 0.5) * _SIDE, 200)), np.float32)
    return Keypoints(points, keypoints.confidence, SIGNING, 2 * _SIDE, _SIDE)


def _person(
    placed: list[tuple[int, Keypoints]], frames: int, listening: Listening, rng: np.random.Generator
) -> Keypoints:
    signed = np.concatenate([np.arange(first, first + len(one)) for first, one in placed])
    points = np.concatenate([one.points for _, one in placed])
    confidence = np.concatenate([one.confidence for _, one in placed])
    latest = np.maximum(signed.searchsorted(np.arange(frames), "right") - 1, 0)
    whole, trust = points[latest], confidence[latest]
    if listening != "frozen":
        clear = confidence[:, _WRISTS].min(axis=1) > 0.5
        lowest = (points[:, _WRISTS, 1].min(axis=1) * clear).argmax()
        later = signed[np.minimum(signed.searchsorted(np.arange(frames)), len(signed) - 1)]
        away = np.minimum(abs(np.arange(frames) - signed[latest]), abs(later - np.arange(frames)))
        rest = np.repeat(points[lowest][None], frames, axis=0)
        if listening == "fidgeting":
            _fidget(rest, points, (confidence > 0) & (confidence[lowest] > 0), rng)
        # The hands take 0.4 s to sink, and as long to rise to the next turn's first frame.
        nearest = np.where(later - np.arange(frames) == away, signed.searchsorted(later), latest)
        both = (confidence[nearest] > 0) & (confidence[lowest] > 0)
        sunk = np.where(both, np.minimum(away / 10, 1)[:, None], (away > 0)[:, None])[..., None]
        whole = points[nearest] + sunk * (rest - points[nearest])
        trust = np.where(away[:, None] > 0, confidence[lowest], confidence[nearest])
    listens = ~np.isin(np.arange(frames), signed)
    whole[listens] += rng.normal(0, 0.5, whole[listens].shape)
    return replace(placed[0][1], points=whole.astype(np.float32), confidence=trust)


def _fidget(rest: Floats, signing: Floats, known: np.ndarray, rng: np.random.Generator) -> None:
    """About every 6 s, the hands go up for 1 to 2 s and make signs at half speed."""
    frame = 0
    while (frame := frame + to_frame(rng.uniform(2, 7))) < len(rest) - 2 * FPS:
        length = to_frame(rng.uniform(1, 2))
        rows = rng.integers(len(signing) - length // 2) + np.arange(length) // 2
        share = np.sin(np.linspace(0, np.pi, length))[:, None, None] * known[rows][..., None]
        rest[frame : frame + length] += share * (signing[rows] - rest[frame : frame + length])
        frame += length
