"""Reading a corpus as data: its usable records, each with a reader for its track."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from math import inf

from signloom.core.array_files import ArrayFile
from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.errors import InputError
from signloom.core.records import Annotation, Layer, LayerKind, Sentence, Video
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.links import LinkedArray, link_names, list_links
from signloom.corpus.tables.near_copies import list_near_copies
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.corpus.takedown.inappropriate import inappropriate_spans
from signloom.corpus.takedown.removals import removals_of
from signloom.data.samples import Sample, content_of
from signloom.data.selection import USABLE, Record, Selection, is_confirmed, label_of
from signloom.data.track_reader import TrackReader
from signloom.datasets.linked_keypoints import OPENPOSE
from signloom.signs.sequences import OWN_FEATURES


class CorpusReader:
    """A corpus's records and tracks. It keeps what it has read, so make a new one after a change.

    `features` names the features that its tracks give: a build's own, or imported ones such as
    `i3d`.
    """

    def __init__(self, store: Store, features: str = OWN_FEATURES) -> None:
        self.store, self.features = store, features
        self.doubtful = 0
        """How many labelled annotations it has passed over for a flag or a dispute."""
        if features != OWN_FEATURES and features not in (imported := imported_features(store)):
            known = ", ".join([*imported, OWN_FEATURES])
            raise InputError(store.folder, f"has no features named {features!r} (it has {known})")

    @cached_property
    def videos(self) -> dict[int, Video]:
        return {video.id: video for video in list_videos(self.store)}

    @cached_property
    def layers(self) -> dict[int, Layer]:
        return {layer.id: layer for layer in list_layers(self.store)}

    @cached_property
    def tracks(self) -> dict[int | None, TrackReader]:
        """A reader for each track, by its id."""
        signers = {signer.id: signer.key for signer in list_signers(self.store)}
        keypoints, features = list_arrays(self.store), self._feature_arrays()
        tracks = {track.id: track for track in list_tracks(self.store)}
        copies = defaultdict(list)
        for track_id, other_id, shift in list_near_copies(self.store):
            if other := tracks.get(other_id):
                copies[track_id].append((content_of(self.videos[other.video_id]), shift))
        return {
            track.id: TrackReader(
                video=self.videos[track.video_id],
                id=track.id,
                box=track.box,
                signer=signers.get(track.signer_id or 0),
                keypoint_array=keypoints.get(track.id),
                feature_array=features.get(track.id),
                masks=self._whole_videos[track.video_id].masks,
                copies=tuple(copies[track.id]),
            )
            for track in tracks.values()
        }

    @cached_property
    def tracked(self) -> dict[int, list[TrackReader]]:
        """By video id, the readers of those of its tracks that have keypoints."""
        found: dict[int, list[TrackReader]] = {}
        for track in self.tracks.values():
            if track.keypoint_array:
                found.setdefault(track.video.id, []).append(track)
        return found

    def track_of(self, record: Record) -> TrackReader:
        """The reader of a record's track; for a record without one, of its video's pictures."""
        return self.tracks.get(record.track_id) or self._whole_videos[record.video_id]

    def withheld(self, video: Video) -> tuple[tuple[Span, Box], ...]:
        """When and where a video shows someone removed, or footage marked inappropriate."""
        marked = ((span, WHOLE_PICTURE) for span in self._inappropriate.get(video.id, ()))
        return *takedown_masks(self.store, video), *marked

    def withholding(self, track: TrackReader) -> TrackReader:
        """A track whose masks cover all that must not be handed out."""
        return replace(track, masks=self.withheld(track.video))

    def sentences(
        self, selection: Selection = USABLE, video_id: int | None = None
    ) -> Iterator[Sentence]:
        """The selected sentences, by video, layer and the order of their cues."""
        for layer_id in self.layer_ids("sentence", selection):
            found = list_sentences(self.store, video_id=video_id, layer_id=layer_id)
            yield from (one for one in found if selection.accepts(one, "sentence"))

    def annotations(
        self, kind: LayerKind, selection: Selection = USABLE, video_id: int | None = None
    ) -> Iterator[Annotation]:
        """The selected clips or spottings, by video, layer and time."""
        for layer_id in self.layer_ids(kind, selection):
            for one in list_annotations(self.store, kind, video_id=video_id, layer_id=layer_id):
                if selection.accepts(one, kind):
                    yield one
                elif one.flag or one.verdict == "unsure":
                    self.doubtful += bool(one.label) and not one.is_rejected

    def records(
        self, kind: LayerKind, selection: Selection = USABLE, video_id: int | None = None
    ) -> Iterator[Record]:
        """The selected records of any kind."""
        if kind == "sentence":
            return self.sentences(selection, video_id)
        return self.annotations(kind, selection, video_id)

    def samples(
        self, kind: LayerKind, selection: Selection = USABLE, split: Split | None = None
    ) -> Iterator[Sample]:
        """The selected records with their tracks, and with their parts in a split."""
        for record in self.records(kind, selection):
            part = split.part_of(record) if split else None
            track, confirmed = self.track_of(record), is_confirmed(record, kind)
            language = self.layers[record.layer_id].language
            yield Sample(label_of(record), record.span, track, part, confirmed, record.id, language)

    def layer_ids(self, kind: LayerKind, selection: Selection) -> list[int | None]:
        """The selected layers of a kind, or None for all. A name that no layer has is refused."""
        names = [layer.name for layer in self.layers.values()]
        if unknown := set(selection.layers) - set(names):
            cause = f"has no layer named {min(unknown)!r} (it has {', '.join(names) or 'none'})"
            raise InputError(self.store.folder, cause)
        own = (layer for layer in self.layers.values() if layer.kind == kind)
        return (
            [one.id for one in own if one.name in selection.layers] if selection.layers else [None]
        )

    @cached_property
    def _inappropriate(self) -> dict[int, list[Span]]:
        return inappropriate_spans(self.store)

    @cached_property
    def _whole_videos(self) -> dict[int, TrackReader]:
        return {
            video.id: TrackReader(video, masks=takedown_masks(self.store, video))
            for video in self.videos.values()
        }

    def _feature_arrays(self) -> Mapping[int, ArrayFile | LinkedArray]:
        is_own = self.features == OWN_FEATURES
        return (list_arrays if is_own else list_links)(self.store, self.features)


def imported_features(store: Store) -> list[str]:
    """The names of the features that came with a data set."""
    return [name for name in link_names(store) if name != OPENPOSE]


def takedown_masks(store: Store, video: Video) -> tuple[tuple[Span, Box], ...]:
    """When and where to paint over a video's pictures, because someone there was taken down."""
    removals = removals_of(store, video)
    return tuple((gone.span or Span(0.0, inf), gone.box or WHOLE_PICTURE) for gone in removals)
