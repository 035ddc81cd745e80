"""The recognition vocabulary, by the rules of BOBSL 3.6."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.splits import Split
from signloom.data.selection import USABLE
from signloom.data.spottings import METHODS, QualifyingSpottings, VocabularyRules

_FEWEST_LEFT = 0.02
"""A rule that leaves less than this share of the words is taken for a mistake."""


@dataclass(frozen=True, slots=True)
class VocabularyWord:
    """A word with its spottings in train, and how many of all its spottings were judged."""

    label: str
    instances: int
    verified: int
    rejected: int


def choose_words(
    spottings: QualifyingSpottings, split: Split, examples: Collection[str], rules: VocabularyRules
) -> tuple[list[VocabularyWord], list[str]]:
    """The vocabulary, and a line on what each rule left of it.

    `examples` are the words that a dictionary shows.
    """
    trained: dict[str, Counter[str]] = {}
    verdicts: Counter[tuple[str, str | None]] = Counter()
    for spotting in spottings:
        verdicts[spotting.label or "", spotting.verdict] += 1
        if USABLE.accepts(spotting, "spotting") and split.part_of(spotting) == "train":
            trained.setdefault(spotting.meta["method"], Counter())[spotting.label or ""] += 1
    if not trained:
        cause = f"has no confident spotting in the train part of {split.name!r}; lower the scores"
        raise InputError(spottings.store.folder, cause)
    method = min(trained, key=lambda m: ((*METHODS, m).index(m), m))
    words = [
        VocabularyWord(label, count, verdicts[label, "correct"], verdicts[label, "incorrect"])
        for label, count in sorted(trained[method].items())
    ]
    shown = {example.casefold() for example in examples}
    shown |= {label.casefold() for label in trained.get("dictionary", ())}
    notes = [f"{len(words)} words have confident {method} spottings in the train part."]
    for rule, setting, keeps in (
        (f"have {rules.instances} or more", "instances", lambda w: w.instances >= rules.instances),
        ("were not judged false", "false-share", lambda w: not _is_false(w, rules)),
        (
            "have a verified or dictionary instance",
            "no-need-example",
            lambda w: not rules.need_example or w.verified or w.label.casefold() in shown,
        ),
    ):
        words = _kept(spottings.store.folder, words, filter(keeps, words), rule, setting)
        notes.append(f"{len(words)} of them {rule}.")
    return words, notes


def _kept(
    corpus: Path,
    words: Sequence[VocabularyWord],
    passing: Iterable[VocabularyWord],
    rule: str,
    setting: str,
) -> list[VocabularyWord]:
    kept = list(passing)
    if len(kept) < max(_FEWEST_LEFT * len(words), min(2, len(words))):
        cause = f"only {len(kept)} of its {len(words)} spotted words {rule}; see --{setting}"
        raise InputError(corpus, cause)
    return kept


def _is_false(word: VocabularyWord, rules: VocabularyRules) -> bool:
    judged = word.verified + word.rejected
    return judged >= rules.judged and word.rejected >= rules.false_share * judged - 1e-9
