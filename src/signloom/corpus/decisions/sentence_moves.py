"""Carrying a video's sentences, with what people decided about them, to another layer."""

from collections.abc import Iterable

from signloom.corpus.decisions.cue_offsets import plain_text
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import note_change


def move_sentences(store: Store, video_id: int, old: int, new: int, texts: set[str]) -> None:
    """Move them from layer `old` to `new`, if most of their words are among those of `texts`."""
    place = {"video": video_id, "old": old, "new": new}
    rows = store.db.execute(
        """SELECT coalesce(json_extract(original, '$.text'), text) FROM sentences
           WHERE video_id = :video AND layer_id = :old
           UNION SELECT json_extract(target, '$.text') FROM decisions
           WHERE video_id = :video AND json_extract(target, '$.layer_id') = :old""",
        place,
    )
    known, given = _words(text for (text,) in rows), _words(texts)
    if 2 * len(known & given) <= min(len(known), len(given)):
        return
    with store.transaction():
        store.db.execute(
            "UPDATE sentences SET layer_id = :new WHERE video_id = :video AND layer_id = :old",
            place,
        )
        store.db.execute(
            """UPDATE decisions SET target = json_set(target, '$.layer_id', :new)
               WHERE video_id = :video AND json_extract(target, '$.layer_id') = :old""",
            place,
        )
        for layer_id in (old, new):
            note_change(store, "sentences", video_id, layer_id)


def _words(texts: Iterable[str]) -> set[str]:
    return {plain_text(word) for text in texts for word in text.split()}
