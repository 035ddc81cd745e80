"""Reading ELAN files, versions 2.7 to 3.0. Times are milliseconds, as in the file."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.formats.archives import read_unzipped
from signloom.formats.xml import parse_xml

Element = Any
EAF_SUFFIXES = (".eaf", ".eaf.gz")
_LIMIT = 128 * MEGABYTE
_LATEST = 2**32 - 1
_DEEPEST_TIER = 64


class Entry(NamedTuple):
    """An annotation."""

    id: str
    start: int
    end: int
    text: str
    parent: str | None = None
    """The annotation that this one refers to for its time."""


@dataclass(kw_only=True)
class Tier:
    name: str
    entries: list[Entry] = field(default_factory=list)
    participant: str | None = None
    annotator: str | None = None
    parent: str | None = None
    type: str = ""
    language: str | None = None
    is_association: bool = False
    """Whether each entry is a further value of one entry in the parent tier."""


class Media(NamedTuple):
    url: str
    relative_url: str | None
    mime_type: str
    origin: int
    """The time in the media file at which the annotations' clock starts."""


@dataclass(kw_only=True)
class Document:
    path: Path
    author: str
    media: list[Media]
    properties: dict[str, str]
    tiers: list[Tier]
    problems: list[InputError]
    """Annotations that have no time."""

    @property
    def stem(self) -> str:
        return eaf_stem(self.path)


def eaf_stem(path: Path) -> str:
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def read_eaf_tree(path: Path) -> Element:
    root = parse_xml(read_unzipped(path, _LIMIT), path)
    if root.tag != "ANNOTATION_DOCUMENT":
        raise InputError(path, "is XML, but not an ELAN file")
    return root


def read_eaf(path: Path) -> Document:
    return document_of(read_eaf_tree(path), path)


def document_of(root: Element, path: Path) -> Document:
    for header in root.iterfind("HEADER[@TIME_UNITS]"):
        if (units := header.get("TIME_UNITS")) != "milliseconds":
            raise InputError(path, f"counts time in {units}; only milliseconds are read")
    spans = _resolve(root, _slot_times(root))
    associations = {
        kind.get("LINGUISTIC_TYPE_ID")
        for kind in root.iterfind("LINGUISTIC_TYPE[@CONSTRAINTS='Symbolic_Association']")
    }
    problems: list[InputError] = []
    tiers = [
        Tier(
            name=tier.get("TIER_ID", ""),
            entries=_entries(tier, spans, path, problems),
            participant=tier.get("PARTICIPANT", "").strip() or None,
            annotator=tier.get("ANNOTATOR", "").strip() or None,
            parent=tier.get("PARENT_REF"),
            type=tier.get("LINGUISTIC_TYPE_REF", ""),
            language=tier.get("LANG_REF"),
            is_association=tier.get("LINGUISTIC_TYPE_REF") in associations,
        )
        for tier in root.iterfind("TIER")
    ]
    return Document(
        path=path,
        author=root.get("AUTHOR", ""),
        media=[_media(element, path) for element in root.iterfind("HEADER/MEDIA_DESCRIPTOR")],
        properties={p.get("NAME"): p.text or "" for p in root.iterfind("HEADER/PROPERTY")},
        tiers=tiers,
        problems=problems,
    )


def _media(element: Element, path: Path) -> Media:
    origin = _milliseconds(element.get("TIME_ORIGIN") or "0")
    if origin is None:
        raise InputError(path, "has a TIME_ORIGIN that is no number", element.sourceline)
    urls = (element.get("MEDIA_URL", ""), element.get("RELATIVE_MEDIA_URL"))
    return Media(*urls, element.get("MIME_TYPE", ""), round(origin))


def _milliseconds(text: str) -> float | None:
    """Other programs write fractions and negative times, which the schema forbids."""
    try:
        value = float(text)
    except ValueError:
        return None
    return value if abs(value) <= _LATEST else None


