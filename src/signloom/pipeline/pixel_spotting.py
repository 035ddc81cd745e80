"""The paper's dictionary spotter: I3D features of the pictures, in place of the sign encoder's."""

from pathlib import Path

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.box import Box
from signloom.core.errors import InputError, UsageError
from signloom.core.progress import Reporter
from signloom.pipeline.keypoints import keypoints_of, keypoints_of_many
from signloom.pipeline.settings import BuildSettings
from signloom.pipeline.spotters import Signing
from signloom.recognition.dictionary_files import dictionary_files
from signloom.recognition.i3d_features import WINDOW, I3DFeatures
from signloom.recognition.reading import Clip, read_clip, windows
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.dictionary import Dictionary
from signloom.signs.pooling import unit
from signloom.sources.discovery import kind_of
from signloom.spotting.evidence import Lookup

_SPEEDS = (1, 2, 3)


def read_with_i3d(
    video: Path, settings: BuildSettings, workers: int | None, reporter: Reporter
) -> tuple[Signing, Lookup]:
    """The video, and the dictionary's clips. Each is tracked first, to crop it to its signer."""
    if settings.encoder is None or settings.dictionary is None:
        raise UsageError("An I3D spots only the words of a dictionary: give --dictionary DIR.")
    network = I3DFeatures(load_checkpoint(settings.encoder), workers or 1)
    files = dictionary_files(settings.dictionary)
    for path in (video, *(path for _, path in files)):
        if kind_of(path) == "keypoints":
            raise InputError(path, "holds only keypoints, and an I3D reads pictures")
    labels, vectors = [], []
    tracked = keypoints_of_many([path for _, path in files], workers, reporter)
    for (label, path), found in zip(files, tracked, strict=True):
        if isinstance(found, InputError):
            reporter.note(f"Left out of the dictionary: {found}")
        else:
            labels.append(label)
            vectors.append(_embed(network, path, found.box()))
    if not labels:
        raise InputError(settings.dictionary, "has no clip in which someone signs")
    keypoints = keypoints_of(video, workers, reporter)
    features = network.features(video, box=keypoints.box())
    words = Dictionary.of(labels, np.stack(vectors), features.model)
    return Signing(features, keypoints.during, keypoints.span), Lookup(words, words.vectors[:0])


def _embed(network: I3DFeatures, path: Path, box: Box) -> Floats:
    """The mean over several frame rates, since signs in a dictionary are slow."""
    frames = list(read_clip(Clip(path, None, box), network.reading, raft=network.raft))
    means = [
        np.mean([network.of_window(w) for _, w in windows(iter(frames[::n]), WINDOW, WINDOW)], 0)
        for n in _SPEEDS
    ]
    return unit(np.mean(means, axis=0))
