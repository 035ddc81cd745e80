"""How much a corpus holds, in all and in each part of a split."""

from collections import Counter, defaultdict
from typing import Any

from signloom.core.records import PARTS
from signloom.corpus.queries.tallies import tally_places
from signloom.corpus.queries.translations import translations_by_track
from signloom.corpus.store.database import Store
from signloom.corpus.tables.splits import load_split, split_origins

COUNTED = ("videos", "sentences", "clips", "spottings", "signers", "labels")


def count_records(store: Store, split: str | None = None) -> dict[str, Any]:
    """The counts of `COUNTED`, and under `splits` the same for train, val and test."""
    if split is not None and split not in split_origins(store):
        load_split(store, split)  # It words the error.
    name = split or next(iter(split_origins(store)), None)
    (split_id,) = store.db.execute("SELECT max(id) FROM splits WHERE name = ?", (name,)).fetchone()
    plain = store.db.cursor()
    plain.row_factory = None
    tracks = plain.execute(
        """SELECT id, part, video_id, signer_id FROM tracks
           LEFT JOIN track_parts ON track_id = id AND split_id = ?""",
        (split_id,),
    ).fetchall()
    places = plain.execute(
        """SELECT video_id, layer_id, revision, count, kind FROM contents
           JOIN layers ON id = layer_id WHERE count AND kind != 'boundary'"""
    ).fetchall()
    own_parts = plain.execute(
        """SELECT part, video_id, layer_id, track_id FROM clip_parts
           JOIN annotations ON id = annotation_id
           WHERE split_id = ? AND NOT hidden GROUP BY 1, 2, 3, 4""",
        (split_id,),
    ).fetchall()

    signer_of = {track: signer for track, _, _, signer in tracks}
    members = [(part, video, signer) for _, part, video, signer in tracks]
    members += [(part, video, signer_of.get(track)) for part, video, _, track in own_parts]
    videos = Counter(part for part, _ in {(part, video) for part, video, _ in members})
    signers: defaultdict[str | None, set[int]] = defaultdict(set)
    for part, signer in {(part, signer) for part, _, signer in members if signer}:
        signers[part].add(signer)
    part_of = {track: part for track, part, _, _ in tracks}
    with_own_parts = {(video, layer) for _, video, layer, _ in own_parts}
    tally = tally_places(store, places, split_id, part_of, with_own_parts)
    for track, repeated in translations_by_track(store).items():
        tally.records[part_of.get(track), "sentence"] -= len(repeated)

    def counts(parts: tuple[str | None, ...], video_count: int) -> dict[str, int]:
        kinds = ("sentence", "clip", "spotting")
        records = [sum(tally.records[part, kind] for part in parts) for kind in kinds]
        people = len(set().union(*(signers[part] for part in parts)))
        labels = tally.count_labels(parts)
        return dict(zip(COUNTED, (video_count, *records, people, labels), strict=True))

    (all_videos,) = plain.execute("SELECT count(*) FROM videos").fetchone()
    splits = {part: counts((part,), videos[part]) for part in PARTS}
    return {**counts((None, *PARTS), all_videos), "splits": splits}
