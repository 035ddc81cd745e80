"""Tiers that people added to an export or changed in it, kept as they are to go out again."""

import hashlib

from pydantic import BaseModel

from signloom.core.records import LayerKind
from signloom.corpus.store.database import Store
from signloom.corpus.tables.elan_files import StoredTier, list_tiers, save_tier
from signloom.formats.eaf import Tier


class KeptTier(BaseModel):
    """A tier as a person last saved it."""

    tier: Tier
    definitions: list[str] = []
    """The XML of its linguistic type, vocabulary and the like."""
    layer: tuple[LayerKind, str] | None = None
    """The kind and name of the layer that holds its records, if it gives any."""
    replaces: int | None = None
    """If it is a changed tier of the imported original, the checksum of its entries there."""
    is_ours: bool = False
    """Whether it only stands for the participant and annotator that were set on a tier of ours."""


def keep_tier(store: Store, video_id: int, track_id: int | None, kept: KeptTier) -> str:
    """Store a tier, and give its key. Storing the same one again changes nothing."""
    content = kept.model_dump_json()
    key = hashlib.sha256(content.encode()).hexdigest()[:16]
    save_tier(store, StoredTier(key, video_id, track_id, content))
    return key


def kept_tiers(store: Store, video_id: int) -> dict[str, KeptTier]:
    """A video's tiers by key, the oldest first."""
    return {
        row.key: KeptTier.model_validate_json(row.content) for row in list_tiers(store, video_id)
    }
