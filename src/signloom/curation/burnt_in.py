"""Which burnt-in text is a label, and which a logo, a watermark or a programme's own captions."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from signloom.core.box import Box
from signloom.core.time import Span
from signloom.text.titles import MOST_WORDS, is_branding, plain_label, shown_label

_LEGIBLE, _LEGIBLE_CHARACTER = 0.9, 0.97
_BRIEFEST = 0.75
_LONE_CHARACTER = 2.5
"""Seconds that one character must stay, as the reader sees some in arms and furniture."""
_LONGEST_GAP = 1.5
"""Seconds for which a hand may hide a line."""
_SMALL_PRINT, _LARGE_PRINT = 0.075, 0.09
"""Heights of a line's box, which has a margin, as shares of the picture."""
_EDGE = 0.004
_FURNITURE_VIDEOS = 5
_SENTENCE_END = re.compile(r"[.!?,…。！？]$")


@dataclass(frozen=True, slots=True)
class Showing:
    """Text that stands in one place for a while."""

    text: str
    box: Box
    span: Span
    score: float
    seen: float
    """Seconds for which it stood there unchanged: print on a shirt moves, and so has few."""

    @property
    def height(self) -> float:
        return self.box.y1 - self.box.y0

    @property
    def label(self) -> str:
        return shown_label(self.text)

    def is_level_with(self, other: "Showing") -> bool:
        shared = self.box.intersection(other.box)
        return shared.y1 - shared.y0 > 0.5 * min(self.height, other.height)

    def is_in_place_of(self, other: "Showing") -> bool:
        return self.is_level_with(other) and self.box.intersection(other.box).area > 0


@dataclass(frozen=True)
class Screen:
    """What the text reader saw in one video, and the label that its name suggests."""

    lines: Sequence[Mapping[str, Any]]
    name: str | None = None


def burnt_in_labels(
    screens: Mapping[int, Screen], is_word: Callable[[str], bool]
) -> dict[int, list[Showing]]:
    """The burnt-in labels of each video, in order of time.

    All videos are judged together, since a logo gives itself away by recurring.
    """
    short = {key: _without_prose(_blocks(_showings(s.lines))) for key, s in screens.items()}
    furniture = _furniture(short, screens)
    labels = {}
    for key, showings in short.items():
        name = screens[key].name
        kept = [s for s in showings if s.label == name or s.label not in furniture]
        labels[key] = _most_prominent(s for s in kept if _is_plausible(s, kept, name, is_word))
    return labels


def _showings(lines: Iterable[Mapping[str, Any]]) -> list[Showing]:
    """Join the readings of one line across chunks, fades and passing hands."""
    joined: list[Showing] = []
    latest: dict[str, list[int]] = defaultdict(list)
    for line in sorted(lines, key=lambda line: (line["start"], line["end"], line["text"])):
        span, words = Span(line["start"], line["end"]), plain_label(line["text"])
        new = Showing(line["text"], Box(*line["box"]), span, line["score"], span.duration)
        if not words or new.score < (_LEGIBLE if len(words) > 1 else _LEGIBLE_CHARACTER):
            continue
        latest[words] = [i for i in latest[words] if span.start - joined[i].span.end < _LONGEST_GAP]
        index = next((i for i in latest[words] if joined[i].box.iou(new.box) > 0.5), None)
        if index is None:
            latest[words].append(len(joined))
            joined.append(new)
        else:
            old = joined[index]
            whole = Span(old.span.start, max(old.span.end, span.end))
            seen = old.seen + span.duration - span.overlap(old.span)
            joined[index] = replace(max(old, new, key=lambda s: s.seen), span=whole, seen=seen)
    return [s for s in joined if s.seen >= max(_BRIEFEST, 0.5 * s.span.duration)]


def _together(showings: Sequence[Showing]) -> Iterator[tuple[int, int]]:
    """The index pairs of showings that are on screen at once. They must be sorted by start."""
    for one, showing in enumerate(showings):
        for other in range(one + 1, len(showings)):
            if showings[other].span.start >= showing.span.end:
                break
            shorter = min(showing.span.duration, showings[other].span.duration)
            if showing.span.overlap(showings[other].span) > 0.5 * shorter:
                yield one, other


def _blocks(showings: Sequence[Showing]) -> list[Showing]:
    """Join words side by side, and lines one under the other, that come and go together."""
    blocks = [[index] for index in range(len(showings))]
    for one, other in _together(showings):
        if blocks[one] is not blocks[other] and _adjoin(showings[one], showings[other]):
            blocks[one].extend(blocks[other])
            for index in blocks[one]:
                blocks[index] = blocks[one]
    firsts = [block for index, block in enumerate(blocks) if index == min(block)]
    return [_as_one([showings[index] for index in sorted(block)]) for block in firsts]


def _adjoin(one: Showing, other: Showing) -> bool:
    """Whether two showings are close, alike in size and simultaneous enough to be one text."""
    low, high = sorted((one.height, other.height))
    gap = one.box.intersection(other.box)
    close = gap.x0 - gap.x1 < 0.3 * low and gap.y0 - gap.y1 < 0.1 * low
    at_once = max(abs(a - b) for a, b in zip(one.span, other.span, strict=True)) < 0.5
    whole_words = min(len(one.label), len(other.label)) > 1
    distinct = gap.area < 0.5 * min(one.box.area, other.box.area)
    return close and at_once and whole_words and distinct and high < 1.4 * low


