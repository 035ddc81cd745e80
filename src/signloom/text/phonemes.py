"""English pronunciations, from the CMU dictionary that comes with pocketsphinx."""

from bisect import bisect_left
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from signloom.core.errors import SignloomError

PHONEMES = tuple(
    """AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V
    W Y Z ZH""".split()  # noqa: SIM905
)
_MOST_VARIANTS = 8


@lru_cache(maxsize=1 << 16)
def pronounce(word: str) -> tuple[str, ...]:
    """The phonemes of a lower-case word's usual pronunciation; empty if it has none."""
    lines = _lines()
    first = bisect_left(lines, _headword(word), key=_headword)
    # Some releases have a word a few lines out of order.
    near = lines[max(0, first - _MOST_VARIANTS) : first + _MOST_VARIANTS]
    entries = (line.partition(" ") for line in near)
    return next((tuple(phonemes.split()) for name, _, phonemes in entries if name == word), ())


def known_words() -> list[str]:
    """Every word of plain letters that has a pronunciation."""
    return [word for line in _lines() if (word := line.partition(" ")[0]).isalpha()]


def model_folder() -> Path:
    """The folder of pocketsphinx's English model, found without the slow import of the package."""
    package = find_spec("pocketsphinx")
    if package is None or package.origin is None:
        raise SignloomError("Pronunciations need pocketsphinx: pip install pocketsphinx")
    return Path(package.origin).parent / "model" / "en-us"


@cache
def _lines() -> list[str]:
    """The dictionary's lines, sorted by headword. Searching them is quicker than making a table."""
    return (model_folder() / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines()


def _headword(line: str) -> str:
    """The word of a dictionary line, without its variant: `read` for `read(2) R IY D`."""
    return line.partition(" ")[0].partition("(")[0]
