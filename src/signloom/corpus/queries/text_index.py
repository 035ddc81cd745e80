"""The index of words and labels: a database in the corpus's cache that catches up on demand.

It is apart from the corpus so that an import pays nothing for it and a takedown can wipe it.
"""

import hashlib
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from signloom.corpus.store.database import CACHE_FOLDER, Store
from signloom.corpus.store.rows import dump

Result = TypeVar("Result")
_FILE = f"{CACHE_FOLDER}/text-1.sqlite"
_PLACE_BITS = 24  # A sentence's row number is its place's, followed by its own position.
_SCHEMA = (
    "TABLE IF NOT EXISTS state (name TEXT PRIMARY KEY, value TEXT)",
    """TABLE IF NOT EXISTS places (number INTEGER PRIMARY KEY AUTOINCREMENT, video_id INTEGER,
       layer_id INTEGER, revision INTEGER, UNIQUE (video_id, layer_id))""",
    """VIRTUAL TABLE IF NOT EXISTS texts
       USING fts5(words, id UNINDEXED, tokenize = ascii, columnsize = 0)""",
    """TABLE IF NOT EXISTS forms (root TEXT, word TEXT, language TEXT,
       PRIMARY KEY (root, word, language)) WITHOUT ROWID""",
    "INDEX IF NOT EXISTS forms_by_word ON forms (word, language)",
    "TABLE IF NOT EXISTS languages (code TEXT PRIMARY KEY)",
    "TABLE IF NOT EXISTS labels (label TEXT PRIMARY KEY) WITHOUT ROWID",
    "VIRTUAL TABLE IF NOT EXISTS names USING fts5(words, label UNINDEXED, tokenize = ascii)",
    """TABLE IF NOT EXISTS marks (kind TEXT, label TEXT, score REAL, id INTEGER, place INTEGER,
       PRIMARY KEY (kind, label, score DESC, id)) WITHOUT ROWID""",
    "INDEX IF NOT EXISTS marks_by_place ON marks (place)",
)
_NAMING = 2
"""Raise it when labels get other names, so that an existing index takes them in again."""
_SEARCHED = "count AND kind != 'boundary'"
_SURE_SIGNS = "(kind = 'clip' AND label = ?1 OR kind = 'spotting' AND label = ?1 AND score >= 1)"


@dataclass(frozen=True, slots=True)
class IndexedLayer:
    """One layer in one video."""

    video_id: int
    layer_id: int
    revision: int
    count: int
    kind: str
    language: str | None


