"""Search by word, phrase or sequence of glosses, over sentences, labelled clips and spottings."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import islice, product

from signloom.core.errors import UsageError
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Annotation, Sentence
from signloom.core.time import Span
from signloom.corpus.queries.places import signer_of_track
from signloom.corpus.queries.text_index import TextIndex, with_text_index
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import get_annotation
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.sentences import get_sentence
from signloom.corpus.tables.videos import get_video
from signloom.data.selection import label_of
from signloom.pipeline.concordance import neighbours, sequences
from signloom.pipeline.text_indexing import own_names, roots_of, update_text_index
from signloom.search.hits import Hit, HitKind, check_limit
from signloom.text.lemmas import english_numbers
from signloom.text.words import folded, split_words

KINDS: tuple[HitKind, ...] = ("clip", "spotting", "sentence")
LONGEST_QUERY = 1000
OTHER_FORM = 0.8
"""The score of a match that is inflected or accented differently."""
PART_OF_LABEL = 0.5
_MOST_PHRASES = 256
_QUOTES = '"“”„«»'

Phrase = tuple[str, ...]
ScoredRecord = tuple[float, int | Annotation]
"""A score, and a record's id or else a sequence of signs as one record."""


def search_text(
    store: Store,
    query: str,
    *,
    limit: int = 50,
    kinds: Collection[str] = KINDS,
    reporter: Reporter = SILENT,
) -> list[Hit]:
    """Find a word or phrase, the best matches first. In quotes, it is found only as written."""
    check_limit(limit)
    if len(query) > LONGEST_QUERY:
        raise UsageError(f"A search is at most {LONGEST_QUERY} characters long.")
    if not split_words(query):
        raise UsageError("There is no word to search for; punctuation alone is not indexed.")
    query = query.strip()

    def look_up(index: TextIndex) -> dict[HitKind, list[ScoredRecord]]:
        update_text_index(index, reporter)
        labels = _labels(index, query)
        found = {
            kind: _sentences(index, query, limit)
            if kind == "sentence"
            else _annotations(index, kind, labels, limit)
            for kind in KINDS
            if kind in kinds
        }
        if "clip" in found:
            found["clip"] = _best([*found["clip"], *_sequences(index, query, limit)], limit)
        return found

    layers = {layer.id: layer.name for layer in list_layers(store)}
    hits = []
    for kind, (score, match) in _shared_out(with_text_index(store, look_up), limit):
        read = get_sentence if kind == "sentence" else get_annotation
        if record := read(store, match) if isinstance(match, int) else match:
            hits.append(hit_of(store, record, kind, score, layers[record.layer_id]))
    return hits


def hit_of(
    store: Store, record: Annotation | Sentence, kind: HitKind, score: float, layer: str = ""
) -> Hit:
    """A record as a result, with its signer and the glosses around it."""
    place = record.video_id, record.track_id, record.span
    before, after = ("", "") if kind == "sentence" else neighbours(store, *place)
    return Hit(
        video=get_video(store, record.video_id).name,
        start=record.span.start,
        end=record.span.end,
        text=label_of(record),
        score=round(score, 4),
        kind=kind,
        video_id=record.video_id,
        track_id=record.track_id,
        id=record.id,
        layer=layer,
        signer=signer_of_track(store, record.track_id),
        before=before,
        after=after,
    )


def _is_quoted(query: str) -> bool:
    return {query[0], query[-1]} <= set(_QUOTES)


def _phrases(index: TextIndex, query: str) -> list[Phrase]:
    """The query's words, and then the other forms of them that the corpus holds."""
    words = tuple(split_words(query))
    if _is_quoted(query):
        return [words]
    choices = []
    languages = index.languages()
    for word in words:
        roots = index.roots(word) or [r for c in (None, *languages) for r in roots_of(word, c)]
        # Labels have no language, so they count as English where nothing says otherwise.
        numbers = english_numbers(word) if "en" in languages or not languages else []
        choices.append(dict.fromkeys([word, *index.forms([*roots, *numbers])]))
    return list(islice(product(*choices), _MOST_PHRASES))


def _labels(index: TextIndex, query: str) -> dict[str, float]:
    """How well each label fits. In quotes, only that very label or a keyword of it does."""
    words, *others = _phrases(index, query)
    written = folded(query.strip(_QUOTES))
    weights: dict[str, float] = {}
    for label, name in index.find_labels([words, *others]):
        phrase = tuple(name.split())
        if _is_quoted(query) and folded(label) != written:
            is_keyword = name.split() not in map(split_words, own_names(label))
            if not is_keyword or phrase != words:
                continue
        weight = 1.0 if phrase == words else OTHER_FORM if phrase in others else PART_OF_LABEL
        weights[label] = max(weight, weights.get(label, 0))
    return weights


def _sequences(index: TextIndex, query: str, limit: int) -> list[ScoredRecord]:
    """Where the query's words, or its parts between commas, are glosses that follow each other."""
    parts = [part.strip() for part in query.split("," if "," in query else None)]
    if _is_quoted(query) and not any(mark in query[1:-1] for mark in _QUOTES):
        parts = [f'"{part.strip(_QUOTES)}"' for part in parts]
    if len(parts := [part for part in parts if split_words(part)]) < 2:
        return []
    terms = [
        {label: weight for label, weight in _labels(index, part).items() if weight > PART_OF_LABEL}
        for part in parts
    ]
    rarest = min(range(len(terms)), key=lambda at: sum(map(index.count_signs, terms[at])))
    ids = sorted(found for label in terms[rarest] for found in index.signs(label))
    anchors = filter(None, (get_annotation(index.store, found) for found in ids))
    matches: list[ScoredRecord] = []
    for run in islice(sequences(index.store, terms, rarest, anchors), limit):
        labels = [label_of(sign) for sign in run]
        span = Span(run[0].span.start, max(sign.span.end for sign in run))
        score = min(term[label] for term, label in zip(terms, labels, strict=True))
        matches.append((score, replace(run[0], span=span, label=" ".join(labels))))
    return matches


def _sentences(index: TextIndex, query: str, limit: int) -> list[ScoredRecord]:
    words, *others = _phrases(index, query)
    scores = dict.fromkeys(index.find_sentences([words], limit), 1.0)
    if others and len(scores) < limit:
        for sentence_id in index.find_sentences(others, limit + len(scores)):
            scores.setdefault(sentence_id, OTHER_FORM)
    return [(score, sentence_id) for sentence_id, score in islice(scores.items(), limit)]


def _annotations(
    index: TextIndex, kind: str, labels: dict[str, float], limit: int
) -> list[ScoredRecord]:
    matches: list[ScoredRecord] = [
        (weight * min(max(score, 0.0), 1.0), annotation_id)
        for label, weight in labels.items()
        for score, annotation_id in index.best_annotations(kind, label, limit)
    ]
    return _best(matches, limit)


def _best(matches: Sequence[ScoredRecord], limit: int) -> list[ScoredRecord]:
    return nlargest(limit, matches, key=lambda match: match[0])


def _shared_out(
    found: dict[HitKind, list[ScoredRecord]], limit: int
) -> list[tuple[HitKind, ScoredRecord]]:
    """The best matches of each kind in turn, so that sentences do not crowd out a word's signs."""
    ranked = [(rank, kind, match) for kind in found for rank, match in enumerate(found[kind])]
    kept = sorted(ranked, key=lambda entry: entry[0])[:limit]
    kept.sort(key=lambda entry: (-entry[2][0], KINDS.index(entry[1]), entry[0]))
    return [(kind, match) for _, kind, match in kept]
