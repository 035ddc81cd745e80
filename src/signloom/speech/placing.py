"""Finding cues in the speech by fitting each one's phones to it, with no recogniser.

Any text fits somewhere. So each cue is given over a minute to choose from, and is believed only
where its neighbours choose the same lag, and the whole only if other cues' texts fit worse there.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import median

from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.speech.fitting import WINDOW, Fit, PhoneStates, SoundWindow, script_of
from signloom.speech.matching import Match, steady_matches
from signloom.speech.phones import FRAME_RATE, Scores

FEWEST_CUES = 12
_LENGTHS = range(14, 600)
"""The usable lengths of scripts: a shorter one fits anywhere, and a longer one in no window."""
_GROUP, _GROUP_SECONDS = 8, 40.0
_AGREE = 1.6
"""Seconds between lags that count as one; those of live subtitles scatter so much."""
_STRETCHED = 0.5
_TO_GO_ON, _TO_JUMP = 3 / 8, 5 / 8
_MOST_SCANS = 30
"""How often the whole sound is searched, before the rest is left to the recogniser."""
_SECOND_CHOICE = 0.5
"""The share of a cue that fits as well elsewhere: too little for it to leave its neighbours."""
_TRIALS, _DECOYS = 16, 5


@dataclass(frozen=True)
class CueScript:
    """A cue with its place in the file, its spoken words and their phone states."""

    index: int
    cue: Cue
    words: list[str]
    script: PhoneStates


@dataclass(frozen=True)
class _GroupFit:
    """Where a group of cues fits in one window, and the lag that most of them agree on."""

    fits: list[tuple[CueScript, Fit, bool]]
    """Each with whether it is clearly the cue's first choice."""
    lag: float
    agreeing: int


def usable_scripts(cues: Sequence[Cue], texts: Sequence[list[str]]) -> list[CueScript]:
    """The cues that are neither too short nor too long to fit, in order of time."""
    lines = [CueScript(n, cue, texts[n], script_of(texts[n])) for n, cue in enumerate(cues)]
    return sorted((one for one in lines if len(one.script) in _LENGTHS), key=lambda o: o.cue.start)


def place_cues(cues: Sequence[Cue], texts: Sequence[list[str]], scores: Scores) -> list[Match]:
    """The cues that surely fit the speech. A match's words are spread evenly between its ends."""
    lines = usable_scripts(cues, texts)
    fits = [fit for look in _follow(lines, scores) for fit in look.fits]
    usual = median([fit.score for _, fit, clear in fits if clear] or [0])
    if usual <= 0:
        return []
    found = {
        _match(line, fit, min(fit.score / usual, 1 if clear else _SECOND_CHOICE))
        for line, fit, clear in fits
        if fit.score > 0.4 * usual
    }
    matches = steady_matches(sorted(found, key=lambda m: (m.time, m.cue, m.start, m.share)))
    sure = [match for match in matches if match.share > _SECOND_CHOICE]
    if len(sure) < max(len(lines) / 3, FEWEST_CUES * 2 / 3):
        return []
    return matches if _beat_decoys(matches, lines, scores) else []


def _follow(lines: list[CueScript], scores: Scores) -> Iterator[_GroupFit]:
    """Fit each group of cues at the last group's lag or, failing that, wherever its cues agree."""
    lag, scans = 0.0, 0
    behind: list[list[CueScript]] = []
    for group in _groups(lines):
        yield (look := _fit_group(group, scores, lag))
        goes_on = abs(look.lag - lag) <= 2 * _AGREE and look.agreeing >= _TO_GO_ON * len(group)
        if not (goes_on or _is_sure(look, group)):
            further = (_fit_group(group, scores, one) for one in _other_lags(group, scores, lag))
            scans += len(group) >= 3
            wanted = further if len(group) >= 3 and scans <= _MOST_SCANS else ()
            if not (found := next((one for one in wanted if _is_sure(one, group)), None)):
                behind.append(group)
                continue
            yield (look := _fit_group(group, scores, found.lag))
        if not goes_on:
            # The jump may lie in an earlier group.
            yield from (_fit_group(earlier, scores, look.lag) for earlier in behind)
        lag, behind = look.lag, [group]


