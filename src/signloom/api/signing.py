"""What the aligners and the translator read from a single file."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from signloom.core.arrays import Features
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import Reporter
from signloom.core.skeleton import SIGNING
from signloom.pipeline.keypoints import stream_keypoints
from signloom.signs.boundaries import Motion, measure_motion, merge_motions

if TYPE_CHECKING:
    from signloom.runtime.checkpoint import Checkpoint
    from signloom.signs.encoder import Encoder
    from signloom.signs.sequences import FeatureSpec, Timeline


def read_signing(
    video: Path, encoder: "Encoder | None", workers: int | None, reporter: Reporter
) -> tuple[Motion, list[Features]]:
    """The signer's motion and, with an encoder, features. No keypoints are held on to."""
    motions, features = [], []
    for pieces in stream_keypoints([video], SIGNING, workers, reporter):
        for piece in pieces:
            motions.append(measure_motion(piece))
            features += [encoder.features(piece)] if encoder else []
    motion = merge_motions(motions)
    if not motion.seen.any():
        raise InputError(video, "never shows both shoulders of a signer")
    if not (motion.activity > 0.5).any():
        raise InputError(video, "shows no signing: the hands never move")
    return motion, features


def read_for_model(
    video: Path,
    checkpoint: "Checkpoint",
    features: PathLike | None,
    workers: int | None,
    reporter: Reporter,
) -> "tuple[Timeline, Motion | None]":
    """The features that a model reads, and the motion if the video had to be tracked for them."""
    from signloom.signs.sequences import OWN_FEATURES, FeatureSpec, Timeline, kept_encoder

    spec = FeatureSpec.of(checkpoint)
    if spec.name != OWN_FEATURES:
        return given_timeline(features, spec), None
    if features:
        raise UsageError("This model makes its own features; leave out --features.")
    motion, pieces = read_signing(video, kept_encoder(checkpoint), workers, reporter)
    return Timeline(joined_features(pieces, motion.span.end).during, motion.span), motion


def joined_features(pieces: Sequence[Features], end: float) -> Features:
    """An encoder's features of a video's pieces as one array, which is zero where none lies."""
    from signloom.signs.encoder import step_axis

    axis = step_axis(0.0)
    rows = np.zeros((int(end * axis.rate) + 2, pieces[0].values.shape[1]), np.float16)
    for piece in pieces:
        rows[int(piece.axis.start * axis.rate + 0.25) :][: len(piece)] = piece.values
    return Features(rows, axis, pieces[0].model)


def given_timeline(path: PathLike | None, spec: "FeatureSpec") -> "Timeline":
    """Features that another program, or `signloom features`, has made."""
    from signloom.corpus.tables.links import Link
    from signloom.datasets.features import read_features
    from signloom.signs.sequences import Timeline

    if path is None:
        raise UsageError(f"This model reads {spec.name} features: name their file with --features.")
    if not Path(path).is_file():
        raise InputError(path, "no such file")
    features = read_features(Link(Path(path), {"model": spec.name}))
    if not len(features) or features.values.shape[1] != spec.size:
        rows, size = features.values.shape
        raise InputError(path, f"holds {rows} rows of {size} values; the model reads {spec.size}")
    if not np.isfinite([features.values.min(), features.values.max()]).all():
        raise InputError(path, "holds values that are not numbers")
    return Timeline.of(features)
