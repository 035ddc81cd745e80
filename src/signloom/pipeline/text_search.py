"""Search by word or phrase, over sentences, labelled clips and spottings."""

from collections.abc import Collection, Iterator, Sequence
from heapq import nlargest
from itertools import islice, product

from signloom.core.errors import UsageError
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Annotation, Sentence
from signloom.corpus.queries.text_index import TextIndex, with_text_index
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import get_annotation
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.sentences import get_sentence
from signloom.corpus.tables.videos import get_video
from signloom.pipeline.text_indexing import roots_of, update_text_index
from signloom.search.hits import Hit, HitKind, check_limit
from signloom.text.words import split_words

KINDS: tuple[HitKind, ...] = ("clip", "spotting", "sentence")
LONGEST_QUERY = 1000
OTHER_FORM = 0.8
"""The score of a match that is inflected or accented differently."""
PART_OF_LABEL = 0.5
_MOST_PHRASES = 256
_QUOTES = '"“”„«»'

Phrase = tuple[str, ...]
Match = tuple[float, int]
"""A score, and a record's id."""


def search_text(
    store: Store,
    query: str,
    *,
    limit: int = 50,
    kinds: Collection[str] = KINDS,
    reporter: Reporter = SILENT,
) -> list[Hit]:
    """The best matches first. The query is one phrase; in quotes, only as it is written."""
    check_limit(limit)
    if len(query) > LONGEST_QUERY:
        raise UsageError(f"A search is at most {LONGEST_QUERY} characters long.")
    words = tuple(split_words(query))
    if not words:
        raise UsageError("There is no word to search for; punctuation alone is not indexed.")
    is_quoted = {query.strip()[0], query.strip()[-1]} <= set(_QUOTES)

    def look_up(index: TextIndex) -> dict[HitKind, list[Match]]:
        update_text_index(index, reporter)
        others = [] if is_quoted else _other_forms(index, words)
        return {
            kind: _sentences(index, words, others, limit)
            if kind == "sentence"
            else _annotations(index, kind, words, others, limit)
            for kind in KINDS
            if kind in kinds
        }

    return list(_hits(store, _shared_out(with_text_index(store, look_up), limit)))


def _other_forms(index: TextIndex, words: Phrase) -> list[Phrase]:
    choices = []
    languages = [None, *index.languages()]
    for word in words:
        roots = index.roots(word) or [r for code in languages for r in roots_of(word, code)]
        choices.append(dict.fromkeys([word, *index.forms(roots)]))
    return list(islice(product(*choices), 1, _MOST_PHRASES))


def _sentences(
    index: TextIndex, words: Phrase, others: Sequence[Phrase], limit: int
) -> list[Match]:
    scores = dict.fromkeys(index.find_sentences([words], limit), 1.0)
    if others and len(scores) < limit:
        for sentence_id in index.find_sentences(others, limit + len(scores)):
            scores.setdefault(sentence_id, OTHER_FORM)
    return [(score, sentence_id) for sentence_id, score in scores.items()][:limit]


def _annotations(
    index: TextIndex, kind: str, words: Phrase, others: Sequence[Phrase], limit: int
) -> list[Match]:
    weights: dict[str, float] = {}
    for label, name in index.find_labels([words, *others]):
        phrase = tuple(name.split())
        weight = 1.0 if phrase == words else OTHER_FORM if phrase in others else PART_OF_LABEL
        weights[label] = max(weight, weights.get(label, 0))
    matches = (
        (weight * min(max(score, 0.0), 1.0), annotation_id)
        for label, weight in weights.items()
        for score, annotation_id in index.best_annotations(kind, label, limit)
    )
    return nlargest(limit, matches, key=lambda match: match[0])


def _shared_out(found: dict[HitKind, list[Match]], limit: int) -> list[tuple[HitKind, Match]]:
    """The kinds take turns, so that a common word's sentences do not crowd out its signs."""
    ranked = [(rank, kind, match) for kind in found for rank, match in enumerate(found[kind])]
    kept = sorted(ranked, key=lambda entry: entry[0])[:limit]
    kept.sort(key=lambda entry: (-entry[2][0], KINDS.index(entry[1]), entry[0]))
    return [(kind, match) for _, kind, match in kept]


def _hits(store: Store, matches: Sequence[tuple[HitKind, Match]]) -> Iterator[Hit]:
    layers = {layer.id: layer.name for layer in list_layers(store)}
    for kind, (score, record_id) in matches:
        read = get_sentence if kind == "sentence" else get_annotation
        record: Sentence | Annotation | None = read(store, record_id)
        if record is None:
            continue
        yield Hit(
            video=get_video(store, record.video_id).name,
            start=record.span.start,
            end=record.span.end,
            text=record.text if isinstance(record, Sentence) else record.label or "",
            score=round(score, 4),
            kind=kind,
            video_id=record.video_id,
            track_id=record.track_id,
            id=record.id,
            layer=layers[record.layer_id],
        )
