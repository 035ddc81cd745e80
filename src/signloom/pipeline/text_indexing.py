"""Keeping the index of words and labels up to date."""

from collections.abc import Iterable
from itertools import chain

from signloom.core.progress import SILENT, Reporter
from signloom.corpus.queries.spottings import keywords_by_gloss
from signloom.corpus.queries.text_index import IndexedLayer, TextIndex
from signloom.text.language import language_of
from signloom.text.lemmas import forms_of
from signloom.text.words import split_words, without_accents, without_variant


def update_text_index(index: TextIndex, reporter: Reporter = SILENT) -> None:
    """Index the layers of the videos that changed since last time."""
    if index.is_current():
        return
    with index.updating() as places:
        indexer = _Indexer(index)
        with reporter.task("Indexing text", sum(place.count for place in places)) as advance:
            for place in places:
                (indexer.add_sentences if place.kind == "sentence" else indexer.add_labels)(place)
                advance(place.count)


def own_names(label: str) -> tuple[str, str]:
    """What a label is found by, besides its keywords: itself with and without its variant mark."""
    return label, without_variant(label, least_letters=1)


def roots_of(word: str, language: str | None) -> set[str]:
    """The forms under which a word is indexed, without their accents."""
    return set(map(without_accents, forms_of(word, language)))


class _Indexer:
    def __init__(self, index: TextIndex) -> None:
        self.index = index
        self.seen: dict[str | None, set[str]] = {}
        self.keywords = keywords_by_gloss(index.store)

    def add_sentences(self, place: IndexedLayer) -> None:
        sentences = self.index.sentences(place)
        split = [(sentence_id, split_words(text)) for sentence_id, text in sentences]
        self.index.add_sentences(place, split)
        language = language_of((text for _, text in sentences[:50]), place.language)
        self._add_forms(chain.from_iterable(words for _, words in split), language)

    def add_labels(self, place: IndexedLayer) -> None:
        words: list[str] = []
        for label in self.index.add_annotations(place):
            names = (*own_names(label), *self.keywords.get(label, ()))
            phrases = {tuple(split_words(name)) for name in names}
            self.index.add_names(label, phrases)
            words += chain(*phrases)
        self._add_forms(words, None)

    def _add_forms(self, words: Iterable[str], language: str | None) -> None:
        seen = self.seen.setdefault(language, set())
        fresh = set(words) - seen
        seen |= fresh
        unknown = self.index.unknown_words(fresh, language)
        self.index.add_forms(language, ((r, w) for w in unknown for r in roots_of(w, language)))
