"""The tiers of an ELAN file as signs and sentences, and an account of how each was read."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from signloom.core.records import LayerKind, Metadata
from signloom.elan.kinds import Judgement, TierChoice, judge_tiers
from signloom.elan.names import named_hand
from signloom.elan.people import people_of
from signloom.elan.timelines import pairs_of, twin_entries
from signloom.formats.eaf import Document, Entry, Tier
from signloom.formats.eaf_writer import is_own_type, own_type

RESULTS_PROPERTY = "signloom results"
"""The property that lists the tiers which hold what a search found, a line each."""
PLACE_PROPERTY = "signloom place of {tier}"
"""The property that says where a tier's signer is in the picture, as the four numbers of a box."""
SOURCE_PROPERTY = "signloom source"
"""The property that names a keypoint file, which ELAN cannot play and so is not linked."""
OTHER_HAND_KEY = "other hand"
"""The key of a two-handed sign's metadata that names the second tier on which it stood."""
_KIND_NAMES = {"clip": "signs", "boundary": "sign boundaries"}
_HAND_ORDER = {"right": 0, None: 1, "left": 2}
_PEOPLE_SHOWN = 4


@dataclass(frozen=True)
class TierReading:
    """How one tier is read. With no `kind`, it gives no records."""

    kind: LayerKind | None
    person: str | None = None
    reason: str = ""
    typed: frozenset[str] | None = None
    """On a tier of a model's proposals, the entries into which a person typed a gloss."""


Readings = Mapping[str, TierReading]


@dataclass
class TierItem:
    """A sign or sentence: an entry, with what other tiers add to it."""

    entry: Entry
    meta: Metadata = field(default_factory=dict)


def read_tiers(
    document: Document,
    choice: TierChoice,
    known: Mapping[str, LayerKind] | None = None,
    *,
    were_added: bool = False,
) -> dict[str, TierReading]:
    """Read each tier that has annotations. `known` are the kinds of those that we exported.

    See `judge_tiers` for `were_added`.
    """
    tiers = [tier for tier in document.tiers if tier.entries]
    given = {name: Judgement(kind, "as exported") for name, kind in (known or {}).items()}
    for name in document.properties.get(RESULTS_PROPERTY, "").splitlines():
        given[name] = Judgement(
            None, "it holds suggestions or search results, and no labels of yours"
        )
    if choice.patterns and not were_added:
        given = {}
    judged = judge_tiers(tiers, choice, given, were_added=were_added)
    kinds = {tier.name: kind for tier in tiers if (kind := judged[tier.name].kind)}
    # Our own tiers state their person whenever the corpus knows one.
    people = {t.name: t.participant for t in tiers if t.name in given and is_own_type(t.type)}
    people |= people_of(document.tiers, {n: kind for n, kind in kinds.items() if n not in people})
    return {
        t.name: TierReading(kinds.get(t.name), people.get(t.name), judged[t.name].reason)
        for t in tiers
    }


def items_of(tiers: Sequence[Tier], readings: Readings) -> dict[str, list[TierItem]]:
    """The signs or sentences of each tier that is read as such.

    A sign that is written on two of a person's tiers stands once, under the right hand's.
    """
    items: dict[str, list[TierItem]] = {}
    hands: defaultdict[str | None, list[str]] = defaultdict(list)
    for tier in tiers:
        reading = readings.get(tier.name)
        if reading is None or reading.kind is None:
            continue
        # The spans that nobody has filled in are still a model's proposals.
        only_filled = tier.type == own_type("boundary") and reading.kind != "boundary"
        items[tier.name] = [TierItem(e) for e in tier.entries if e.text or not only_filled]
        if reading.kind == "clip":
            hands[reading.person].append(tier.name)
            for item in items[tier.name] if (hand := named_hand(tier.name)) else ():
                item.meta["hand"] = hand
    _add_associated_values(tiers, items)
    for names in hands.values():
        for pair in pairs_of(names):
            kept, merged = sorted(pair, key=lambda name: _HAND_ORDER[named_hand(name)])
            items[merged] = _merge_hands(items[kept], items[merged], merged)
    return items


def _add_associated_values(tiers: Sequence[Tier], items: dict[str, list[TierItem]]) -> None:
    by_id = {item.entry.id: item for own in items.values() for item in own}
    for tier in tiers:
        if tier.is_association and tier.name not in items:
            for entry in tier.entries:
                if entry.text and (item := by_id.get(entry.parent or "")):
                    item.meta.setdefault("tiers", {})[tier.name] = entry.text


def _merge_hands(kept: list[TierItem], merged: list[TierItem], tier: str) -> list[TierItem]:
    """Widen the `kept` signs by their twins in `merged`, and give the rest of those."""
    twins = dict(twin_entries([item.entry for item in merged], [item.entry for item in kept]))
    for place, twin in twins.items():
        item, other = kept[twin], merged[place]
        start, end = min(item.entry.start, other.entry.start), max(item.entry.end, other.entry.end)
        item.entry = item.entry._replace(start=start, end=end)
        values = other.meta.get("tiers", {}) | item.meta.get("tiers", {})
        item.meta |= {"hand": "both", OTHER_HAND_KEY: tier} | ({"tiers": values} if values else {})
    return [item for place, item in enumerate(merged) if place not in twins]


class TierAccount:
    """Says how the tiers of one or many files were read, each name once."""

    def __init__(self) -> None:
        self._people: dict[tuple[str, str], dict[str, None]] = {}
        self._unused: dict[str, str] = {}

    def add(self, tiers: Sequence[Tier], readings: Readings) -> None:
        for tier in tiers:
            if (reading := readings.get(tier.name)) is None:
                continue
            parent = readings.get(tier.parent or "")
            if reading.kind:
                what = _KIND_NAMES.get(reading.kind, f"{reading.kind}s")
                people = self._people.setdefault((tier.name, f"{what}, {reading.reason}"), {})
                people.update({reading.person: None} if reading.person else {})
            elif tier.is_association and parent and parent.kind:
                self._people.setdefault((tier.name, f"further values of {tier.parent}"), {})
            else:
                self._unused.setdefault(tier.name, reading.reason)

    def notes(self, subject: object) -> Iterator[str]:
        """`subject` is the file or folder."""
        if self._people:
            lines = [f"  {t}: {how}{_whose(list(own))}" for (t, how), own in self._people.items()]
            yield "\n".join([f"The tiers of {subject} were read as:", *lines])
        if self._unused:
            lines = [f"  {tier}: {reason}" for tier, reason in self._unused.items()]
            title = (
                f"These tiers of {subject} give no records, but go out again with `export elan`:"
            )
            remedy = "To choose the tiers yourself, give `import elan` --signs or --sentences."
            yield "\n".join([title, *lines, remedy])


def _whose(people: list[str]) -> str:
    more = f" and {len(people) - _PEOPLE_SHOWN} more" if len(people) > _PEOPLE_SHOWN else ""
    return f"; of {', '.join(people[:_PEOPLE_SHOWN])}{more}" if people else ""
