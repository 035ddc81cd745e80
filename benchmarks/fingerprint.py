"""All that a corpus holds, without the ids and file names that differ from run to run."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.splits import load_split
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos


def contents(corpus: Path) -> dict[str, Any]:
    with Store(corpus) as store:
        videos = {video.id: video for video in list_videos(store)}
        layers = {layer.id: layer.name for layer in list_layers(store)}
        signers = {signer.id: signer.key for signer in list_signers(store)}
        arrays = [list_arrays(store, name) for name in ("keypoints", "signs")]
        split = load_split(store)
        records = [*list_sentences(store)]
        for kind in ("clip", "spotting", "boundary"):
            records += list_annotations(store, kind)
        return {
            "videos": sorted((v.name, v.content_hash, v.duration) for v in videos.values()),
            "tracks": sorted(
                repr(
                    (
                        videos[track.video_id].name,
                        track.span,
                        track.box,
                        signers.get(track.signer_id),
                        split and split.tracks.get(track.id),
                        [own[track.id].content_hash for own in arrays if track.id in own],
                    )
                )
                for track in list_tracks(store)
            ),
            "records": sorted(
                f"{videos[record.video_id].name} {layers[record.layer_id]} "
                f"{replace(record, id=0, video_id=0, layer_id=0, track_id=bool(record.track_id))}"
                for record in records
            ),
        }
