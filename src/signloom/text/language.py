"""Which written language a name, a code or a text stands for."""

import re
from collections.abc import Iterable
from itertools import islice

# Each entry is a two-letter code, its three-letter codes, and its names.
_LANGUAGES = """
af afr afrikaans, am amh amharic, ar ara arabic, bg bul bulgarian, bn ben bengali, ca cat catalan,
cs ces cze czech, cy cym wel welsh, da dan danish, de deu ger german deutsch, el ell gre greek,
en eng english, es spa spanish español, et est estonian, eu eus baq basque, fa fas per persian,
fi fin finnish, fr fra fre french français, ga gle irish, gd gla gaelic, gl glg galician,
he iw heb hebrew, hi hin hindi, hr hrv croatian, hu hun hungarian, hy hye arm armenian,
id ind indonesian, is isl ice icelandic, it ita italian italiano, ja jpn japanese,
ka kat geo georgian, kk kaz kazakh, ko kor korean, lt lit lithuanian, lv lav latvian,
mi mri mao maori, mk mkd mac macedonian, mr mar marathi, ms msa may malay, mt mlt maltese,
my mya bur burmese, nb no nor nob norwegian, ne nep nepali, nl nld dut dutch nederlands,
nn nno nynorsk, pl pol polish, pt por portuguese português, ro ron rum romanian, ru rus russian,
sk slk slo slovak, sl slv slovenian, sq sqi alb albanian, sr srp serbian, sv swe swedish,
sw swa swahili, ta tam tamil, te tel telugu, th tha thai, tl tgl fil tagalog filipino,
tr tur turkish, uk ukr ukrainian, ur urd urdu, vi vie vietnamese, zh zho chi chinese
"""
_CODES = {name: entry.split()[0] for entry in _LANGUAGES.split(",") for name in entry.split()}
_NOT_SAID = ("und", "mul", "mis", "zxx")

# Common in English and rare in other languages, so "a", "in", "was" and "die" are left out.
_ENGLISH = frozenset(
    """the and you that it this with have has are what your they there not but from at be we my she
    his her him them can would will about if when who how why here just like know going get out up
    were been did does their our some very now then because which please thank hello good today
    it's i'm don't you're that's we're let's can't to of""".split()  # noqa: SIM905
)
_SHARED = frozenset({"to", "of", "we", "my", "at", "be", "it", "her", "has", "will", "are", "can"})
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_SAMPLE = 400


def known_language(name: str) -> str | None:
    """The two-letter code of `en-GB`, `eng` or `English`; None if it names no language we list."""
    return _CODES.get(_without_region(name))


def language_code(name: str | None) -> str | None:
    """The code of a language. One of two or three letters that we do not list stays as it is."""
    bare = _without_region(name or "")
    is_code = re.fullmatch("[a-z]{2,3}", bare) and bare not in _NOT_SAID
    return _CODES.get(bare, bare if is_code else None)


def _without_region(name: str) -> str:
    return re.split("[-_ ]", name.strip().lower())[0]


def is_english(texts: Iterable[str], declared: str | None = None) -> bool:
    """Whether text is English: as declared or, failing that, by its share of common words."""
    if code := language_code(declared):
        return code == "en"
    words = _WORD.findall(" ".join(islice(texts, _SAMPLE)).lower().replace("’", "'"))
    common = [word for word in words if word in _ENGLISH]
    telling = sum(word not in _SHARED for word in common)
    return len(common) >= 0.15 * len(words) and telling >= max(1, 0.07 * len(words))


def language_of(texts: Iterable[str], declared: str | None = None) -> str | None:
    """The declared language's code. English is the only one that is told from the text itself."""
    return language_code(declared) or ("en" if is_english(texts) else None)
