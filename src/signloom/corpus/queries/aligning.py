"""What the aligner stores about sentences, beside their `aligned` timing."""

from collections.abc import Mapping
from typing import Any

from signloom.corpus.decisions.log import list_decisions
from signloom.corpus.decisions.overlay import automatic, decisions_lifted
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import timing_columns, timings_of, unpack, update

_ALIGNED = ("confidence", "signed", "track_id")


def set_signing(
    store: Store, video_id: int, signing: Mapping[int, tuple[bool, int | None]]
) -> None:
    """Store by sentence id whether it is signed and by which track, unless a person has said."""
    with decisions_lifted(store, video_id):
        for sentence_id, (signed, track_id) in signing.items():
            update(store, "sentences", sentence_id, {"signed": signed, "track_id": track_id})


def aligned_states(store: Store, video_id: int) -> dict[int, list[Any]]:
    """By sentence id, all that the aligner sets, as plain values for `restore_aligned_states`."""
    rows = store.db.execute("SELECT * FROM sentences WHERE video_id = ?", (video_id,))
    return {
        row["id"]: [unpack(row["timings"]).get("aligned"), *(row[name] for name in _ALIGNED)]
        for row in map(automatic, rows)
    }


def restore_aligned_states(store: Store, video_id: int, states: Mapping[int, list[Any]]) -> None:
    """Put back what `aligned_states` gave."""
    with decisions_lifted(store, video_id):
        for sentence_id, (span, *others) in states.items():
            sql = "SELECT timings FROM sentences WHERE id = ?"
            timings = timings_of(store.db.execute(sql, (sentence_id,)).fetchone()[0])
            kept = {name: one for name, one in (timings | {"aligned": span}).items() if one}
            columns = dict(zip(_ALIGNED, others, strict=True)) | timing_columns(kept)
            update(store, "sentences", sentence_id, columns)


def judged_for_signing(store: Store, video_id: int) -> set[int | None]:
    """The ids of the sentences of which a person has said whether they are signed."""
    decisions = list_decisions(store, video_id=video_id, subject="sentence")
    return {decision.row_id for decision in decisions if "signed" in decision.value}
