"""Arrays of a data set that are read in place."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from signloom.core.records import Metadata
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import pack, unpack


@dataclass(frozen=True)
class LinkedArray:
    """A file or database outside the corpus, and what is needed to read it."""

    path: Path
    meta: Metadata = field(default_factory=dict)


def save_link(store: Store, track_id: int, name: str, link: LinkedArray) -> None:
    row = (track_id, name, os.fsencode(link.path), pack(link.meta))
    store.db.execute("REPLACE INTO links VALUES (?, ?, ?, ?)", row)


def list_links(store: Store, name: str) -> dict[int, LinkedArray]:
    """Every track's link of this name, by the track's id."""
    rows = store.db.execute("SELECT track_id, path, meta FROM links WHERE name = ?", (name,))
    return {track: LinkedArray(Path(os.fsdecode(path)), unpack(meta)) for track, path, meta in rows}


def link_names(store: Store) -> list[str]:
    return [name for (name,) in store.db.execute("SELECT DISTINCT name FROM links ORDER BY name")]
