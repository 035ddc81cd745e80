"""Dictionary forms of words, and which words carry meaning."""

from functools import cache, lru_cache

from signloom.text.numbers import spell_numbers
from signloom.text.words import split_words

# Words that sign languages leave out, or express by pointing and the use of space.
_STOP_WORDS = {
    "en": """a an the am is are was were be been being do does did has had to of in on at by for
        from with as into onto up out off and or so than then that this these those there here
        it its i me my we us our you your he him his she her they them their would could should
        shall may might just oh um uh""",
    "de": """der die das den dem des ein eine einen einem einer eines bin bist ist sind seid war
        waren sein hat hatte wird werden wurde zu zum zur von vom in im an am auf bei aus und oder
        so als dass da es ich mich mir du dich dir er ihn ihm sie wir uns ihr euch sich man""",
    "fr": """le la les un une des du de au aux à en dans sur par et ou que qui ce cet cette ces
        est sont être a ont je me tu te il elle on nous vous ils elles se y ne""",
    "es": """el la los las un una unos unas de del al a en por con y o que es son ser está están
        ha han yo me te él ella nos ellos se lo le les su sus""",
}
_PLURAL_ENDINGS = (
    *((ending, f"{ending}es") for ending in ("s", "x", "z", "ch", "sh", "o")),
    *(("", "s"), ("y", "ies"), ("f", "ves"), ("fe", "ves")),
)
_SHORTEST_NOUN = 3


@lru_cache(maxsize=1 << 17)
def lemma(word: str, language: str | None) -> str:
    """A word of `split_words` in its dictionary form; unchanged in an unknown language."""
    if language == "en":
        word = word.removesuffix("'s")
    if language is None or not word.isalpha() or language not in _lemmatised_languages():
        return word
    import simplemma

    return simplemma.lemmatize(word, lang=language).lower()


def forms_of(word: str, language: str | None) -> tuple[str, ...]:
    """The word and its lemmas. German has two where a noun and a verb differ only in case."""
    noun = lemma(word.capitalize(), language).lower() if language == "de" else word
    return tuple(dict.fromkeys((word, lemma(word, language), noun)))


def english_numbers(word: str) -> list[str]:
    """What the singular or plural of an English word may be, by its ending. Some are no words.

    A lemma does not always link the two: `thanks` is its own, and that of `leaves` is `leave`.
    """
    swaps = (*_PLURAL_ENDINGS, *(pair[::-1] for pair in _PLURAL_ENDINGS))
    forms = (word.removesuffix(old) + new for old, new in swaps if word.endswith(old))
    return [form for form in forms if min(len(form), len(word)) >= _SHORTEST_NOUN]


def is_word(word: str, language: str | None) -> bool:
    """Whether the language's dictionary has it; False in an unknown language."""
    if not word or language is None or language not in _lemmatised_languages():
        return False
    import simplemma

    return simplemma.is_known(word, lang=language)


def is_stop_word(word: str, language: str | None) -> bool:
    """Whether a word is one that signing leaves out. `it's` and `we'll` count as `it` and `we`."""
    return word.partition("'")[0] in _stop_words(language)


def spoken_words(text: str, language: str | None) -> list[str]:
    """The words of a text as they would be read aloud."""
    return split_words(spell_numbers(text, language))


def content_lemmas(text: str, language: str | None) -> list[str]:
    """The lemmas of all but the stop words, in order."""
    words = spoken_words(text, language)
    return [lemma(word, language) for word in words if not is_stop_word(word, language)]


@cache
def _stop_words(language: str | None) -> frozenset[str]:
    return frozenset(_STOP_WORDS.get(language or "", "").split())


@cache
def _lemmatised_languages() -> frozenset[str]:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return frozenset(SUPPORTED_LANGUAGES)
