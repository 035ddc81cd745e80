"""What the tiers of an ELAN file mean: signs, sentences or neither, whose, and of which hand."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from statistics import median
from typing import cast, get_args

from signloom.core.records import LayerKind, Metadata
from signloom.formats.eaf import Document, Entry, Tier

RESULTS_PROPERTY = "signloom results"
"""It lists the tiers that hold what a search found, a line each."""
_OUR_TYPE = "signloom-"
_GLOSS = re.compile(r"gloss|glos(a|e)?\b|lexem|gebärde|\bsigns?\b|^(right|left) hand|^[rl]h\b")
_SENTENCE = re.compile(r"transl|übersetzung|sentence|subtitle|vertaling|tradu[cz]|översättning")
_REMARK = re.compile(r"mouth|mund|comment|kommentar|remark|\bnotes?\b|gaze|brow|non ?manual")
_HANDS = {
    "right": re.compile(r"\b(rh|r|right|rechts|dh|dom|dominant)\b"),
    "left": re.compile(r"\b(lh|l|left|links|nondh|ndh|nondom|non ?dominant)\b"),
}
_ROLE = re.compile(r"\b(s\d{1,2}|a|b)$")
_LANGUAGES = {"english": "en", "deutsch": "de", "german": "de", "dutch": "nl", "french": "fr"}
_WORDS_IN_A_SENTENCE = 3


@dataclass(frozen=True)
class TierChoice:
    """Names of tiers, in which `*` stands for any text. With none, all are told by their look."""

    any_kind: Sequence[str] = ()
    signs: Sequence[str] = ()
    sentences: Sequence[str] = ()

    @property
    def patterns(self) -> list[str]:
        return [*self.any_kind, *self.signs, *self.sentences]


@dataclass
class TierItem:
    """A sign or sentence: an entry, with what other tiers add to it."""

    entry: Entry
    meta: Metadata = field(default_factory=dict)


def matches(name: str, patterns: Sequence[str]) -> bool:
    folded = name.casefold()
    return any(name == p or fnmatchcase(folded, p.casefold().replace("[", "[[]")) for p in patterns)


def kinds_of(document: Document, choice: TierChoice) -> dict[str, LayerKind]:
    """The tiers to import, with the kind of layer that each becomes."""
    tiers = [tier for tier in document.tiers if tier.entries]
    if choice.patterns:
        kinds: dict[str, LayerKind] = {}
        for tier in tiers:
            if matches(tier.name, choice.sentences):
                kinds[tier.name] = "sentence"
            elif matches(tier.name, choice.signs):
                kinds[tier.name] = "clip"
            elif matches(tier.name, choice.any_kind):
                kinds[tier.name] = _named_kind(tier) or _apparent_kind(tier)
        return kinds
    results = document.properties.get(RESULTS_PROPERTY, "").split("\n")
    tiers = [tier for tier in tiers if tier.name not in results]
    named = {tier.name: kind for tier in tiers if (kind := _named_kind(tier))}
    has_glosses = "clip" in named.values()
    for tier in tiers:
        is_plain = tier.name not in named and not tier.parent and not _REMARK.search(_words(tier))
        if is_plain and (_apparent_kind(tier) != "clip" or not has_glosses):
            named[tier.name] = _apparent_kind(tier)
    # A child that only restates its parent's sign or sentence must not count it twice.
    restating = {
        t.name for t in tiers if t.name in named and named.get(t.parent or "") == named[t.name]
    }
    return {name: kind for name, kind in named.items() if name not in restating}


def _named_kind(tier: Tier) -> LayerKind | None:
    own = tier.type.removeprefix(_OUR_TYPE)
    if tier.type.startswith(_OUR_TYPE) and own in get_args(LayerKind):
        return cast(LayerKind, own)
    words = _words(tier)
    if _REMARK.search(words):
        return None
    if not any(entry.text for entry in tier.entries):
        return "boundary" if _GLOSS.search(words) or _SENTENCE.search(words) else None
    if _SENTENCE.search(words):
        return "sentence"
    return "clip" if _GLOSS.search(words) else None


def _apparent_kind(tier: Tier) -> LayerKind:
    lengths = [len(entry.text.split()) for entry in tier.entries if entry.text]
    if not lengths:
        return "boundary"
    return "sentence" if median(lengths) >= _WORDS_IN_A_SENTENCE else "clip"


def _words(tier: Tier) -> str:
    """A tier's name in plain words: `GlossR S1` and `Gloss_r_S1` both give `gloss r s1`."""
    spaced = re.sub(r"(?<=[a-z])(?=[RL]\b|[RL]_|Right|Left)", " ", tier.name)
    return " ".join(re.sub(r"[\W_]+", " ", spaced).casefold().split())