class TextIndex:
    """A corpus's full-text index of sentences and labels. Open it through `with_text_index`."""

    def __init__(self, store: Store, path: Path | str) -> None:
        self.store = store
        self.db = sqlite3.connect(path, timeout=600, isolation_level=None)
        try:
            for statement in _SCHEMA:
                self.db.execute(f"CREATE {statement}")
        except sqlite3.Error:
            self.db.close()
            raise

    def close(self) -> None:
        self.db.close()

    def is_current(self) -> bool:
        return self._state("contents") == self._contents() and not self._lexicon_changed()

    @contextmanager
    def updating(self) -> Iterator[list[IndexedLayer]]:
        """Drop what is out of date, and give the places that are to be added again."""
        self.db.execute("PRAGMA cache_size = -200000")
        self.db.execute("PRAGMA secure_delete = ON")
        with self.db:
            self.db.execute("BEGIN IMMEDIATE")
            # Read first: a change that comes in meanwhile then shows as one next time.
            state = [("contents", self._contents()), ("lexicon", self._lexicon())]
            if self._lexicon_changed():
                for table in ("names", "labels"):
                    self.db.execute(f"DELETE FROM {table}")
                labelled = "number IN (SELECT place FROM marks)"
                self.db.execute(f"UPDATE places SET revision = 0 WHERE {labelled}")
            yield self._outdated()
            self.db.executemany("REPLACE INTO state VALUES (?, ?)", state)

    def sentences(self, place: IndexedLayer) -> list[tuple[int, str]]:
        sql = """SELECT id, text FROM sentences WHERE video_id = ? AND layer_id = ? AND NOT hidden
                 ORDER BY start"""
        return self.store.db.execute(sql, (place.video_id, place.layer_id)).fetchall()

    def add_sentences(
        self, place: IndexedLayer, sentences: Iterable[tuple[int, Sequence[str]]]
    ) -> None:
        """Index a layer's sentences, each given as its id and its words."""
        numbered = enumerate(sentences, self._add_place(place) << _PLACE_BITS)
        rows = ((number, " ".join(words), sentence) for number, (sentence, words) in numbered)
        self.db.executemany("INSERT INTO texts (rowid, words, id) VALUES (?, ?, ?)", rows)

    def add_annotations(self, place: IndexedLayer) -> list[str]:
        """Index a layer's annotations that nobody rejected, and give the labels that are new."""
        cursor = self.store.db.cursor()
        cursor.row_factory = None
        number = self._add_place(place)
        rows = cursor.execute(
            """SELECT ?, label, iif(verdict = 'correct', 1, coalesce(score, 1)), id, ?
               FROM annotations WHERE video_id = ? AND layer_id = ? AND NOT hidden
               AND label NOT NULL
               AND coalesce(verdict, '') NOT IN ('incorrect', 'inappropriate')""",
            (place.kind, number, place.video_id, place.layer_id),
        ).fetchall()
        # A place's marks are spread over the whole table, so only those that changed are written.
        old = set(self.db.execute("SELECT * FROM marks WHERE place = ?", (number,)))
        sql = "DELETE FROM marks WHERE (kind, label, score, id, place) = (?, ?, ?, ?, ?)"
        self.db.executemany(sql, old.difference(rows))
        fresh = (row for row in rows if row not in old)
        self.db.executemany("INSERT INTO marks VALUES (?, ?, ?, ?, ?)", fresh)
        sql = "INSERT OR IGNORE INTO labels SELECT value FROM json_each(?) RETURNING label"
        return [label for (label,) in self.db.execute(sql, (dump(list({r[1] for r in rows})),))]

    def add_names(self, label: str, names: Iterable[Sequence[str]]) -> None:
        rows = ((" ".join(words), label) for words in names)
        self.db.executemany("INSERT INTO names VALUES (?, ?)", rows)

    def unknown_words(self, words: Iterable[str], language: str | None) -> list[str]:
        sql = """SELECT value FROM json_each(?)
                 WHERE NOT EXISTS (SELECT 1 FROM forms WHERE word = value AND language = ?)"""
        return [word for (word,) in self.db.execute(sql, (dump(list(words)), language or ""))]

    def add_forms(self, language: str | None, forms: Iterable[tuple[str, str]]) -> None:
        """Store pairs of a root and a word. Words that share a root are found by each other."""
        rows = ((root, word, language or "") for root, word in forms)
        self.db.executemany("INSERT OR IGNORE INTO forms VALUES (?, ?, ?)", rows)
        if language:
            self.db.execute("INSERT OR IGNORE INTO languages VALUES (?)", (language,))

    def languages(self) -> list[str]:
        return [code for (code,) in self.db.execute("SELECT code FROM languages")]

    def roots(self, word: str) -> list[str]:
        """A word's roots; none unless it has been met in a sentence of a known language."""
        sql = "SELECT root FROM forms WHERE word = ? AND language != ''"
        return [root for (root,) in self.db.execute(sql, (word,))]

    def forms(self, roots: Sequence[str]) -> list[str]:
        sql = "SELECT DISTINCT word FROM forms WHERE root IN (SELECT value FROM json_each(?))"
        return [word for (word,) in self.db.execute(sql, (dump(roots),))]

    def find_sentences(self, phrases: Sequence[Sequence[str]], limit: int) -> list[int]:
        sql = "SELECT id FROM texts WHERE texts MATCH ? LIMIT ?"
        return [found for (found,) in self.db.execute(sql, (_any_of(phrases), limit))]

    def find_labels(self, phrases: Sequence[Sequence[str]]) -> list[tuple[str, str]]:
        """Each label that has one of the phrases in a name, and that name's words."""
        sql = "SELECT label, words FROM names WHERE names MATCH ?"
        return self.db.execute(sql, (_any_of(phrases),)).fetchall()

    def best_annotations(self, kind: str, label: str, limit: int) -> list[tuple[float, int]]:
        sql = "SELECT score, id FROM marks WHERE kind = ? AND label = ? ORDER BY score DESC LIMIT ?"
        return self.db.execute(sql, (kind, label, limit)).fetchall()

    def count_signs(self, label: str) -> int:
        sql = f"SELECT count(*) FROM marks WHERE {_SURE_SIGNS}"
        return int(self.db.execute(sql, (label,)).fetchone()[0])

    def signs(self, label: str) -> list[int]:
        """The ids of a label's clips, and of those of its spottings that may be verified."""
        sql = f"SELECT id FROM marks WHERE {_SURE_SIGNS}"
        return [found for (found,) in self.db.execute(sql, (label,))]

    def _outdated(self) -> list[IndexedLayer]:
        rows = self.store.db.execute(
            f"""SELECT video_id, layer_id, revision, count, kind, language
                FROM contents JOIN layers ON id = layer_id WHERE {_SEARCHED} ORDER BY 1, 2"""
        )
        wanted = {tuple(row[:3]): IndexedLayer(*row) for row in rows}
        present = {key[:2] for key in wanted}
        for number, *key in self.db.execute("SELECT * FROM places").fetchall():
            if wanted.pop(tuple(key), None) is None:
                numbers = (number << _PLACE_BITS, (number + 1 << _PLACE_BITS) - 1)
                self.db.execute("DELETE FROM texts WHERE rowid BETWEEN ? AND ?", numbers)
            if tuple(key[:2]) not in present:
                self.db.execute("DELETE FROM marks WHERE place = ?", (number,))
                self.db.execute("DELETE FROM places WHERE number = ?", (number,))
        return list(wanted.values())

    def _add_place(self, place: IndexedLayer) -> int:
        row = (place.video_id, place.layer_id, place.revision)
        sql = """INSERT INTO places VALUES (NULL, ?, ?, ?) ON CONFLICT (video_id, layer_id)
                 DO UPDATE SET revision = excluded.revision RETURNING number"""
        return int(self.db.execute(sql, row).fetchall()[0][0])

    def _state(self, name: str) -> str | None:
        row = self.db.execute("SELECT value FROM state WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    def _contents(self) -> str:
        """Text that changes whenever any record does, since revisions and ids only grow."""
        sql = "SELECT count(*), total(revision), total(video_id), total(count) FROM contents"
        return dump(tuple(self.store.db.execute(sql).fetchone()))

    def _lexicon(self) -> str:
        sql = """SELECT coalesce(group_concat(gloss || synonyms || keywords), '') FROM lexicon
                 WHERE synonyms != '[]' OR keywords != '{}'"""
        (entries,) = self.store.db.execute(sql).fetchone()
        return hashlib.sha256(f"{_NAMING} {entries}".encode()).hexdigest()

    def _lexicon_changed(self) -> bool:
        return self._state("lexicon") != self._lexicon()


def with_text_index(store: Store, use: Callable[[TextIndex], Result]) -> Result:
    """Open the text index, and call `use` with it.

    Damage shows only when its page is read, so `use` may be called again, on a new index.
    """
    path = store.folder / _FILE
    try:
        with closing(index := _open(store, path)):
            return use(index)
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            raise
    path.unlink(missing_ok=True)
    with closing(index := _open(store, path)):
        return use(index)


def _open(store: Store, path: Path) -> TextIndex:
    """Open the index.

    If it is outdated and cannot be written to, an empty one is made in memory.
    """
    if store.writable and (not path.exists() or os.access(path, os.W_OK)):
        path.parent.mkdir(exist_ok=True)
        index = TextIndex(store, path)
    else:
        index = TextIndex(store, path if path.exists() else ":memory:")
        if not index.is_current():
            index.close()
            index = TextIndex(store, ":memory:")
    return index


def _any_of(phrases: Sequence[Sequence[str]]) -> str:
    """An FTS5 query for any of the phrases, quoted so that nothing in them is an operator."""
    return " OR ".join('"' + " ".join(words).replace('"', " ") + '"' for words in phrases)
