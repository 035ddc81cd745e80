"""The default aligner: moves cues onto the signing, for any sign language and with no training."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from signloom.alignment.decision import choose_spans, fill_in, overlaps, separate
from signloom.alignment.evidence import MotionEvidence
from signloom.alignment.lattice import BAND, LONG_PAUSE, CuePrior, sample_spans
from signloom.alignment.offsets import rough_offsets
from signloom.alignment.records import Aligned, AlignerSettings, Anchor, Times
from signloom.alignment.steady import steady_shifts
from signloom.core.records import Cue
from signloom.core.time import USUAL_LAG, Span
from signloom.signs.boundaries import Motion, merge_motions

LONGEST_CUE = 60.0
"""A longer cue is no sentence. It keeps its length and takes the lag of its neighbours."""
_NEARLY_AS_GOOD = 0.9
"""Cues stay as they are if that promises this share of the overlap that moving them would."""
_UNSIGNED_SPEECH, _UNSIGNED_SOUND = 0.003, 20.0
"""The odds that a cue is not signed."""
_USUAL_STRETCH, _STRETCHES = 1.1, (0.9, 1.5)
"""How much longer a sentence takes to sign than to say: usually, and at least and most."""
_BETWEEN_SENTENCES = 0.15
"""Seconds of movement from one sentence to the next that belong to neither."""
_SOUND_MARKS = ("[]", "()", "♪♪", "♫♫")


def align(
    cues: Sequence[Cue],
    motion: Motion,
    *,
    fixed: Mapping[int, Span] | None = None,
    anchors: Mapping[int, Sequence[Anchor]] | None = None,
    settings: AlignerSettings | None = None,
) -> list[Aligned]:
    """Where each cue is signed, in the order given.

    `fixed` holds the spans that a person has set, and `anchors` the moments at which a cue's words
    seem to be signed. Both go by position in `cues`.
    """
    fixed, anchors, settings = fixed or {}, anchors or {}, settings or AlignerSettings()
    if not cues or not motion.activity.any():
        return [
            Aligned(fixed[i], 1.0) if i in fixed else Aligned(cue.span, 0.0, signed=False)
            for i, cue in enumerate(cues)
        ]
    order = sorted(range(len(cues)), key=lambda i: cues[i].span)
    spoken = np.array([cues[i].span for i in order], np.float64)
    spoken[:, 1] = spoken.max(axis=1)
    episode = _Episode(
        texts=[cues[i].text.strip() for i in order],
        anchors=[anchors.get(i, ()) for i in order],
        spoken=spoken,
        spans=np.array([fixed.get(i, (np.nan, np.nan)) for i in order], np.float64),
        confidence=np.array([float(i in fixed) for i in order]),
    )
    timeline = merge_motions([motion]) if motion.start else motion
    signed = episode.solve(MotionEvidence(timeline, settings.break_weight), settings)
    results = zip(episode.spans.tolist(), episode.confidence.tolist(), signed.tolist(), strict=True)
    by_position = dict(zip(order, results, strict=True))
    return [
        Aligned(Span(*span), round(confidence, 3), is_signed)
        for span, confidence, is_signed in map(by_position.__getitem__, range(len(cues)))
    ]


def shift(cues: Sequence[Cue], seconds: float = USUAL_LAG) -> list[Aligned]:
    """The paper's baselines: every cue as spoken, or later by one lag."""
    return [Aligned(cue.span.shifted(seconds)) for cue in cues]


