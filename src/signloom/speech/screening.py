"""A quick test of whether a text could be what is spoken at all.

In noise, no single cue fits clearly best where it is said. But a run of cues, taken together,
still fits far better at one lag than it does at any lag once its texts are shuffled.
"""

from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.speech.fitting import WINDOW, SoundWindow
from signloom.speech.phones import FRAME_RATE, NAT, Scores, quiet_share
from signloom.speech.placing import FEWEST_CUES, CueScript, usable_scripts

_FEWEST_SECONDS = 90.0
_LEAST_QUIET = 0.12
"""With fewer pauses than this, other voices may fill them, and the test misses some texts."""
_RUN_CUES, _RUN_SECONDS = 24, 150.0
_RUNS = 4
"""How many runs are tried in the length of the text or of the sound, whichever is shorter."""
_SHUFFLES, _DEVIATIONS = 60, 3.0
_STEP = 0.5
_SCATTER = 2
"""Steps by which a cue's lag may differ from its run's."""
_OVERLAP = 10.0


def may_be_spoken(cues: Sequence[Cue], texts: Sequence[list[str]], scores: Scores) -> bool:
    """False only if there are enough cues and clear sound to tell, and nothing links the two."""
    lines, seconds = usable_scripts(cues, texts), len(scores) / FRAME_RATE
    usable = sum(len(line.words) for line in lines)
    if len(lines) < _RUN_CUES or 2 * usable < sum(map(len, texts)):
        return True
    if seconds < _FEWEST_SECONDS or quiet_share(scores) < _LEAST_QUIET:
        return True
    runs = list(_runs(lines, seconds))
    if median(len({line.script for line in run}) for run in runs) < FEWEST_CUES:
        return True
    trials = [(run, Span(0, seconds)) for run in runs]
    # Most subtitles are near their speech, which spares them a search of a long sound.
    near = Span(runs[0][0].cue.start, runs[0][-1].cue.start).padded(2 * _OVERLAP)
    if near.end < seconds / 2:
        trials.insert(0, (runs[0], near))
    return any(_beats_shuffles(run, _fits_by_time(run, scores, span)) for run, span in trials)


def _runs(lines: list[CueScript], seconds: float) -> Iterator[list[CueScript]]:
    """Runs of cues from all over the text. Either it or the sound may be an excerpt."""
    in_sound = len(lines) * seconds / max(lines[-1].cue.start - lines[0].cue.start, seconds)
    spare, step = len(lines) - _RUN_CUES, max(0.75 * _RUN_CUES, in_sound / _RUNS)
    for first in np.linspace(0, spare, int(np.ceil(spare / step)) + 1, dtype=int):
        latest = lines[first].cue.start + _RUN_SECONDS
        yield [line for line in lines[first : first + _RUN_CUES] if line.cue.start <= latest]


def _fits_by_time(run: list[CueScript], scores: Scores, span: Span) -> Floats:
    """How well each cue fits if it starts near each step of a span, in standard deviations."""
    fits = np.full((len(run), int(span.duration / _STEP) + 2), -NAT, np.float32)
    for at in np.arange(span.start, span.end - _OVERLAP, WINDOW - _OVERLAP).tolist():
        window = SoundWindow(scores, at, span.end - at)
        for row, line in zip(fits, run, strict=True):
            starts, totals = window.starts_and_totals(window.paths(line.script))
            steps = ((starts - span.start) / _STEP).astype(int)
            np.maximum.at(row, steps, (totals / len(line.script)).astype(np.float32))
    padded = np.pad(fits, ((0, 0), (_SCATTER, _SCATTER)), "edge")
    fits = np.lib.stride_tricks.sliding_window_view(padded, 2 * _SCATTER + 1, axis=1).max(axis=2)
    # Any text fits clear speech better than a pause, and some texts fit everything better.
    fits -= fits.mean(axis=0)
    fits -= fits.mean(axis=1, keepdims=True)
    return np.asarray(fits / (fits.std(axis=1, keepdims=True) + 1e-6))


def _beats_shuffles(run: list[CueScript], fits: Floats) -> bool:
    """Whether the run's sum of fits at its best lag stands out from those of shuffled runs."""
    steps = [round((line.cue.start - run[0].cue.start) / _STEP) for line in run]
    padded, lags = np.pad(fits, ((0, 0), (steps[-1], steps[-1]))), fits.shape[1] + steps[-1]
    rng = np.random.default_rng(0)
    orders = np.array([range(len(run)), *(rng.permutation(len(run)) for _ in range(_SHUFFLES))])
    totals = sum(padded[orders[:, n], step : step + lags] for n, step in enumerate(steps))
    own, *shuffled = np.max(totals, axis=1)
    return bool(own > np.mean(shuffled) + _DEVIATIONS * np.std(shuffled))
