"""What the name of a tier, or of its linguistic type, hints at.

These few words are only hints. Where a name is not among them, the annotations decide.
"""

import re
from functools import lru_cache
from typing import Literal

from signloom.text.language import known_language

Role = Literal["clip", "sentence", "remark"]
Hand = Literal["left", "right"]

_ROLES: dict[Role, re.Pattern[str]] = {
    "remark": re.compile(
        r"mouth|mund|comment|kommentar|remark|\bnotes?\b|\bmeta|gaze|brow|non ?manual"
    ),
    "sentence": re.compile(
        r"transl|übersetzung|sentence|subtitle|vertaling|tradu[cz]|översättning"
    ),
    "clip": re.compile(r"gloss|glos(a|e)?\b|lexem|gebärde|\bsigns?\b|^(right|left) hand|^[rl]h\b"),
}
_HANDS: dict[Hand, re.Pattern[str]] = {
    "left": re.compile(r"\b(lh|l|left|links|non ?dh|ndh|non ?dom|non ?dominant)\b"),
    "right": re.compile(r"\b(rh|r|right|rechts|dh|dom|dominant)\b"),
}


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    """The words of a name in lower case: `GlossR S1` and `Gloss_r_S1` both give gloss, r, s1."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return tuple(re.sub(r"[\W_]+", " ", spaced).casefold().split())


def named_role(name: str) -> Role | None:
    """Whether a name speaks of signs, of sentences, or of something that is neither."""
    words = " ".join(words_of(name))
    return next((role for role, pattern in _ROLES.items() if pattern.search(words)), None)


def named_hand(name: str) -> Hand | None:
    words = " ".join(words_of(name))
    return next((hand for hand, pattern in _HANDS.items() if pattern.search(words)), None)


def words_without_hand(name: str) -> list[str]:
    """What the names of one person's right and left tiers have in common."""
    words = " ".join(words_of(name))
    for pattern in _HANDS.values():
        words = pattern.sub("", words)
    return words.split()


def named_language(name: str) -> str | None:
    """The code of a language that is spelt out. Two letters may be anything: `it`, `id`, `no`."""
    for word in words_of(name):
        # German inflects its own name: `Deutsche Übersetzung`.
        if len(word) > 3 and (code := known_language(word) or known_language(word[:-1])):
            return code if len(word) > 4 else known_language(word)
    return None


def is_short_id(word: str) -> bool:
    """Whether a word of a name looks like the mark of a participant, such as `s1`, `i2` or `a`."""
    return bool(re.fullmatch(r"[^\W\d]*\d+|[a-z]", word)) and named_hand(word) is None