def hand_of(tier: Tier) -> str | None:
    words = _words(tier)
    return next((hand for hand in ("left", "right") if _HANDS[hand].search(words)), None)


def role_of(tier: Tier) -> str | None:
    """The mark by which a tier's name tells two people apart, such as `s1` or `a`."""
    found = _ROLE.search(_words(tier))
    return found[1] if found else None


def language_of(tier: Tier) -> str | None:
    named = (code for word, code in _LANGUAGES.items() if word in _words(tier))
    return tier.language if tier.language not in (None, "und") else next(named, None)


def people_of(document: Document) -> dict[str, str | None]:
    """Whose each tier is: its participant, or failing that its parent's or its role's."""
    by_role = {role_of(tier): tier.participant for tier in document.tiers if tier.participant}
    by_name = {tier.name: tier.participant for tier in document.tiers}
    everyone = {name for name in by_name.values() if name}
    only = next(iter(everyone)) if len(everyone) == 1 else None

    def person(tier: Tier) -> str | None:
        role = role_of(tier)
        stated = tier.participant or by_name.get(tier.parent or "")
        return stated or (by_role.get(role, role) if role else only)

    return {tier.name: person(tier) for tier in document.tiers}


def units_of(document: Document, kinds: dict[str, LayerKind]) -> dict[str, list[TierItem]]:
    """By tier. A sign that is written on both hands' tiers stands once, under the right hand's."""
    tiers = [tier for tier in document.tiers if tier.name in kinds]
    units = {tier.name: [TierItem(entry) for entry in tier.entries] for tier in tiers}
    _add_associated_values(document, units)
    people = people_of(document)
    pairs: defaultdict[object, dict[str, str]] = defaultdict(dict)
    for tier in tiers:
        if kinds[tier.name] == "clip" and (hand := hand_of(tier)):
            for unit in units[tier.name]:
                unit.meta["hand"] = hand
            pairs[people[tier.name], _HANDS[hand].sub("", _words(tier))][hand] = tier.name
    for pair in pairs.values():
        if len(pair) == len(_HANDS):
            units[pair["left"]] = _merge_hands(units[pair["right"]], units[pair["left"]])
    return units


def _add_associated_values(document: Document, units: dict[str, list[TierItem]]) -> None:
    by_id = {unit.entry.id: unit for tier in units.values() for unit in tier}
    for tier in document.tiers:
        if tier.is_association and tier.name not in units:
            for entry in tier.entries:
                if entry.text and (unit := by_id.get(entry.parent or "")):
                    unit.meta.setdefault("tiers", {})[tier.name] = entry.text


def _merge_hands(right: list[TierItem], left: list[TierItem]) -> list[TierItem]:
    """Joins left-hand signs to overlapping right-hand ones of that gloss, and gives the others."""
    alone, first = [], 0
    for unit in left:
        entry = unit.entry
        while first < len(right) and right[first].entry.end <= entry.start:
            first += 1
        at = first
        while at < len(right) and right[at].entry.start < entry.end:
            if right[at].entry.text == entry.text and right[at].meta["hand"] == "right":
                other = right[at].entry
                start, end = min(other.start, entry.start), max(other.end, entry.end)
                right[at].entry = other._replace(start=start, end=end)
                right[at].meta["hand"] = "both"
                break
            at += 1
        else:
            alone.append(unit)
    return alone
