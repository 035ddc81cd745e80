"""Forgetting a removed person's name wherever it stands outside their own records."""

import os
import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, unpack, update
from signloom.corpus.store.settings import BUILD_SOURCES, IMPORTED_FILES
from signloom.corpus.tables.stages import WHOLE_CORPUS
from signloom.corpus.tables.videos import list_videos

_SHORTEST_NAME = 3
_WORD = re.compile(r"[^\W_]+")


def forget_signers(store: Store, erased: Collection[int | None]) -> list[str]:
    """Blank out the signers who have no track left, and give the names and keys that they had.

    Among them are those who were once merged into an erased one. Only a key of our own making
    stays, never to be used again.
    """
    rows = store.db.execute(
        """SELECT *, id IN (SELECT json_extract(original, '$.signer_id') FROM tracks)
               AS may_return
           FROM signers WHERE NOT EXISTS (SELECT 1 FROM tracks WHERE signer_id = signers.id)"""
    ).fetchall()
    names = []
    for row in (row for row in rows if row["id"] in erased or not row["may_return"]):
        key = row["key"] if row["origin"] == "model" else f"removed-{row['id']}"
        names += [name for name in (row["name"], row["key"]) if name and name != key]
        update(store, "signers", row["id"], {"name": None, "key": key})
        sql = "DELETE FROM decisions WHERE subject = 'signer' AND row_id = ?"
        store.db.execute(sql, (row["id"],))
        if key != row["key"]:
            store.db.execute(
                """UPDATE decisions SET value = json_set(value, '$.signer', ?)
                   WHERE subject = 'track' AND json_extract(value, '$.signer') = ?""",
                (key, row["key"]),
            )
    return names


def forget_places(store: Store, gone: Collection[Path], names: Iterable[str] = ()) -> list[str]:
    """Forget the files and folders given to `build` or `import` that hold only what is gone.

    A file or a folder is often named after the person in it. Gives those of `build`.
    """
    mentions = _mention_test(names)
    kept = _with_folders(video.path for video in list_videos(store) if video.path)
    emptied, stems = _with_folders(gone), {path.parent / path.stem for path in gone}

    def stays(place: str) -> bool:
        path = Path(place)
        theirs = path in emptied or path.parent / path.stem in stems or mentions(path.name)
        return path in kept or not theirs

    sources, imported = store.setting(BUILD_SOURCES), store.setting(IMPORTED_FILES)
    store.set_setting(BUILD_SOURCES, {place: sources[place] for place in filter(stays, sources)})
    store.set_setting(IMPORTED_FILES, {place: imported[place] for place in filter(stays, imported)})
    for place in imported.keys() - filter(stays, imported):
        store.db.execute("DELETE FROM problems WHERE stage = ?", (f"import {place}",))
    for (path,) in store.db.execute("SELECT path FROM skipped").fetchall():
        if not stays(os.fsdecode(path)):
            store.db.execute("DELETE FROM skipped WHERE path = ?", (path,))
    return [place for place in sources if not stays(place)]


def forget_remarks(store: Store, names: Iterable[str]) -> None:
    """Delete what imports and builds have noted about the whole corpus, where it names someone."""
    store.db.create_function("mentions", 1, mentions := _mention_test(names))
    store.db.execute(
        "DELETE FROM problems WHERE video_id IS NULL AND mentions(file || ' ' || cause)"
    )
    sql = "DELETE FROM stages WHERE video_id = ? AND mentions(coalesce(result, ''))"
    store.db.execute(sql, (WHOLE_CORPUS,))
    for split_id, stored in store.db.execute("SELECT id, meta FROM splits").fetchall():
        if notes := (meta := unpack(stored)).get("notes"):
            meta["notes"] = [note for note in notes if not mentions(note)]
            update(store, "splits", split_id, {"meta": dump(meta)})


def _with_folders(paths: Iterable[Path]) -> set[Path]:
    files = set(paths)
    return files.union(*([folder, *folder.parents] for folder in {file.parent for file in files}))


def _mention_test(names: Iterable[str]) -> Callable[[str], bool]:
    """Tells whether a text holds one of the names as whole words, however they are separated."""

    def words_of(text: str) -> str:
        return " ".join(["", *_WORD.findall(text.casefold()), ""])

    wanted = {words_of(name) for name in names if sum(map(str.isalpha, name)) >= _SHORTEST_NAME}

    def mentions(text: str) -> bool:
        words = words_of(text)
        return any(name in words for name in wanted)

    return mentions
