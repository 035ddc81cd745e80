"""Which words and phrases of a vocabulary a sentence mentions, and where."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from signloom.text.lemmas import forms_of, is_stop_word, spoken_words
from signloom.text.words import split_words, without_variant

Phrase = tuple[str, ...]
_REMARK = re.compile(r"[(\[][^()\[\]]*[)\]]$")
_MOST_WORDS = 20
"""A longer label is a sentence in the wrong column, and no text will mention it."""
_ALTERNATIVES = re.compile(r"[/|;]")


@dataclass(frozen=True, slots=True)
class Mention:
    """A label that a sentence mentions, and where."""

    label: str
    position: float
    """How far through the sentence it stands, from 0 to 1."""


class Vocabulary:
    """Labels, found in text as they are written or in any inflected form.

    `keywords` names further words or phrases for a label, such as those of an ID gloss.
    """

    def __init__(
        self,
        labels: Iterable[str],
        language: str | None,
        keywords: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.language = language
        self._labels: dict[Phrase, dict[str, None]] = {}
        for label in labels:
            for name in (label, *(keywords or {}).get(label, ())):
                for phrase in self._phrases(name):
                    self._labels.setdefault(phrase, {})[label] = None
        self._beginnings = {key[:n] for key in self._labels for n in range(1, len(key) + 1)}

    def mentions(self, text: str) -> list[Mention]:
        """The labels in a text, in order. A phrase hides its words; a lone stop word is none."""
        words = spoken_words(text, self.language)
        found: list[Mention] = []
        first = 0
        while first < len(words):
            phrase = self._longest(words, first)
            if len(phrase) > 1 or (phrase and not is_stop_word(words[first], self.language)):
                position = (first + len(phrase) / 2) / len(words)
                found += (Mention(label, position) for label in self._labels[phrase])
            first += len(phrase) or 1
        return found

    def _longest(self, words: Sequence[str], first: int) -> Phrase:
        """The longest phrase that starts at a word. `glasses` outranks its lemma, `glass`."""
        longest: Phrase = ()
        begun: list[Phrase] = [()]
        for index in range(first, len(words)):
            forms = forms_of(words[index], self.language)
            longer = ((*phrase, form) for phrase in begun for form in forms)
            if not (begun := [phrase for phrase in longer if phrase in self._beginnings]):
                break
            longest = next((phrase for phrase in begun if phrase in self._labels), longest)
        return longest

    def _phrases(self, name: str) -> Iterator[Phrase]:
        for alternative in _ALTERNATIVES.split(_REMARK.sub("", name).rstrip() or name):
            for form in dict.fromkeys((alternative, without_variant(alternative))):
                for words in (split_words(form), spoken_words(form, self.language)):
                    if not 0 < len(words) <= _MOST_WORDS:
                        continue
                    yield tuple(words)
                    if self.language == "en" and len(words) > 1 and words[0] == "to":
                        yield tuple(words[1:])


def mentions_label(text: str, labels: Iterable[str], language: str | None) -> bool:
    """Whether a sentence holds all the words of any of the labels, in some form."""
    phrases = [split_words(without_variant(label)) for label in labels]
    if not phrases:
        return False
    words = {*spoken_words(text, language), *split_words(text)}
    words |= {form for word in words for form in forms_of(word, language)}
    return any(phrase and words.issuperset(phrase) for phrase in phrases)
