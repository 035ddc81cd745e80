"""The word in a lesson's title or caption: "How to sign APPLE in ASL" is about "apple"."""

import re
import unicodedata
from functools import lru_cache

LONGEST_TITLE = 300
"""Characters. Nothing longer is a label."""
MOST_WORDS = 4

_LANGUAGE = (
    r"(?:(?:(?:american|british|irish|indian|pakistani?|australian|new zealand|french|german"
    r"|spanish|mexican|international|baby) )?sign ?language"
    r"|asl|bsl|isl|psl|nzsl|sasl|dgs|ngt|lsf|lse|lsm|lsq|auslan|libras)"
)
_KIND = r"(?:signs?|words?|vocab(?:ulary)?|dictionary|lessons?|tutorial|gloss|series|videos?)"
_OPENING = re.compile(
    rf"(?:learn(?:ing)? )?(?:how (?:to|do (?:you|i)|you) (?:sign|say)|learn to sign|signing for)"
    r"(?: the (?:word|phrase|letter|number))? "
    rf"|(?:(?:learn|what(?: is|'s)) )?(?:the |an? )?(?:{_LANGUAGE} (?:{_KIND} )*for|sign for) "
    rf"|(?:learn )?(?:{_LANGUAGE} )?(?:sign|word) of the (?:day|week) "
    rf"|(?:learn )?{_LANGUAGE}(?: {_KIND})* "
)
_CLOSING = re.compile(
    rf" (?:(?:in|using) )?{_LANGUAGE}(?: (?:{_KIND}|{_LANGUAGE}))*$| (?:from|on) page \d+$"
)
_GLOSS = re.compile(r"(?<![^\W_])[A-Z][A-Z']+(?:[-_ ][A-Z][A-Z']*)*(?![^\W_])")
_ONLY_FRAME = re.compile(
    r"(?!.*\b(?:how to sign|sign for) (?!in )\w)"
    rf"(?:(?:{_LANGUAGE}|{_KIND}|learn|how to|in|for|of the (?:day|week)|part|unit|day|\d+) )+"
)
_SEPARATOR = re.compile(r"\s[-–—~/]+\s|[|｜:：•·]")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|(?<=\s)[#@]\w+")
_QUOTED = re.compile(r"[\"“„«＂]([^\"“”„«»＂]+)[\"”“»＂]|(?:^|\s)['‘]([^'‘’]+)['’](?:\s|$)")
_BRANDING = re.compile(
    r"[©®™@]|www|https?:|\w\.\s?(?:com|org|net|edu|gov|tv|co|de|fr|uk)\b|copyright\W+\w"
    r"|rights reserved|subscribe\W+\w|^signing\W*\w",
    re.IGNORECASE,
)
_HEADING = re.compile(r"(?:lesson|unit|part|chapter|episode|week|page) \d+.*|[\d -]{5,}")
_NUMBERING = re.compile(r"^\s*#?\d{1,3}\s*[.)]\s*(?=[^\d\s])")


def plain_label(text: str) -> str:
    """Lower-case words of any script, with only the apostrophes and hyphens inside them."""
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    # Vowel signs and joiners are no letters to `\w`, yet words in many scripts need them.
    kept = (
        c if unicodedata.category(c)[0] in "LMN" or c in "'-\u200c\u200d" else " " for c in text
    )
    words = (word.strip("'-") for word in "".join(kept).split())
    return " ".join(word for word in words if any(map(str.isalnum, word)))


def caption_label(text: str) -> str | None:
    """What a caption or burnt-in line names, if it is short enough to be a label."""
    if len(text) > LONGEST_TITLE:
        return None
    text = _NUMBERING.sub("", text)
    label = taught_word(text) or plain_label(_ASIDE.sub(" ", text))
    return label if 0 < len(label.split()) <= MOST_WORDS + 1 else None


@lru_cache(maxsize=1 << 14)
def shown_label(text: str) -> str:
    """A burnt-in line as a label. Brackets stay part of it: "right (direction)" is its own sign."""
    text = _NUMBERING.sub("", text)
    return taught_word(text) or plain_label(text)


def is_branding(text: str) -> bool:
    """Whether a line is an address, a copyright notice, a heading or a channel's name."""
    label = plain_label(text)
    asks_how = _OPENING.match(label) and not re.match(_LANGUAGE, label)
    names_language = re.search(rf"\b{_LANGUAGE}\b", label) and not re.search(r" (in|for) ", label)
    return bool(
        _BRANDING.search(text) or (names_language and not asks_how) or _HEADING.fullmatch(label)
    )


def taught_word(title: str) -> str | None:
    """The word of a title that says that it teaches one, else None."""
    if len(title) > LONGEST_TITLE:
        return None
    pieces = [plain_label(piece) for piece in _SEPARATOR.split(_ASIDE.sub(" ", title))]
    pieces = [piece for piece in pieces if piece]
    content = [piece for piece in pieces if not _ONLY_FRAME.fullmatch(f"{piece} ")]
    framed = [_unframed(piece) for piece in content]
    stripped = [new for new, old in zip(framed, content, strict=True) if new != old]
    announced = any(re.search(rf"\b(?:{_LANGUAGE}|sign)\b", p) for p in pieces if p not in content)
    if not stripped and not (announced and content):
        return None
    if quoted := _QUOTED.search(title):
        return _short(plain_label(quoted[1] or quoted[2]))
    word = min(stripped, key=len) if len(stripped) > 1 else (stripped or content)[0]
    # "Cat | ASL Meredith": the piece that starts with the language is then a channel's name.
    if stripped and framed[0] == content[0] and re.match(_LANGUAGE, content[framed.index(word)]):
        word = word if " for " in content[framed.index(word)] else content[0]
    return _short(word)


def _unframed(piece: str) -> str:
    opening = _OPENING.match(piece)
    rest = piece[opening.end() :] if opening else piece
    word = _CLOSING.sub("", rest)
    return word.removeprefix("learn ") if word != rest and not opening else word


def _short(label: str) -> str | None:
    return label if 0 < len(label.split()) <= MOST_WORDS + 1 else None


def capitalised_gloss(title: str) -> str:
    """Where only some words are in capitals, as in "ARGUE-quarrel", they are the gloss."""
    gloss = _GLOSS.search(title)
    rest = _GLOSS.sub("", title)
    return gloss[0] if gloss and any(map(str.islower, rest)) else title


def without_asides(title: str) -> str:
    """A title's first part, less anything in brackets and any hashtags."""
    return _SEPARATOR.split(_ASIDE.sub(" ", title[:LONGEST_TITLE]))[0]
