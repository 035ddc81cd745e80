"""Carrying a video's sentences, with what people decided about them, to another layer."""

from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import note_change


def move_sentences(store: Store, video_id: int, old: int, new: int, texts: set[str]) -> None:
    """Move them from layer `old` to `new`, if most of them first read as one of `texts`."""
    place = {"video": video_id, "old": old, "new": new}
    rows = store.db.execute(
        """SELECT coalesce(json_extract(original, '$.text'), text) FROM sentences
           WHERE video_id = :video AND layer_id = :old
           UNION SELECT json_extract(target, '$.text') FROM decisions
           WHERE video_id = :video AND json_extract(target, '$.layer_id') = :old""",
        place,
    )
    known = {text for (text,) in rows}
    if 2 * len(known & texts) <= min(len(known), len(texts)):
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
