"""Small synthetic sources that need no tracker."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from signloom.core.records import Cue
from signloom.core.skeleton import SIGNING
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt


def write_talk(path, *sentences):
    """A `.pose` file of the sentences, with subtitles beside it."""
    keypoints, spans = perform([(1.0, text.lower().strip(".").split()) for text in sentences])
    write_pose(path, [keypoints])
    write_vtt(path.with_suffix(".vtt"), [Cue(*s, t) for s, t in zip(spans, sentences, strict=True)])
    return path


def swaying_take(words, seed):
    """A performance in which each part of the body also drifts a little, as in one real take."""
    keypoints, rng = perform([(0.3, words)])[0], np.random.default_rng(seed)
    for part in SIGNING.components.values():
        steps = rng.normal(0, 12, (len(keypoints), 1, 2))
        keypoints.points[:, part] += gaussian_filter1d(steps, 2, axis=0)
    return keypoints


def write_word(path, word, pause=0.3):
    write_pose(path, [perform([(pause, [word])])[0]])
    return path
