"""Which tiers of an ELAN file hold signs, which hold sentences, and which neither.

The user's choice counts first, then a tier's linguistic type, then its name. The other tiers are
judged by their annotations, beside the tiers that are known by then.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from statistics import median
from typing import NamedTuple

from signloom.core.records import LayerKind
from signloom.elan.names import is_short_id, named_hand, named_role, words_of
from signloom.elan.timelines import PAUSE, TierTimeline, reach_among
from signloom.formats.eaf import Tier, parents_first
from signloom.formats.eaf_writer import is_own_type, own_type

_WORDS_IN_A_SENTENCE = 3
_LONGEST_SENTENCE = 120_000
"""Milliseconds. Annotations that are usually longer describe the recording."""
_SENTENCE_END = re.compile(r"[.!?。！？؟।]\W?$")
_UNSPACED_TEXT = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]{8}")
_FIELD = re.compile(r"\w\s?[:=]")
_FEW_VALUES, _MANY_REPEATS = 8, 4
"""A tier that keeps repeating a few values codes something, such as the brows or a hand shape."""


@dataclass(frozen=True)
class TierChoice:
    """Names of tiers, in which `*` stands for any text. With none, all are told by their look."""

    any_kind: Sequence[str] = ()
    signs: Sequence[str] = ()
    sentences: Sequence[str] = ()

    @property
    def patterns(self) -> list[str]:
        return [*self.any_kind, *self.signs, *self.sentences]


class Judgement(NamedTuple):
    """The kind of layer that a tier becomes, or None if it becomes none, and the reason."""

    kind: LayerKind | None
    reason: str


def matches(name: str, patterns: Sequence[str]) -> bool:
    folded = name.casefold()
    return any(name == p or fnmatchcase(folded, p.casefold().replace("[", "[[]")) for p in patterns)


def judge_tiers(
    tiers: Sequence[Tier],
    choice: TierChoice,
    known: Mapping[str, Judgement],
    *,
    were_added: bool = False,
) -> dict[str, Judgement]:
    """Judge those of the tiers that are not `known` already. All must have annotations.

    If they `were_added` to an export, which has a place for glosses, none is taken for glosses
    merely for want of a better one.
    """
    # A model's spans say nothing of how people write their glosses.
    lines = [
        TierTimeline(tier)
        for tier in parents_first(tiers)
        if tier.name not in known
        or not is_own_type(tier.type)
        or known[tier.name].kind == "sentence"
    ]
    unknown = [line for line in lines if line.tier.name not in known]
    # A type that every tier has is the file's default, and declares nothing.
    types_tell = len({tier.type for tier in tiers}) > 1 or len(tiers) == 1
    found = dict(known)
    if choice.patterns:
        return found | {line.tier.name: _chosen(line, choice, types_tell) for line in unknown}
    found |= {line.tier.name: said for line in unknown if (said := _declared(line, types_tell))}
    for line in unknown if not were_added else ():
        if line.tier.type == own_type("boundary") and not line.texts:
            found[line.tier.name] = Judgement(None, "it holds proposals that nobody has filled in")
    _Guesser(lines, found, were_added).guess()
    for tier in (line.tier for line in unknown):
        own, parent = found[tier.name], found.get(tier.parent or "")
        if own.kind and parent and parent.kind in (own.kind, "clip") and tier.parent:
            found[tier.name] = Judgement(None, f"it describes {tier.parent}")
    return found


def _chosen(line: TierTimeline, choice: TierChoice, types_tell: bool) -> Judgement:
    name, reason = line.tier.name, "as chosen"
    if matches(name, choice.sentences):
        return Judgement("sentence", reason)
    if matches(name, choice.signs):
        return Judgement("clip", reason)
    if not matches(name, choice.any_kind):
        return Judgement(None, "it was not chosen")
    declared = _declared(line, types_tell)
    return Judgement(declared.kind if declared and declared.kind else _look(line), reason)


def _declared(line: TierTimeline, types_tell: bool) -> Judgement | None:
    tier = line.tier
    # ELAN offers our types for any tier that is added to an export, so they declare nothing.
    by_type = named_role(tier.type) if types_tell and not is_own_type(tier.type) else None
    role = by_type or named_role(tier.name)
    evidence = f"its type, {tier.type}" if by_type else "its name"
    if role == "remark":
        return Judgement(None, f"it holds neither signs nor sentences, by {evidence}")
    if not line.texts and (role or not tier.parent):
        return Judgement("boundary", "as it has times but no text")
    return Judgement(role, f"by {evidence}") if role else None


def _look(line: TierTimeline) -> LayerKind:
    texts = line.texts
    if not texts:
        return "boundary"
    is_wordy = median(len(text.split()) for text in texts) >= _WORDS_IN_A_SENTENCE
    sentences = sum(
        bool(_UNSPACED_TEXT.search(text) or (_SENTENCE_END.search(text) and not text.isupper()))
        for text in texts
    )
    return "sentence" if is_wordy or 2 * sentences > len(texts) else "clip"


def _in_capitals(line: TierTimeline) -> bool:
    """Whether most labels are written as glosses usually are: `HOUSE`, `HOUSE-a`, `PT:1`."""
    capitals = sum(
        sum(map(str.isupper, label)) > sum(map(str.islower, label)) for label in line.labels
    )
    return 2 * capitals > len(line.labels)


class _Guesser:
    """Adds to `found` a judgement of every tier whose type and name say nothing."""

    def __init__(self, lines: list[TierTimeline], found: dict[str, Judgement], were_added: bool):
        self.lines, self.found, self.were_added = lines, found, were_added
        self.reach = reach_among(len(lines))
        words = Counter(word for line in lines for word in set(words_of(line.tier.name)))
        self.marks = {word for word, count in words.items() if count > 1 and is_short_id(word)}
        self.signs: list[TierTimeline] = []
        self.sentences = [line for line in lines if self._kind(line.tier.name) == "sentence"]

    def guess(self) -> None:
        for line in self.lines:
            if self._kind(line.tier.name) == "clip" and not self._is_value(line):
                self._settle(line, "clip", self._restated_signs(line), self.found[line.tier.name])
        unknown = [line for line in self.lines if line.tier.name not in self.found]
        looks = {line: _look(line) for line in unknown}
        # The likeliest tier comes first, as the others are judged beside it.
        for line in sorted(unknown, key=lambda one: (not _in_capitals(one), -len(one.labels))):
            if looks[line] != "sentence":
                self._settle(line, "clip", self._against_signs(line))
        for line in sorted((one for one in unknown if looks[one] == "sentence"), key=self._rank):
            self._settle(line, "sentence", self._against_sentences(line))

    def _kind(self, name: str | None) -> LayerKind | None:
        return self.found[name].kind if name in self.found else None

    def _is_value(self, line: TierTimeline) -> bool:
        return line.tier.is_association and self._kind(line.tier.parent) == "clip"

    def _settle(
        self,
        line: TierTimeline,
        kind: LayerKind,
        objection: str | None,
        said: Judgement | None = None,
    ) -> None:
        if objection:
            self.found[line.tier.name] = Judgement(None, objection)
        else:
            self.found[line.tier.name] = said or Judgement(kind, "by its content")
            (self.signs if kind == "clip" else self.sentences).append(line)

    def _beside(self, line: TierTimeline, known: list[TierTimeline]) -> list[TierTimeline]:
        """Those of the known tiers that may be of the same person."""
        return [one for one in known[-self.reach :] if self._are_related(line.tier, one.tier)]

    def _are_related(self, one: Tier, other: Tier) -> bool:
        """Whether two tiers may be one person's."""
        if one.participant and other.participant:
            return one.participant == other.participant
        marks = [self.marks.intersection(words_of(tier.name)) for tier in (one, other)]
        return not all(marks) or bool(marks[0] & marks[1])

    def _restated_signs(self, line: TierTimeline) -> str | None:
        """Glosses in a second language have the times of the first, and are no further signs."""
        if line.tier.parent or named_hand(line.tier.name) or len(line.entries) < 3:
            return None
        for other in self._beside(line, self.signs):
            same_times = min(line.share_restating(other), other.share_restating(line))
            if same_times > 0.9 and 2 * line.twins(other) < len(line.entries):
                return f"it has other labels for the signs of {other.tier.name}"
        return None

    def _against_signs(self, line: TierTimeline) -> str | None:
        """Why a tier of short labels does not hold glosses, or None if it does."""
        tier, known, own = line.tier, self.signs[-self.reach :], self._beside(line, self.signs)
        in_capitals = _in_capitals(line)
        fills_spans = self._kind(tier.parent) == "boundary"
        if tier.parent and not (in_capitals and (fills_spans or not tier.is_association)):
            return f"it describes {tier.parent}"
        if any(line.twins(other) for other in own):
            return None
        if not known and not self.were_added and in_capitals:
            return None
        shares_labels = any(line.labels & other.labels for other in known)
        is_coded = len(line.labels) <= min(_FEW_VALUES, len(line.texts) / _MANY_REPEATS)
        is_apart = known and all(line.share_within(other, PAUSE) < 0.5 for other in own)
        if is_coded and not shares_labels and not is_apart:
            return "it repeats a few values"
        usual = any(map(_in_capitals, known)) if known else self.were_added
        if in_capitals != usual:
            return "its labels are not written like glosses"
        if shares_labels or not known:
            return self._restated_signs(line)
        if tier.type not in {other.tier.type for other in known}:
            return f"its type, {tier.type}, is not that of the glosses"
        during = (other.tier.name for other in own if line.share_within(other) > 0.5)
        return next((f"it only has labels during the signs of {name}" for name in during), None)

    def _rank(self, line: TierTimeline) -> tuple[object, ...]:
        """A translation is prose, and follows the signs more closely than a remark does."""
        signs = self._beside(line, self.signs)
        held = round(max((other.share_within(line) for other in signs), default=0), 1)
        return (
            bool(line.tier.parent),
            _in_capitals(line),
            -held,
            -len(line.entries),
            line.usual_length,
        )

    def _against_sentences(self, line: TierTimeline) -> str | None:
        """Why a tier of longer texts does not hold sentences, or None if it does."""
        tier, own = line.tier, self._beside(line, self.sentences)
        listings = sum(len(_FIELD.findall(text)) > 1 for text in line.texts)
        if 2 * listings > len(line.texts) or line.usual_length > _LONGEST_SENTENCE:
            return "it describes the recording"
        if any(min(line.share_restating(o), o.share_restating(line)) > 0.8 for o in own):
            return None
        for other in own:
            if max(line.share_within(other), other.share_within(line)) > 0.5:
                return f"it lies over the sentences of {other.tier.name}"
        types = {other.tier.type for other in self.sentences[-self.reach :]}
        types = {name for name in types if not is_own_type(name)}
        if types and tier.type not in types and not self._translates_signs(line):
            return f"its type, {tier.type}, is not that of the sentences"
        return None

    def _translates_signs(self, line: TierTimeline) -> bool:
        return any(signs.share_within(line) > 0.5 for signs in self._beside(line, self.signs))
