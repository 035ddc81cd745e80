"""Whose each tier of an ELAN file is.

A stated participant decides. The other tiers are grouped: by a mark that their names share, such
as `S1` or `Anna`, and by time, since one person's hands and translation go together.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from signloom.core.records import LayerKind
from signloom.elan.names import (
    is_short_id,
    named_hand,
    named_language,
    words_of,
    words_without_hand,
)
from signloom.elan.timelines import PAUSE, TierTimeline, pairs_of
from signloom.formats.eaf import Tier, parents_first

_MOSTLY = 0.7
_LEAST_TWINS, _SURE_TWINS = 0.2, 3
"""Two people may make a sign at the same time, but not for a fifth of a tier, nor three times."""
_TEXTS: tuple[LayerKind, ...] = ("clip", "sentence")


class _Tie(IntEnum):
    """Why two tiers seem to be one person's, the weakest reason first."""

    SAME_TIME = 1
    A_TWIN = 2
    NAMES = 3
    TWINS = 4


@dataclass(eq=False)
class _Participant:
    tiers: list[Tier]
    kinds: Counter[LayerKind]
    participant: str | None
    mark: str | None


def people_of(tiers: Sequence[Tier], kinds: Mapping[str, LayerKind]) -> dict[str, str | None]:
    """The person of each tier in `kinds`, by its name; None where a file's one person has none."""
    stated: dict[str | None, str | None] = {}
    for tier in parents_first(tiers):
        stated[tier.name] = tier.participant or stated.get(tier.parent)
    read = [tier for tier in tiers if tier.name in kinds]
    marks = _marks(read, kinds, {person.casefold() for person in stated.values() if person})
    spelt = {person.casefold(): person for person in stated.values() if person}
    for tier in read:
        if (mark := marks.get(tier.name)) and stated[tier.name]:
            spelt.setdefault(mark, stated[tier.name] or mark)
    person_of = {}
    for tier in read:
        mark = marks.get(tier.name)
        participant = stated[tier.name] or spelt.get(mark or "")
        person_of[tier.name] = _Participant([tier], Counter([kinds[tier.name]]), participant, mark)
    if not all(person.participant for person in person_of.values()):
        _group(read, kinds, person_of)
    people = list(dict.fromkeys(person_of.values()))
    everyone = set(spelt.values())
    if len(people) == len(everyone) == 1 and not people[0].mark:
        people[0].participant = everyone.pop()
    names = {person: person.participant or person.mark for person in people}
    if len(people) > 1:
        names = {person: name or person.tiers[0].name for person, name in names.items()}
    return {name: names[person] for name, person in person_of.items()}


def _marks(tiers: list[Tier], kinds: Mapping[str, LayerKind], stated: set[str]) -> dict[str, str]:
    """For each tier that has one, the word of its name that stands for a person."""
    having: defaultdict[str, list[LayerKind]] = defaultdict(list)
    for tier in tiers:
        for word in set(words_without_hand(tier.name)):
            having[word].append(kinds[tier.name])
    # `Anna` stands on her glosses and on her translation, but not on everybody's.
    across = {
        word
        for word, own in having.items()
        if {"clip", "sentence"} <= set(own) and len(own) < len(tiers) and not named_language(word)
    }
    across = across if len(across) > 1 else set()

    def likelihood(word: str) -> tuple[bool, ...]:
        is_id = is_short_id(word)
        return word in stated, word in across and is_id, word in across, is_id

    marks = {}
    for tier in tiers:
        words = words_without_hand(tier.name)[::-1]
        best = max(words, key=likelihood, default="")
        # A name such as `tier1` is no mark, since it marks nothing else.
        if best in stated or (any(likelihood(best)) and len(words_of(tier.name)) > 1):
            marks[tier.name] = best
    # `Tier 1`, `Tier 2` and `Tier 3` are merely numbered.
    is_numbering = len(set(marks.values())) == len(marks) > 1 and stated.isdisjoint(marks.values())
    return {} if is_numbering and len({kinds[name] for name in marks}) > 1 else marks


def _group(tiers: list[Tier], kinds: Mapping[str, LayerKind], of: dict[str, _Participant]) -> None:
    """Join the people in `of`, who start with a tier each."""

    def join(one: _Participant, other: _Participant) -> None:
        one.tiers += other.tiers
        one.kinds += other.kinds
        one.participant, one.mark = one.participant or other.participant, one.mark or other.mark
        of.update((tier.name, one) for tier in other.tiers)

    firsts: dict[object, str] = {}
    for tier in tiers:
        person = of[tier.name]
        key = person.participant or person.mark
        first = tier.parent if tier.parent in of else key and firsts.setdefault(key, tier.name)
        if first and _may_join(of[first], person, _Tie.NAMES):
            join(of[first], person)
    for tie, _, one, other in sorted(
        _ties(tiers, kinds), key=lambda found: found[:2], reverse=True
    ):
        are_alike = kinds[one] == kinds[other]
        if _may_join(of[one], of[other], tie, are_alike):
            join(of[one], of[other])
    # Signs with no translation, and a translation with no signs, complete each other.
    if len(people := list(dict.fromkeys(of.values()))) == 2:
        early, late = people
        if not _shared_kinds(early, late) and _may_join(early, late, _Tie.SAME_TIME):
            join(early, late)


def _shared_kinds(one: _Participant, other: _Participant) -> list[LayerKind]:
    return [kind for kind in _TEXTS if one.kinds[kind] and other.kinds[kind]]


def _may_join(one: _Participant, other: _Participant, tie: _Tie, are_alike: bool = False) -> bool:
    if one is other or len({one.participant, other.participant} - {None}) > 1:
        return False
    if tie < _Tie.TWINS and len({one.mark, other.mark} - {None}) > 1:
        # `Gloss 1` and `Gloss 2` may be two hands, but not if the marks stand on further tiers.
        return tie == _Tie.A_TWIN and len(one.tiers) == len(other.tiers) == 1
    if tie >= _Tie.NAMES:
        return True
    have_own_hands = min(one.kinds["clip"], other.kinds["clip"]) >= 2
    shared = _shared_kinds(one, other)
    have_own_sentences = "sentence" in shared and ("clip" in shared or not are_alike)
    return not (have_own_hands or have_own_sentences)


def _ties(
    tiers: list[Tier], kinds: Mapping[str, LayerKind]
) -> Iterator[tuple[_Tie, float, str, str]]:
    """Each reason to join two tiers, with its strength and their names."""
    for one, other in pairs_of([TierTimeline(tier) for tier in tiers]):
        names = one.tier.name, other.tier.name
        if one.tier.participant and other.tier.participant:
            continue
        if kinds[names[0]] == kinds[names[1]] == "clip":
            twins = one.twins(other)
            if (share := twins / min(len(one.entries), len(other.entries))) >= _LEAST_TWINS:
                yield _Tie.TWINS if twins >= _SURE_TWINS else _Tie.A_TWIN, share, *names
            are_hands = words_without_hand(names[0]) == words_without_hand(names[1])
            if are_hands and all(map(named_hand, names)):
                yield _Tie.NAMES, 1.0, *names
        shares = one.share_within(other, PAUSE), other.share_within(one, PAUSE)
        if max(shares) >= _MOSTLY:
            yield _Tie.SAME_TIME, sum(shares), *names