def _is_sure(look: _GroupFit, group: list[CueScript]) -> bool:
    return look.agreeing >= max(3, _TO_JUMP * len(group))


def _groups(lines: list[CueScript]) -> Iterator[list[CueScript]]:
    group: list[CueScript] = []
    for line in lines:
        if group and (len(group) == _GROUP or line.cue.end - group[0].cue.start > _GROUP_SECONDS):
            yield group
            group = []
        group.append(line)
    yield from [group] if group else []


def _middle(group: list[CueScript]) -> float:
    return (group[0].cue.start + min(group[-1].cue.end, group[0].cue.start + _GROUP_SECONDS)) / 2


def _other_lags(group: list[CueScript], scores: Scores, lag: float) -> list[float]:
    """Lags whose windows together cover the whole sound for a group, the nearest first."""
    middle = _middle(group)
    step = WINDOW - 2 * (middle - group[0].cue.start) - 2 * _AGREE
    count = int(max(len(scores) / FRAME_RATE - WINDOW, 0) / step)
    lags = [WINDOW / 2 + step * n - middle for n in range(count + 2)]
    return sorted(lags, key=lambda other: abs(other - lag))


def _fit_group(group: list[CueScript], scores: Scores, lag: float) -> _GroupFit:
    start = min(_middle(group) + lag - WINDOW / 2, len(scores) / FRAME_RATE - WINDOW)
    window = SoundWindow(scores, start)
    paths = [window.paths(line.script) for line in group]
    firsts = [window.best(line.script, own) for line, own in zip(group, paths, strict=True)]
    lags = [fit.start - line.cue.start for line, fit in zip(group, firsts, strict=True)]
    shared = max(([b for b in lags if abs(a - b) <= _AGREE] for a in lags), key=len)
    lag = median(shared) if len(shared) > 1 else lag
    fits = []
    for line, own, first in zip(group, paths, firsts, strict=True):
        due = line.cue.start + lag
        # In noise, a first word may be taken from the cue before, across the pause between them.
        extra = first.end - first.start - line.cue.span.duration
        clear = min(extra, due - first.start) < _STRETCHED
        if abs(first.start - due) <= _AGREE:
            fits.append((line, first, clear))
        else:
            second = window.best(line.script, own, Span(due - _AGREE, due + _AGREE))
            fits += [
                (line, first, clear and second.score < 0.7 * first.score),
                (line, second, False),
            ]
    return _GroupFit(fits, median(shared), len(shared))


def _match(line: CueScript, fit: Fit, share: float) -> Match:
    each = (fit.end - fit.start) / len(line.words)
    words = tuple(
        Cue(fit.start + each * n, fit.start + each * (n + 1), word)
        for n, word in enumerate(line.words)
    )
    return Match(line.index, line.cue.start, words, share, fit.start, fit.end)


def _beat_decoys(matches: list[Match], lines: list[CueScript], scores: Scores) -> bool:
    """Whether most of some cues fit their speech better than other texts of their length do."""
    scripts = {line.index: line.script for line in lines}
    different = list(dict.fromkeys(scripts.values()))
    if len(different) <= _DECOYS:
        return False
    tried, wins = matches[:: max(1, len(matches) // _TRIALS)], 0
    for match in tried:
        own = scripts[match.cue]
        alike = sorted(different, key=lambda script: abs(len(script) - len(own)))
        decoys = islice((script for script in alike if script != own), _DECOYS)
        window = SoundWindow(scores, match.start - 0.5, match.end - match.start + 1)
        ours, *theirs = (window.best(s, window.paths(s)).score for s in (own, *decoys))
        wins += ours > max(theirs)
    return wins >= 0.7 * len(tried)
