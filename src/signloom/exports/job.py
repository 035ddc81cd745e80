"""What every export has at hand: the corpus with its split, the folder and the options."""

import os
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from signloom.core.box import Box
from signloom.core.errors import InputError, UsageError
from signloom.core.files import safe_file_name, unique_name
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Annotation, Layer, LayerKind, Part, Sentence, Signer, Track, Video
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.layers import revisions
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.stages import storable
from signloom.corpus.tables.tracks import tracks_by_video
from signloom.data.corpus_reader import CorpusReader
from signloom.data.selection import Selection
from signloom.exports.folder import OutputFolder
from signloom.workers.pool import Workers

EXPORTED = Selection(flagged=True, unlabelled=True)
"""Flagged and unlabelled records go out too, so that an imported data set comes out whole."""
Item = TypeVar("Item")


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    """The choices that a user made for an export."""

    timing: str | None = None
    """Which of the sentences' timings to give; by default the most trusted."""
    records: LayerKind | None = None
    """What `clips` and `msasl` take; by default the clips, if there are any."""
    videos: bool = True
    """Whether `msasl` and `bobsl` write the videos too."""
    blur: bool = True
    crop: bool = True
    sound: bool = False
    size: int | None = None
    skeleton: bool = False
    """Whether video is drawn from keypoints, with no pixel of its source."""
    title: str | None = None
    """The heading of a site."""


@dataclass
class Export:
    """One run of an export, which is all that a format's function is given."""

    store: Store
    out: OutputFolder
    split: Split | None
    workers: Workers
    options: ExportOptions = field(default_factory=ExportOptions)
    reporter: Reporter = SILENT
    problems: list[str] = field(default_factory=list)

    @cached_property
    def reader(self) -> CorpusReader:
        return CorpusReader(self.store)

    @property
    def videos(self) -> dict[int, Video]:
        return self.reader.videos

    @cached_property
    def stems(self) -> dict[int, str]:
        """The name, without its ending, that each video's files get, by the video's id."""
        return file_names({number: video.name for number, video in self.videos.items()})

    @property
    def layers(self) -> dict[int, Layer]:
        return self.reader.layers

    @cached_property
    def video_tracks(self) -> dict[int, list[Track]]:
        return tracks_by_video(self.store)

    @cached_property
    def tracks(self) -> dict[int | None, Track]:
        return {track.id: track for tracks in self.video_tracks.values() for track in tracks}

    @cached_property
    def signers(self) -> dict[int | None, Signer]:
        return {signer.id: signer for signer in list_signers(self.store)}

    @cached_property
    def _home(self) -> Path:
        return Path.home().resolve()

    def signer_of(self, track_id: int | None) -> Signer | None:
        track = self.tracks.get(track_id)
        return self.signers.get(track.signer_id) if track else None

    def signer_key(self, track_id: int | None) -> str | None:
        signer = self.signer_of(track_id)
        return signer.key if signer else None

    def part_of(self, record: Annotation | Sentence | Track) -> Part | None:
        if self.split is None:
            return None
        if isinstance(record, Track):
            return self.split.tracks.get(record.id)
        return self.split.part_of(record)

    def layers_by_video(self, kind: LayerKind) -> dict[int, list[Layer]]:
        """The layers that have records, for each video that has any."""
        found = revisions(self.store, kind)
        return {video: [self.layers[layer] for layer in layers] for video, layers in found.items()}

    def sentences(self, video_id: int, layer: Layer) -> list[Sentence]:
        return list(list_sentences(self.store, video_id=video_id, layer_id=layer.id))

    def accepted(
        self,
        kind: LayerKind,
        video_id: int | None = None,
        layer: Layer | None = None,
        *,
        disputed: bool = False,
    ) -> Iterator[Annotation]:
        """The annotations to hand out. Only a file for people to work in gets `disputed` ones."""
        selection = replace(EXPORTED, disputed=disputed)
        found = list_annotations(
            self.store, kind, video_id=video_id, layer_id=layer.id if layer else None
        )
        return (one for one in found if selection.accepts(one, kind))

    def chosen_kind(self, *kinds: LayerKind) -> LayerKind:
        """The kind of record that was asked for, or else the first of these that the corpus has."""
        wanted = [kind for kind in kinds if self.options.records in (None, kind)]
        if not wanted:
            raise UsageError(f"This format has no room for {self.options.records}s.")
        found = next((kind for kind in wanted if revisions(self.store, kind)), None)
        if found is None:
            raise InputError(self.store.folder, f"has no {'s or '.join(wanted)}s to write")
        if found != wanted[0]:
            self.reporter.note(f"The corpus has no {wanted[0]}s, so its {found}s are written.")
        return found

    def source_path(self, video_id: int) -> str | None:
        """A video's path relative to the export, or only its name if that path is private."""
        if (path := self.videos[video_id].path) is None:
            return None
        shared = next(
            (above for above in path.parents if self.out.folder.is_relative_to(above)), None
        )
        home = self._home
        # From the root, or from above the home folder, the way spells out the user's name.
        if shared in (None, Path(path.anchor)) or (shared in home.parents and home in path.parents):
            return storable(path.name)
        return storable(Path(os.path.relpath(path, self.out.folder)).as_posix())

    def masks(self, video: Video) -> list[tuple[Span, Box]]:
        """When and where a video shows someone removed, or footage marked inappropriate."""
        return list(self.reader.withheld(video))

    def span_of(self, sentence: Sentence) -> Span:
        return sentence.timings.get(self.options.timing or "") or sentence.span

    def each(self, title: str, items: Collection[Item]) -> Iterator[Item]:
        """Go through the items while showing a progress bar."""
        with self.reporter.task(title, len(items)) as advance:
            for item in items:
                yield item
                advance(1)


def file_names(texts: Mapping[Item, str]) -> dict[Item, str]:
    """Names that are legal everywhere and stay apart, even those of `THANKS2*` and `thanks2?`."""
    taken: set[str] = set()
    return {key: unique_name(safe_file_name(text), taken) for key, text in texts.items()}
