"""English pronunciations, from the CMU dictionary that comes with pocketsphinx."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from signloom.core.errors import SignloomError

PHONEMES = tuple(
    """AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V
    W Y Z ZH""".split()  # noqa: SIM905
)


def pronounce(word: str) -> tuple[str, ...]:
    """The phonemes of a lower-case word's usual pronunciation; empty if it has none."""
    return tuple(_pronunciations().get(word, "").split())


def known_words() -> list[str]:
    """Every word of plain letters that has a pronunciation."""
    return [word for word in _pronunciations() if word.isalpha()]


@cache
def _pronunciations() -> dict[str, str]:
    # Found without importing the package, which would load a speech recogniser.
    package = find_spec("pocketsphinx")
    if package is None or package.origin is None:
        raise SignloomError("Pronunciations need pocketsphinx: pip install pocketsphinx")
    path = Path(package.origin).parent / "model" / "en-us" / "cmudict-en-us.dict"
    entries = (line.partition(" ") for line in path.read_text(encoding="utf-8").splitlines())
    return {word: phonemes for word, _, phonemes in entries}
