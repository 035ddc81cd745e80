"""Running one of the papers' models over a clip, window by window."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.recognition import hmm
from signloom.recognition.reading import RAFT_FILE, InputSpec, windows
from signloom.runtime.checkpoint import Checkpoint

KIND = "classifier"

Forward = Callable[[Floats], NDArray[Any]]
"""The network, from a batch of windows to its first output."""


def input_spec_of(checkpoint: Checkpoint) -> tuple[InputSpec, Path | None]:
    """How a model reads clips, and its RAFT network if it has one."""
    from pydantic import TypeAdapter, ValidationError

    try:
        reading = TypeAdapter(InputSpec).validate_python(checkpoint.description.input)
    except ValidationError as error:
        raise InputError(checkpoint.folder, "is damaged: its input is not described") from error
    return reading, checkpoint.file(RAFT_FILE) if reading.raft else None


def clip_scores(
    forward: Forward, frames: Iterable[Floats], reading: InputSpec, batch_size: int = 1
) -> Floats | None:
    """Each word's log probability, or None for a clip with no frames. Windows overlap by half."""
    if reading.combine == "hmm":
        likelihoods = frame_outputs(forward, frames, reading, batch_size)
        return None if likelihoods is None else _log_softmax(hmm.decode(likelihoods))
    taken = islice(frames, 0, None, reading.step)
    logits = np.array([one for _, one in _window_outputs(forward, taken, reading, batch_size)])
    if not len(logits):
        return None
    if reading.combine == "probabilities":
        return _log_softmax(np.logaddexp.reduce(_log_softmax(logits), axis=0))
    return _log_softmax(logits.max(axis=0) if reading.combine == "max" else logits.mean(axis=0))


def frame_outputs(
    forward: Forward, frames: Iterable[Floats], reading: InputSpec, batch_size: int = 1
) -> Floats | None:
    """Each frame's output, averaged over its windows, for a network with one output per frame."""
    taken = list(islice(frames, 0, None, reading.step))
    outputs: list[list[Floats]] = [[] for _ in taken]
    for first, of_window in _window_outputs(forward, taken, reading, batch_size):
        for own, output in zip(outputs[first:], of_window, strict=False):
            own.append(output)
    return np.array([np.mean(own, axis=0) for own in outputs], np.float32) if taken else None


def _window_outputs(
    forward: Forward, frames: Iterable[Floats], reading: InputSpec, batch_size: int
) -> Iterator[tuple[int, Floats]]:
    """Each window's first frame, and the network's output for it."""
    cut = windows(frames, reading.frames, max(1, reading.frames // 2))
    while batch := dict(islice(cut, batch_size)):
        yield from zip(batch, forward(np.stack([*batch.values()])), strict=True)


def _log_softmax(logits: NDArray[Any]) -> Floats:
    return np.asarray(logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True), np.float32)