def _as_one(block: list[Showing]) -> Showing:
    def reading_order(showing: Showing) -> tuple[float, float]:
        return min(
            s.box.y0 for s in block if s is showing or s.is_level_with(showing)
        ), showing.box.x0

    x0, y0, x1, y1 = zip(*(showing.box for showing in block), strict=True)
    text = " ".join(showing.text for showing in sorted(block, key=reading_order))
    return replace(block[0], text=text, box=Box(min(x0), min(y0), max(x1), max(y1)))


def _without_prose(showings: Sequence[Showing]) -> list[Showing]:
    """Drop brands and sentences, and a short "Yes." in a place that mostly shows sentences."""

    def is_prose(showing: Showing) -> bool:
        words = len(showing.label.split())
        return words > (MOST_WORDS - 1 if _SENTENCE_END.search(showing.text) else MOST_WORDS + 1)

    def row(showing: Showing) -> int:
        return round(showing.box.y1 * 10)

    plain = [showing for showing in showings if showing.label and not is_branding(showing.text)]
    lead: Counter[int] = Counter()
    for showing in plain:
        lead.update(
            dict.fromkeys(range(row(showing) - 1, row(showing) + 2), 2 * is_prose(showing) - 1)
        )
    return [showing for showing in plain if not is_prose(showing) and lead[row(showing)] < 0]


@dataclass
class _Company:
    """Where a text has been seen, and with what."""

    seconds: float = 0.0
    videos: set[int] = field(default_factory=set)
    others: dict[str, Showing] = field(default_factory=dict)


def _furniture(
    showings: Mapping[int, Sequence[Showing]], screens: Mapping[int, Screen]
) -> set[str]:
    """The texts that are logos or headings, not labels.

    They stay while other texts come and go in one place, or they stand in video after video.
    """
    company: dict[str, _Company] = defaultdict(_Company)
    for key, shown in showings.items():
        labels = [showing.label for showing in shown]
        for label, showing in zip(labels, shown, strict=True):
            company[label].seconds += showing.span.duration
            company[label].videos.add(key)
        for one, other in _together(shown):
            company[labels[one]].others[labels[other]] = shown[other]
            company[labels[other]].others[labels[one]] = shown[one]

    def is_furniture(text: str, own: _Company) -> bool:
        passing = [
            showing
            for label, showing in own.others.items()
            if len(label) > 1 and company[label].seconds < 0.75 * own.seconds
        ]
        names = {screens[key].name for key in own.videos} - {None, text}
        return (
            any(a is not b and a.is_in_place_of(b) for a in passing for b in passing)
            or len(names) > 2
            or len(own.videos) >= max(_FURNITURE_VIDEOS, 0.6 * len(screens))
        )

    return {text for text, own in company.items() if is_furniture(text, own)}


def _is_plausible(
    showing: Showing, others: Sequence[Showing], name: str | None, is_word: Callable[[str], bool]
) -> bool:
    """Whether a text is likely to be a label.

    It is if the file's name agrees, or if other words take its place in turn. Otherwise its size
    and position decide.
    """
    label = showing.label
    if label == name or any(_succeeds(showing, other) for other in others):
        return True
    if len(label) == 1 and showing.seen < _LONE_CHARACTER:
        return False
    x0, y0, x1, y1 = showing.box
    if showing.height < _SMALL_PRINT or min(x0, 1 - x1) < _EDGE:
        return False
    in_corner = abs(x0 + x1 - 1) > 0.55 and abs(y0 + y1 - 1) > 0.65
    if in_corner and (name or showing.height < _LARGE_PRINT) and showing.span.start < 0.5:
        return False
    from_the_start = showing.span.start < 0.5 and name is not None
    return not (in_corner or from_the_start) or (
        len(label) > 1 and all(map(is_word, label.split()))
    )


def _succeeds(one: Showing, other: Showing) -> bool:
    """Whether a different text stands in the same place at another time."""
    from rapidfuzz.fuzz import partial_ratio

    if not one.is_in_place_of(other) or one.span.overlap(other.span) > 0.5:
        return False
    return partial_ratio(one.label, other.label) < 70


def _most_prominent(showings: Iterable[Showing]) -> list[Showing]:
    """Of the texts that are on screen at once, keep the one that is largest for longest."""

    def prominence(showing: Showing) -> float:
        return showing.height * showing.seen * showing.score**8 * min(len(showing.label), 2) ** 2

    ordered = sorted(showings, key=lambda showing: showing.span)
    rivals: dict[int, set[int]] = defaultdict(set)
    for one, other in _together(ordered):
        rivals[one].add(other)
        rivals[other].add(one)
    chosen: set[int] = set()
    for index in sorted(range(len(ordered)), key=lambda index: -prominence(ordered[index])):
        if not rivals[index] & chosen:
            chosen.add(index)
    return [ordered[index] for index in sorted(chosen)]
