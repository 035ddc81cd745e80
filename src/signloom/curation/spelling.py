"""Folding misspellings and slips of OCR into the frequent word, without merging real words."""

from collections import defaultdict
from collections.abc import Callable, Mapping

_LOOK_ALIKE = (("rn", "m"), ("vv", "w"), ("0", "o"), ("1", "l"), ("i", "l"), ("5", "s"), ("8", "b"))
_SHORTEST_FOLDED = 4
_TIMES_AS_FREQUENT = 2
_MOSTLY = 0.6


def similar_labels(counts: Mapping[str, int]) -> list[tuple[str, str]]:
    """Pairs `(rarer, more frequent)` that are one keystroke apart, or look alike in print."""
    from rapidfuzz.distance import OSA

    # Labels one edit apart agree once a letter is dropped, so not every pair need be compared.
    buckets: dict[str, set[str]] = defaultdict(set)
    for label in counts:
        dropped = (label[:at] + label[at + 1 :] for at in range(len(label)))
        for key in {label, _outline(label), *(dropped if len(label) >= _SHORTEST_FOLDED else ())}:
            buckets[key].add(label)
    pairs = {
        (rare, frequent)
        for labels in buckets.values()
        for rare in labels
        for frequent in labels
        if (counts[rare], frequent) < (counts[frequent], rare)
    }
    return sorted(
        (rare, frequent)
        for rare, frequent in pairs
        if _outline(rare) == _outline(frequent)
        or (len(frequent) >= _SHORTEST_FOLDED and OSA.distance(rare, frequent) == 1)
    )


def fold_slips(counts: Mapping[str, int], is_word: Callable[[str], bool]) -> dict[str, str]:
    """The word that each misspelt label stands for.

    A real word is never taken for a slip, and nor is a label that two words could explain.
    """

    def is_real(label: str) -> bool:
        return all(word.isdigit() or is_word(word) for word in label.replace("-", " ").split())

    def may_be_slip(one: str, other: str) -> bool:
        return _outline(one) == _outline(other) or counts[other] >= _TIMES_AS_FREQUENT * counts[one]

    # The dictionary takes most of a second to load, and is often not needed.
    pairs = [pair for pair in similar_labels(counts) if may_be_slip(*pair)]
    # Without the right dictionary, a rare word cannot be told from a misspelt one.
    uses_known = sum(uses for label, uses in counts.items() if is_real(label)) if pairs else 0
    known_language = uses_known >= _MOSTLY * sum(counts.values())
    meant: dict[str, list[str]] = defaultdict(list)
    for pair in pairs:
        for slip, word in (pair, pair[::-1]):
            misread = _outline(slip) == _outline(word) and is_real(word)
            frequent = counts[word] >= _TIMES_AS_FREQUENT * counts[slip]
            mistyped = frequent and _digits(slip) == _digits(word)
            if (misread or mistyped) and known_language and not is_real(slip):
                meant[slip].append(word)
    folded = {slip: words[0] for slip, words in meant.items() if len(words) == 1}
    return {slip: word for slip, word in folded.items() if word not in folded}


def _outline(label: str) -> str:
    """A key that is the same for labels that print alike, such as `rnother` and `mother`."""
    if any(map(str.isalpha, label)):
        for shape, letter in _LOOK_ALIKE:
            label = label.replace(shape, letter)
    return label


def _digits(label: str) -> str:
    return "".join(filter(str.isdigit, label))
