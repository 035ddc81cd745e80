"""What the aligner stores about sentences, beside their `aligned` timing."""

from collections.abc import Mapping

from signloom.corpus.decisions.log import list_decisions
from signloom.corpus.decisions.overlay import decisions_lifted
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import update


def set_signing(
    store: Store, video_id: int, signing: Mapping[int, tuple[bool, int | None]]
) -> None:
    """By sentence id, whether it is signed and by which track. A person's word stands."""
    with decisions_lifted(store, video_id):
        for sentence_id, (signed, track_id) in signing.items():
            update(store, "sentences", sentence_id, {"signed": signed, "track_id": track_id})


def judged_for_signing(store: Store, video_id: int) -> set[int | None]:
    """The ids of the sentences of which a person has said whether they are signed."""
    decisions = list_decisions(store, video_id=video_id, subject="sentence")
    return {decision.row_id for decision in decisions if "signed" in decision.value}