def _slot_times(root: Element) -> dict[str, float]:
    """A slot with no value lies evenly between its neighbours in its tier, or else in the file."""
    slots = root.findall("TIME_ORDER/TIME_SLOT")
    values = {slot.get("TIME_SLOT_ID"): slot.get("TIME_VALUE") for slot in slots}
    parsed = {slot: _milliseconds(value) for slot, value in values.items() if value is not None}
    times = {slot: time for slot, time in parsed.items() if time is not None}
    if len(parsed) == len(values) or not times:
        return times
    for tier in _parents_first(root):
        aligned = tier.iterfind("ANNOTATION/ALIGNABLE_ANNOTATION")
        _spread({a.get("TIME_SLOT_REF1"): a.get("TIME_SLOT_REF2") for a in aligned}, times)
    places = {slot: place for place, slot in enumerate(values)}
    known = [slot for slot in values if slot in times]
    rest = [slot for slot, value in values.items() if value is None and slot not in times]
    guesses = np.interp(
        [places[s] for s in rest], [places[s] for s in known], [times[s] for s in known]
    )
    return times | dict(zip(rest, guesses.tolist(), strict=True))


def _spread(following: dict[str, str], times: dict[str, float]) -> None:
    for first in [slot for slot in following if slot in times]:
        chain = [first, following.pop(first)]
        while chain[-1] not in times and chain[-1] in following:
            chain.append(following.pop(chain[-1]))
        if chain[-1] in times:
            step = (times[chain[-1]] - times[first]) / (len(chain) - 1)
            times.update({slot: times[first] + n * step for n, slot in enumerate(chain[1:-1], 1)})


def _parents_first(root: Element) -> list[Element]:
    parents = {tier.get("TIER_ID"): tier.get("PARENT_REF") for tier in root.iterfind("TIER")}

    def depth(tier: Element) -> int:
        name, steps = tier.get("PARENT_REF"), 0
        while name is not None and steps < _DEEPEST_TIER:
            name, steps = parents.get(name), steps + 1
        return steps

    return sorted(root.iterfind("TIER"), key=depth)


def _resolve(root: Element, times: dict[str, float]) -> dict[Element, tuple[float, float]]:
    """Each annotation's span. References share their parent's, however long the chain."""
    spans = {}
    children: defaultdict[str, defaultdict[Element, list[Element]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for tier in root.iterfind("TIER"):
        for element in tier.iterfind("ANNOTATION/*"):
            start, end = (times.get(element.get(f"TIME_SLOT_REF{n}")) for n in (1, 2))
            if element.tag == "REF_ANNOTATION":
                children[element.get("ANNOTATION_REF")][tier].append(element)
            elif start is not None and end is not None:
                spans[element] = (start, end)
    waiting = deque(spans)
    while waiting:
        parent = waiting.popleft()
        start, end = spans[parent]
        for siblings in children.pop(parent.get("ANNOTATION_ID"), {}).values():
            step = (end - start) / len(siblings)
            edges = [*(start + n * step for n in range(len(siblings))), end]
            spans.update(zip(_in_order(siblings), pairwise(edges), strict=True))
            waiting += siblings
    return spans


def _in_order(siblings: list[Element]) -> list[Element]:
    after = {element.get("PREVIOUS_ANNOTATION"): element for element in siblings}
    ordered, previous = [], None
    while previous in after:
        ordered.append(after.pop(previous))
        previous = ordered[-1].get("ANNOTATION_ID")
    return ordered if len(ordered) == len(siblings) else siblings


def _entries(
    tier: Element, spans: dict[Element, tuple[float, float]], path: Path, problems: list[InputError]
) -> list[Entry]:
    entries = []
    for element in tier.iterfind("ANNOTATION/*"):
        name = element.get("ANNOTATION_ID", "")
        if element in spans:
            start, end = map(round, spans[element])
            text = (element.findtext("ANNOTATION_VALUE") or "").strip()
            entries.append(Entry(name, start, end, text, element.get("ANNOTATION_REF")))
        else:
            cause = (
                f"the annotation {name} on the tier {tier.get('TIER_ID')} refers to a time slot or"
                " parent that is missing or malformed"
            )
            problems.append(InputError(path, cause, element.sourceline))
    return sorted(entries, key=lambda entry: entry.start)
