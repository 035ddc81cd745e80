"""When two written glosses name the same sign."""

import unicodedata

_TOKEN_MARKS = "*^"
"""Corpora in the Hamburg tradition end a gloss with these where its form departs from the usual."""


def gloss_key(label: str) -> str:
    """A gloss without its letter case, spare spaces and closing marks: `good1` for `GOOD1*`."""
    plain = " ".join(unicodedata.normalize("NFC", label).casefold().split())
    return plain.rstrip(_TOKEN_MARKS) or plain


def spellings(label: str) -> list[str]:
    """A label in the usual letter cases, for a search that folds only ASCII letters."""
    forms = (label, label.lower(), label.upper(), label.capitalize())
    return list({form.encode().lower(): form for form in forms}.values())
