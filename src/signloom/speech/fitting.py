"""Where in a window of sound a known text fits best: forced alignment with both ends free."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.time import Span
from signloom.speech.phones import FRAME_RATE, Scores, states_of

_BITS = 12
WINDOW = ((1 << _BITS) - 1) / FRAME_RATE
"""The most seconds that are searched at once."""
_UNREACHED = -(1 << 29)
_PAUSE = -1
"""In place of a state: up to 1.3 s of any sound, since subtitles leave words out."""

PhoneStates = tuple[int, ...]


class Fit(NamedTuple):
    """Where a script fits the sound, and how well."""

    start: float
    end: float
    score: float
    """The mean score of the script's states."""


def script_of(words: Sequence[str]) -> PhoneStates:
    """The phone states of some words in order, with a pause allowed between words."""
    return tuple(state for word in words for state in (_PAUSE, *states_of(word)))[1:]


class SoundWindow:
    """A stretch of phone scores to fit scripts to: up to `WINDOW` seconds, from `start` on."""

    def __init__(self, scores: Scores, start: float, seconds: float = WINDOW) -> None:
        self._first = max(0, round(start * FRAME_RATE))
        frames = scores[self._first :][: round(min(seconds, WINDOW) * FRAME_RATE)]
        # A path's score and its first frame share one integer, so no way back has to be kept.
        self._sums = np.zeros((scores.shape[1] + 1, len(frames) + 1), np.int32)
        self._sums[:-1, 1:], self._sums[_PAUSE, 1:] = frames.T, -1
        np.cumsum(self._sums, axis=1, out=self._sums)
        self._sums <<= _BITS

    def paths(self, script: PhoneStates) -> NDArray[np.int32]:
        """For each frame, the score and start of the script's best fit that ends before it."""
        best = np.arange(self._sums.shape[1], dtype=np.int32)
        spare = best.copy()
        for state in script:
            sums = self._sums[state]
            best -= sums
            # A state lasts for 1 to 8 frames, and a pause for 0 to 63.
            for step in (1, 2, 4, 8, 16, 32) if state == _PAUSE else (1, 2, 4):
                np.maximum(best[step:], best[:-step], out=spare[step:])
                spare[:step] = best[:step]
                best, spare = spare, best
            if state == _PAUSE:
                best += sums
            else:
                np.add(best[:-1], sums[1:], out=spare[1:])
                spare[0] = _UNREACHED
                best, spare = spare, best
        return best

    def starts_and_totals(self, paths: NDArray[np.int32]) -> tuple[NDArray[Any], NDArray[Any]]:
        """For each of the paths, the second at which it begins and the sum of its scores."""
        return (self._first + paths % (1 << _BITS)) / FRAME_RATE, paths >> _BITS

    def best(self, script: PhoneStates, paths: NDArray[np.int32], near: Span | None = None) -> Fit:
        """The best of the paths, or of those that begin in a span."""
        if near:
            starts, _ = self.starts_and_totals(paths)
            paths = np.where((near.start <= starts) & (starts <= near.end), paths, _UNREACHED)
        stop = int(paths.argmax())
        score, first = divmod(int(paths[stop]), 1 << _BITS)
        start, end = (self._first + first) / FRAME_RATE, (self._first + stop) / FRAME_RATE
        return Fit(start, end, score / len(script))
