"""A synthetic signer who raises and waves the hands during given spans, and rests otherwise."""

import numpy as np

from signloom.core.arrays import Keypoints
from signloom.core.records import Cue
from signloom.core.skeleton import BODY, LEFT_HAND, RIGHT_HAND, SIGNING
from signloom.core.time import FPS, to_frame


def signer(spans, duration, start=0.0):
    rng = np.random.default_rng(0)
    times = np.arange(to_frame(duration)) / FPS
    raised = np.zeros(len(times))
    for first, last in (getattr(span, "span", span) for span in spans):
        raised += np.clip(np.minimum(times - first, last - times) / 0.3, 0, 1)
    points = np.zeros((len(times), len(SIGNING), 2), np.float32)
    body = SIGNING.indices(BODY, "NOSE", "LEFT_SHOULDER", "RIGHT_SHOULDER")
    points[:, body] = (200, 100), (250, 150), (150, 150)
    confidence = np.zeros(points.shape[:2], np.float32)
    confidence[:, body] = 1
    for side, hand, x in (("LEFT", LEFT_HAND, 240), ("RIGHT", RIGHT_HAND, 160)):
        wave = np.stack([25 * np.sin(9 * times), 10 * np.cos(7 * times) - 130], axis=1)
        wrist = (x, 310) + raised[:, None] * wave + rng.normal(0, 0.2, wave.shape)
        for where in (SIGNING.indices(BODY, f"{side}_WRIST"), SIGNING.components[hand]):
            points[:, where], confidence[:, where] = wrist[:, None], 1
        points[:, SIGNING.components[hand]] += rng.normal(0, 8, (21, 2))
    return Keypoints(points, confidence, SIGNING, 400, 400, start=start)


def programme(count=24, seed=0, start=10.0):
    """True cues with rests of 1 to 6 s between them."""
    rng, cues = np.random.default_rng(seed), []
    for number in range(count):
        end = start + round(rng.uniform(2, 7), 1)
        cues.append(Cue(round(start, 1), round(end, 1), f"Sentence {number}."))
        start = end + rng.uniform(1, 6)
    return cues


def moved(cues, seconds):
    return [Cue(*cue.span.shifted(seconds), cue.text) for cue in cues]


def hits(truth, found):
    return np.mean([a.span.iou(b.span) >= 0.5 for a, b in zip(truth, found, strict=True)])
