"""Taking in ELAN files: someone's own annotation, or an export of ours that comes back."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.core.records import Video
from signloom.corpus.store.database import Store
from signloom.corpus.tables.stages import storable
from signloom.corpus.tables.tracks import list_tracks
from signloom.datasets.fields import collect_errors
from signloom.datasets.importer import keep_problems
from signloom.datasets.layer_writer import LayerWriter, match_tracks
from signloom.datasets.records import Dataset, ImportCounts, ImportedTrack, ImportedVideo
from signloom.elan.baseline import baseline_of
from signloom.elan.reading import (
    NAME,
    SIDES,
    UNPLACED,
    Camera,
    ElanOptions,
    cameras_of,
    eaf_files,
    original_of,
    tracks_by_camera,
    videos_of,
)
from signloom.elan.returns import exported_videos, take_back
from signloom.elan.tiers import TierChoice, kinds_of, matches, people_of
from signloom.formats.eaf import Document, read_eaf
from signloom.sources.video_files import MediaFinder

_NAMES_SHOWN = 12


class ElanImport:
    def __init__(
        self, path: Path, finder: MediaFinder, options: ElanOptions, author: str | None
    ) -> None:
        self.path, self.finder, self.options, self.author = path, finder, options, author
        self.files = eaf_files(path)
        self._tiers: dict[str, None] = {}
        self._left_out: dict[str, None] = {}
        self._people: set[str] = set()
        self._any_unplaced = False
        finder.add_folder(path if path.is_dir() else path.parent, deep=path.is_dir())

    def dataset(self, store: Store) -> Dataset:
        """Reading its videos also logs the decisions, so do both in one transaction."""
        dataset = Dataset(name=NAME, videos=(), size=len(self.files), problems=self.finder.problems)
        dataset.videos = self._videos(store, dataset)
        return dataset

    def _videos(self, store: Store, dataset: Dataset) -> Iterator[ImportedVideo]:
        for file in self.files:
            document = baseline = None
            with collect_errors(dataset.problems, file):
                read = read_eaf(file)
                document, baseline = read, baseline_of(read)
            if document is None:
                continue
            if baseline and exported_videos(store, baseline):
                take_back(store, document, baseline, self.author, dataset.tally)
            else:
                self._note(document)
                for video in videos_of(document, self.finder, self.options):
                    self._any_unplaced |= any(map(_is_unplaced, video.tracks))
                    yield video
            dataset.problems += document.problems
        self._check_names()
        dataset.notes += self._notes()

    def _note(self, document: Document) -> None:
        kinds = kinds_of(document, self.options.tiers)
        self._people |= set(filter(None, people_of(document).values()))
        for tier in document.tiers:
            self._tiers[tier.name] = None
            is_kept = tier.name in kinds or (tier.is_association and tier.parent in kinds)
            if tier.entries and not is_kept:
                self._left_out[tier.name] = None

    def _check_names(self) -> None:
        """A slip in a name would otherwise import nothing, or the wrong person, without a word."""
        if not self._tiers:
            return
        for pattern in self.options.tiers.patterns:
            if not any(matches(name, [pattern]) for name in self._tiers):
                raise InputError(
                    self.path, f"has no tier {pattern!r} (it has {_listed(self._tiers)})"
                )
        for person in self.options.places.keys() - self._people:
            known = _listed(sorted(self._people)) or "none"
            raise InputError(self.path, f"has no participant {person!r} (it has {known})")

    def _notes(self) -> Iterator[str]:
        if self._left_out and not self.options.tiers.patterns:
            yield (
                f"These tiers look like neither signs nor sentences: {_listed(self._left_out)}."
                " They stay in exported copies; choose tiers with --tier, --signs or --sentences."
            )
        if self._any_unplaced:
            yield (
                "Some participants' records are flagged, as it is not known who they are in the"
                f" picture. Say so with --participant NAME={'|'.join(SIDES)}|VIDEO."
            )


def attach_to_video(
    store: Store, video: Video, document: Document, reporter: Reporter
) -> dict[str, object]:
    """Add the file that lies beside a built video to its tracks. Gives `original_of` the file."""
    cameras = cameras_of(document)
    stem = video.path.stem.casefold() if video.path else ""
    own = next((camera for camera in cameras if camera.name.casefold() == stem), None)
    if own is None:
        # Files get renamed together, while the link inside keeps the old name.
        own = cameras[0] if cameras else Camera(document.stem)
    baseline = baseline_of(document)
    if baseline and exported_videos(store, baseline):
        take_back(store, document, baseline, None, ImportCounts())
    else:
        seen = tracks_by_camera(document, kinds_of(document, TierChoice()), cameras or [own], {})
        stored = list_tracks(store, video_id=video.id)
        placed = [match_tracks(track, stored) for track in seen.get(own, ())]
        LayerWriter(store, ImportCounts()).write(
            video, placed, storable(document.path.name), is_new=False
        )
        if seen.keys() - {own}:
            reporter.note(
                f"{document.path} has tiers for other videos too; `import elan` reads all."
            )
    keep_problems(store, NAME, video.id, document.problems)
    return original_of(document, own)


def _is_unplaced(track: ImportedTrack) -> bool:
    flags = [one.flag for _, one in track.annotations] + [one.flag for _, one in track.sentences]
    return UNPLACED in flags


def _listed(names: Iterable[str]) -> str:
    shown = list(names)
    return ", ".join(shown[:_NAMES_SHOWN]) + (", ..." if len(shown) > _NAMES_SHOWN else "")
