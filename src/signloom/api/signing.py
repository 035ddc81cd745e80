"""What the aligners and the translator read from a single file."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from signloom.core.arrays import Features
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import Reporter
from signloom.core.time import Span
from signloom.data.conversation import Conversation
from signloom.data.track_reader import TrackReader
from signloom.pipeline.lone_files import open_tracks
from signloom.signs.boundaries import Motion

if TYPE_CHECKING:
    from signloom.runtime.checkpoint import Checkpoint
    from signloom.signs.sequences import FeatureSpec, Timeline


def conversation_in(tracks: Sequence[TrackReader], video: Path) -> Conversation:
    """The signers of a video, with their motion measured. One that shows no signing is refused."""
    conversation = Conversation(tracks)
    motion = conversation.motion
    if not motion.seen.any():
        raise InputError(video, "never shows both shoulders of a signer")
    if not (motion.activity > 0.5).any():
        raise InputError(video, "shows no signing: the hands never move")
    return conversation


def read_motion(video: Path, workers: int | None, reporter: Reporter) -> Motion:
    """The motion of whoever signs in a file that has yet to be tracked."""
    with open_tracks(video, workers=workers, reporter=reporter) as tracks:
        return conversation_in(tracks, video).motion


def read_for_model(
    video: Path,
    checkpoint: "Checkpoint",
    features: PathLike | None,
    workers: int | None,
    reporter: Reporter,
    corpus: PathLike | None = None,
) -> "tuple[Timeline, Motion | None]":
    """The features that a model reads, and the motion if the video had to be tracked for them."""
    from signloom.data.encoders import kept_encoder
    from signloom.signs.sequences import OWN_FEATURES, FeatureSpec, Timeline

    spec = FeatureSpec.of(checkpoint)
    if spec.name != OWN_FEATURES:
        return given_timeline(features, spec), None
    if features:
        raise UsageError("This model makes its own features; leave out --features.")
    encoder = kept_encoder(checkpoint)
    with open_tracks(video, corpus=corpus, workers=workers, reporter=reporter) as tracks:
        conversation = conversation_in(tracks, video)
        parts = [track.encoded(encoder).features() for track in tracks]
    if conversation.is_dialogue:
        # Later parts prevail, so each turn shows the one who has it.
        turns = zip(parts, conversation.turns, strict=True)
        parts = parts + [part.during(turn) for part, own in turns for turn in own]
    motion = conversation.motion
    return Timeline(_joined(parts, motion.span).during, motion.span), motion


def _joined(parts: Sequence[Features], span: Span) -> Features:
    """The features of a video's tracks on one time line. A row of zeros hides no other."""
    axis = replace(parts[0].axis, start=0.0)
    rows = np.zeros((int(span.end * axis.rate) + 2, parts[0].values.shape[1]), np.float16)
    for part in parts:
        own = rows[int(part.axis.start * axis.rate + 0.25) :][: len(part)]
        np.copyto(own, part.values, where=part.values.any(axis=1, keepdims=True))
    return Features(rows, axis, parts[0].model)


def given_timeline(path: PathLike | None, spec: "FeatureSpec") -> "Timeline":
    """Features that another program, or `signloom features`, has made."""
    from signloom.corpus.tables.links import LinkedArray
    from signloom.datasets.features import read_features
    from signloom.signs.sequences import Timeline

    if path is None:
        raise UsageError(f"This model reads {spec.name} features: name their file with --features.")
    if not Path(path).is_file():
        raise InputError(path, "no such file")
    features = read_features(LinkedArray(Path(path), {"model": spec.name}))
    if not len(features) or features.values.shape[1] != spec.size:
        rows, size = features.values.shape
        raise InputError(path, f"holds {rows} rows of {size} values; the model reads {spec.size}")
    if not np.isfinite([features.values.min(), features.values.max()]).all():
        raise InputError(path, "holds values that are not numbers")
    return Timeline.of(features)
