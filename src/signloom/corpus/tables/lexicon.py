"""The lexicon: glosses with their variants, synonyms and keywords."""

from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Row

from signloom.core.records import Annotation, Layer, LexiconEntry
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, pack, unpack
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.layers import list_layers

LEXICON_CLIPS = Layer(kind="clip", name="lexicon", origin="import", maker="lexicon")
"""The layer that holds the videos of entries, each as one clip."""
IMPORTED_KEY = "lexicon"
"""The key of an entry's metadata that tells which lexicon it was imported from.

Entries without it only hold the classes of a data set, or words that people have merged.
"""


def save_entries(store: Store, entries: Iterable[LexiconEntry]) -> None:
    """Add entries, each in place of any with the same gloss and variant."""
    rows = ((e.gloss, e.variant, dump(e.synonyms), dump(e.keywords), pack(e.meta)) for e in entries)
    with store.transaction():
        store.db.executemany("REPLACE INTO lexicon VALUES (?, ?, ?, ?, ?)", rows)


def save_lexicon(store: Store, source: str, entries: Iterable[LexiconEntry]) -> None:
    """Store the entries of one lexicon in place of those that it had before.

    Synonyms that were set in this corpus stay, and so does what a data set said of a class.
    """
    old = {(entry.gloss, entry.variant): entry for entry in list_entries(store)}
    merged = []
    for entry in entries:
        before = old.pop((entry.gloss, entry.variant), entry)
        synonyms = tuple(dict.fromkeys((*before.synonyms, *entry.synonyms)))
        meta = before.meta | entry.meta | {IMPORTED_KEY: source}
        merged.append(replace(entry, synonyms=synonyms, meta=meta))
    gone = [k for k, e in old.items() if e.meta.get(IMPORTED_KEY) == source and not e.synonyms]
    with store.transaction():
        store.db.executemany("DELETE FROM lexicon WHERE gloss = ? AND variant = ?", gone)
        save_entries(store, merged)


def list_entries(store: Store) -> list[LexiconEntry]:
    """Every entry, by gloss and variant."""
    return list(map(_entry_of, store.db.execute("SELECT * FROM lexicon ORDER BY gloss, variant")))


def plain_entry(store: Store, gloss: str) -> LexiconEntry | None:
    """A gloss's main entry, the one that is not a variant."""
    sql = "SELECT * FROM lexicon WHERE gloss = ? AND variant = ''"
    return next(map(_entry_of, store.db.execute(sql, (gloss,))), None)


def gloss_with_synonym(store: Store, word: str) -> str | None:
    """The first gloss that has a word among its synonyms, if any does."""
    sql = """SELECT gloss FROM lexicon, json_each(synonyms) AS synonym
             WHERE synonyms != '[]' AND synonym.value = ? ORDER BY gloss"""
    row = store.db.execute(sql, (word,)).fetchone()
    return row[0] if row else None


def glosses_for_word(store: Store, word: str, limit: int) -> list[str]:
    """The glosses of the entries that have a word as a synonym or keyword, in any language."""
    sql = """SELECT DISTINCT gloss FROM lexicon
             WHERE instr(lower(synonyms || keywords), lower(?)) LIMIT ?"""
    return [gloss for (gloss,) in store.db.execute(sql, (dump(word), limit))]


def list_glosses(store: Store) -> list[str]:
    sql = "SELECT DISTINCT gloss FROM lexicon ORDER BY gloss"
    return [gloss for (gloss,) in store.db.execute(sql)]


def lexicon_clips(store: Store) -> list[Annotation]:
    """The clips that show entries."""
    layers = (one.id for one in list_layers(store, "clip") if one.name == LEXICON_CLIPS.name)
    return [clip for layer in layers for clip in list_annotations(store, "clip", layer_id=layer)]


def imported_entries(store: Store) -> list[LexiconEntry]:
    """The entries that came from a lexicon."""
    return [entry for entry in list_entries(store) if IMPORTED_KEY in entry.meta]


def _entry_of(row: Row) -> LexiconEntry:
    return LexiconEntry(
        gloss=row["gloss"],
        variant=row["variant"],
        synonyms=tuple(unpack(row["synonyms"])),
        keywords=unpack(row["keywords"]),
        meta=unpack(row["meta"]),
    )
