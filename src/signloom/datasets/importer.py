"""Writing a data set to a corpus: all of it or none, and never twice."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Part, Signer, Track, Video
from signloom.core.splits import Split
from signloom.corpus.queries.imports import (
    delete_unused_tracks,
    has_removals,
    has_signers,
    update_imported_track,
)
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import IMPORTED_FILES, SIGNER_PREFIXES
from signloom.corpus.tables.lexicon import save_entries
from signloom.corpus.tables.links import save_link
from signloom.corpus.tables.signers import ensure_signer
from signloom.corpus.tables.splits import load_split, save_split, split_origins
from signloom.corpus.tables.stages import (
    WHOLE_CORPUS,
    Problem,
    add_problem,
    clear_problems,
    storable,
)
from signloom.corpus.tables.tracks import add_track, list_tracks
from signloom.corpus.takedown.erasure import removed_signer_test
from signloom.corpus.takedown.removals import removals_of
from signloom.datasets.identity import TrackIndex, VideoIndex, is_taken_down
from signloom.datasets.layer_writer import LayerWriter, Placed, match_tracks
from signloom.datasets.records import Dataset, ImportCounts, ImportedTrack, ImportedVideo
from signloom.sources.removed_copies import RemovedCopies
from signloom.workers.pool import Workers


def write_dataset(
    store: Store, dataset: Dataset, path: Path, reporter: Reporter = SILENT
) -> ImportCounts:
    """Store a data set that was read from `path`. Call it while holding `Store.exclusive`."""
    task = reporter.task(f"Importing {dataset.name}", dataset.size)
    with store.transaction(), task as advance, Workers(1) as workers:
        importer = _Importer(store, dataset, RemovedCopies(store, workers, reporter))
        for imported in dataset.videos:
            importer.write(imported)
            advance(1)
        importer.finish(path)
    return dataset.tally


def keep_problems(store: Store, stage: str, video_id: int, errors: list[InputError]) -> None:
    """For `check` to list."""
    for error in errors:
        add_problem(store, stage, video_id, Problem.of(error))


class _Importer:
    def __init__(self, store: Store, dataset: Dataset, copies: RemovedCopies) -> None:
        self.store, self.dataset, self.copies = store, dataset, copies
        self.tally = dataset.tally
        self.layers = LayerWriter(store, self.tally, only_adds=dataset.is_partial)
        self.videos = VideoIndex(store, dataset)
        self.signers: dict[str, int] = {}
        self.prefix = _signer_prefix(store, dataset.name)
        self.parts: dict[int, Part | None] = {}
        self.any_removals = has_removals(store)
        self.was_removed = cache(removed_signer_test(store))

    def write(self, imported: ImportedVideo) -> None:
        video, is_new = self.videos.identify(imported.video)
        if not self.copies.admits(video, self.videos.stored.get(video.id)):
            self.tally.removed += len(imported.tracks)
            return
        removals = removals_of(self.store, video) if self.any_removals else []
        old = [] if is_new else list_tracks(self.store, video_id=video.id)
        stored = TrackIndex(old)
        tracks = [
            track
            for track in imported.tracks
            if not (track.signer and self.was_removed(self.prefix + track.signer))
            and not is_taken_down(track, removals, stored)
        ]
        self.tally.removed += len(imported.tracks) - len(tracks)
        if any(removal.span is None for removal in removals) or (imported.tracks and not tracks):
            return
        video = self.videos.save(video)
        self.tally.videos += 1
        self.tally.videos_found += video.path is not None
        if video.meta.get("dataset") == self.dataset.name:
            placed = [self._place(video, track, stored) for track in tracks]
        else:
            placed = [self._share(track, old) for track in tracks]
        self.layers.write(video, placed, imported.source, is_new=is_new)
        delete_unused_tracks(self.store, video.id, stored.unclaimed())

    def finish(self, path: Path) -> None:
        store, dataset = self.store, self.dataset
        if dataset.problems and not (
            self.tally.videos or self.tally.removed or self.tally.returned or self.tally.entries
        ):
            raise dataset.problems[0]
        self._save_split()
        save_entries(store, dataset.lexicon)
        for setting, value in dataset.settings.items():
            store.set_setting(setting, value)
        source = storable(str(path.resolve()))
        clear_problems(store, f"import {source}", WHOLE_CORPUS)
        # A file that holds only what was removed may be named after the person.
        if self.tally.videos or not self.tally.removed:
            imported = store.setting(IMPORTED_FILES) | {source: dataset.name}
            store.set_setting(IMPORTED_FILES, imported)
            keep_problems(store, f"import {source}", WHOLE_CORPUS, dataset.problems)
        self.tally.problems = [storable(str(error)) for error in dataset.problems]
        self.tally.signers = len(self.signers)

    def _place(self, video: Video, imported: ImportedTrack, stored: TrackIndex) -> Placed:
        """Store a track, in place of the same one from an earlier import if there is one."""
        track = Track(
            video_id=video.id,
            span=imported.span,
            box=imported.box,
            signer_id=self._signer(imported.signer),
            origin="import",
            meta=imported.meta,
        )
        if same := stored.claim(imported, track.signer_id):
            track = replace(track, id=same.id, box=track.box or same.box)
            if track.signer_id is None:
                track = replace(track, signer_id=same.signer_id)
            track = replace(track, meta=same.meta | track.meta)
            if track != same:
                update_imported_track(self.store, track)
        track_id = same.id if same else add_track(self.store, track)
        # Parts of BOBSL may be imported one by one, and most say nothing of the split.
        if imported.part or not self.dataset.has_ids:
            self.parts[track_id] = imported.part
        for name, link in imported.links:
            save_link(self.store, track_id, name, link)
        return Placed(imported, track_id)

    def _share(self, imported: ImportedTrack, built: list[Track]) -> Placed:
        """A video that came from elsewhere keeps its own tracks, and the records join those."""
        placed = match_tracks(imported, built)
        if imported.part and (track_id := placed.track_id(imported.span)):
            self.parts[track_id] = imported.part
        return placed

    def _signer(self, key: str | None) -> int | None:
        if key is not None and key not in self.signers:
            signer = Signer(key=self.prefix + key, origin="import")
            self.signers[key] = ensure_signer(self.store, signer)
        return None if key is None else self.signers[key]

    def _save_split(self) -> None:
        name = self.dataset.name
        origin = split_origins(self.store).get(name)
        if not any(self.parts.values()):
            return
        if origin not in (None, "import"):
            raise InputError(self.store.folder, f"has a split of its own named {name!r} already")
        earlier = load_split(self.store, name) if origin else None
        merged = {**(earlier.tracks if earlier else {}), **self.parts}
        tracks = {track_id: part for track_id, part in merged.items() if part}
        save_split(self.store, Split(name=name, origin="import", tracks=tracks))


def _signer_prefix(store: Store, dataset: str) -> str:
    """Signer 9 of a second data set is not signer 9 of the first."""
    prefixes = store.setting(SIGNER_PREFIXES)
    if dataset not in prefixes:
        prefixes[dataset] = f"{dataset}-" if has_signers(store) or "" in prefixes.values() else ""
        store.set_setting(SIGNER_PREFIXES, prefixes)
    return prefixes[dataset]
