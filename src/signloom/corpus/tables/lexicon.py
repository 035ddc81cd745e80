"""Glosses with their variants, synonyms and keywords."""

from collections.abc import Iterable

from signloom.core.records import LexiconEntry
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, pack, unpack


def save_entries(store: Store, entries: Iterable[LexiconEntry]) -> None:
    """Add entries, each in place of any with the same gloss and variant."""
    rows = ((e.gloss, e.variant, dump(e.synonyms), dump(e.keywords), pack(e.meta)) for e in entries)
    with store.transaction():
        store.db.executemany("REPLACE INTO lexicon VALUES (?, ?, ?, ?, ?)", rows)


def list_entries(store: Store) -> list[LexiconEntry]:
    return [
        LexiconEntry(
            gloss=row["gloss"],
            variant=row["variant"],
            synonyms=tuple(unpack(row["synonyms"])),
            keywords=unpack(row["keywords"]),
            meta=unpack(row["meta"]),
        )
        for row in store.db.execute("SELECT * FROM lexicon ORDER BY gloss, variant")
    ]