@dataclass
class _Episode:
    """Cues in order of time. A span is NaN until its cue has been placed."""

    texts: list[str]
    anchors: list[Sequence[Anchor]]
    spoken: Times
    spans: Times
    confidence: Times

    @property
    def placed(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.spans[:, 0])

    def solve(self, evidence: MotionEvidence, settings: AlignerSettings) -> NDArray[np.bool_]:
        """Place every cue, and tell which are signed."""
        by_person = self.placed
        fixed_lags = (self.spans - self.spoken)[:, 0]
        offsets = rough_offsets(self.spoken, fixed_lags, self.anchors, evidence)
        self._keep_steady_runs(offsets, fixed_lags, evidence)
        self._place_drifting(offsets, evidence, settings)
        signed = self.placed
        kept = by_person | (self.spans == self.spoken).all(axis=1)
        if not signed.any():
            self.spans[:] = self.spoken
            return signed
        fill_in(self.spans, self.spoken, signed)
        separate(self.spans, kept)
        return signed & (by_person | self._on_signing(evidence))

    def _keep_steady_runs(
        self, offsets: Times, fixed_lags: Times, evidence: MotionEvidence
    ) -> None:
        """Place the cues that already fit, as they are or after one common shift."""
        shifts, sureness = steady_shifts(self.spoken, offsets, fixed_lags, self.anchors, evidence)
        steady = ~self.placed & ~np.isnan(shifts)
        self.spans[steady] = (self.spoken + shifts[:, None])[steady]
        self.confidence[steady] = (sureness * self._on_signing(evidence))[steady]

    def _on_signing(self, evidence: MotionEvidence) -> NDArray[np.bool_]:
        """Whether the hands move at all during each placed cue."""
        steps = evidence.step(np.nan_to_num(self.spans))
        start, end = evidence.signing[np.add(steps, (-1, 0))].T
        signed: NDArray[np.bool_] = end > start
        return signed

    def _place_drifting(
        self, offsets: Times, evidence: MotionEvidence, settings: AlignerSettings
    ) -> None:
        """Place the other cues, around those that have been placed."""
        pinned = self.placed
        lags = (self.spans - self.spoken)[:, 0]
        offsets = np.where(np.abs(lags - offsets) > BAND - 1, lags, offsets)
        cues = np.flatnonzero(self._in_reach(offsets, evidence))
        free = ~pinned[cues]
        if not free.any():
            return
        priors = self._priors(cues, offsets, evidence, settings)
        mean_lag = settings.mean_lag - offsets[cues[0]]
        found = list(sample_spans(priors, mean_lag, evidence, settings))
        steps = choose_spans(found)
        spans, shared = evidence.spans(steps), overlaps(found, steps)
        as_given = overlaps(found, evidence.step(self.spoken[cues]))
        if as_given[free].sum() >= _NEARLY_AS_GOOD * shared[free].sum() > 0:
            spans, shared = self.spoken[cues], as_given
        else:
            free &= steps[:, 1] > steps[:, 0]
        self.spans[cues[free]] = spans[free]
        self.confidence[cues[free]] = (shared[free] >= 0.5).mean(axis=1)

    def _in_reach(self, offsets: Times, evidence: MotionEvidence) -> NDArray[np.bool_]:
        """The cues that lie near the video and were not cut from it."""
        starts, ends = (self.spoken + offsets[:, None]).T
        later_starts = np.minimum.accumulate(starts[::-1])[::-1]
        possible = (ends - starts <= LONGEST_CUE) & (starts <= later_starts + BAND / 2)
        near = (starts > -BAND) & (starts < evidence.duration + BAND)
        reach: NDArray[np.bool_] = near & (possible | self.placed)
        return reach

    def _priors(
        self,
        cues: NDArray[np.intp],
        offsets: Times,
        evidence: MotionEvidence,
        settings: AlignerSettings,
    ) -> list[CuePrior]:
        spoken, offsets = self.spoken[cues], offsets[cues]
        pauses = spoken[:, 0] - np.roll(spoken[:, 1], 1)
        jumps = offsets - np.roll(offsets, 1)
        centres = evidence.step(spoken[:, 0] + offsets).tolist()
        durations = _expected_durations(spoken, [self.texts[cue] for cue in cues], settings)
        starts = evidence.signing[centres]
        durations *= _stretch(durations[:-1], np.diff(starts), pauses[1:] + abs(jumps[1:]))
        pins, placed = evidence.step(np.nan_to_num(self.spans)).tolist(), self.placed
        return [
            CuePrior(
                centre=centres[number],
                duration=min(durations[number], LONGEST_CUE),
                unsigned=_UNSIGNED_SOUND if _is_sound(self.texts[cue]) else _UNSIGNED_SPEECH,
                pause=float(pauses[number] + jumps[number]),
                jumped=bool(jumps[number]),
                anchors=self.anchors[cue],
                pinned=tuple(pins[cue]) if placed[cue] else None,
            )
            for number, cue in enumerate(cues.tolist())
        ]


def _expected_durations(spoken: Times, texts: list[str], settings: AlignerSettings) -> Times:
    """The length of each cue as spoken, drawn towards what its text would take to say."""
    by_speech = np.log(np.maximum(spoken[:, 1] - spoken[:, 0], 0.3))
    # Signing time grows more slowly than the text; the episode itself gives the rate.
    by_text = 0.6 * np.log([len(text) + 1 for text in texts])
    by_text += np.mean(by_speech - by_text)
    return np.asarray(np.exp(by_speech + settings.text_share * (by_text - by_speech)))


def _stretch(durations: Times, signing: Times, pauses: Times) -> float:
    """How much longer this signer takes than the speaker, from the signing between cues' starts."""
    close = pauses <= LONG_PAUSE
    signed, spoken = (signing[close] - _BETWEEN_SENTENCES).sum(), durations[close].sum()
    # Twenty seconds at the usual ratio steady the estimate for a short recording.
    return float(np.clip((signed + 20 * _USUAL_STRETCH) / (spoken + 20), *_STRETCHES))


def _is_sound(text: str) -> bool:
    """Whether a cue only describes a sound, as [MUSIC] does."""
    return not text or text[0] + text[-1] in _SOUND_MARKS
