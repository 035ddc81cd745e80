"""Working out when each annotation of an ELAN file starts and ends, in milliseconds."""

from collections import defaultdict, deque
from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from signloom.formats.xml import Element

LATEST = 2**32 - 1
"""The highest time that the schema allows."""
_DEEPEST_TIER = 64


def milliseconds(text: str) -> float | None:
    """A time as written, or None. Fractions and negative times, against the schema, are read."""
    try:
        value = float(text)
    except ValueError:
        return None
    return value if abs(value) <= LATEST else None


def _slot_times(root: Element) -> dict[str, float]:
    """The time of each slot.

    One with no value lies evenly between its neighbours in its tier, or else in the file.
    """
    slots = root.findall("TIME_ORDER/TIME_SLOT")
    values = {slot.get("TIME_SLOT_ID"): slot.get("TIME_VALUE") for slot in slots}
    parsed = {slot: milliseconds(value) for slot, value in values.items() if value is not None}
    times = {slot: time for slot, time in parsed.items() if time is not None}
    if len(parsed) == len(values) or not times:
        return times
    tiers = root.findall("TIER")
    parents = {tier.get("TIER_ID"): tier.get("PARENT_REF") for tier in tiers}
    for tier in sorted(tiers, key=lambda tier: tier_depth(tier.get("TIER_ID"), parents)):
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


def tier_depth(name: str, parents: Mapping[str, str | None]) -> int:
    """How many ancestors a tier has. A circle of parents counts as very deep."""
    parent, steps = parents.get(name), 0
    while parent is not None and steps < _DEEPEST_TIER:
        parent, steps = parents.get(parent), steps + 1
    return steps


def annotation_spans(root: Element) -> dict[Element, tuple[float, float]]:
    """Each annotation's span. References share their parent's, however long the chain."""
    times = _slot_times(root)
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
