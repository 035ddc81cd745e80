"""Taking in ELAN files: someone's own annotation, or an export of ours that comes back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.core.records import Video
from signloom.corpus.queries.translations import further_translations
from signloom.corpus.store.database import Store
from signloom.corpus.tables.stages import storable
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.importer import keep_problems
from signloom.datasets.layer_writer import LayerWriter, match_tracks
from signloom.datasets.problems import collect_errors
from signloom.datasets.records import (
    ORIGINAL_KEY,
    Dataset,
    ImportCounts,
    ImportedTrack,
    ImportedVideo,
)
from signloom.elan.baseline import baseline_of, changes, checksum
from signloom.elan.kinds import matches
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
from signloom.elan.returned_files import ReturnedFile, exported_videos
from signloom.elan.returns import FileReturn
from signloom.elan.tiers import SOURCE_PROPERTY, TierAccount, TierReading, read_tiers
from signloom.formats.eaf import Document, read_eaf
from signloom.sources.video_files import MediaFinder

_NAMES_SHOWN = 12


class _FileReader:
    """Reads files one after another, and gathers what there is to say about them."""

    def __init__(self, options: ElanOptions, author: str | None = None) -> None:
        self.options, self.author = options, author
        self.account = TierAccount()
        self.tiers: dict[str, None] = {}
        self.people: set[str] = set()
        self._unplaced: set[str] = set()
        self._left_out: list[str] = []

    def take_back(self, store: Store, document: Document, tally: ImportCounts) -> bool:
        """Take the changes to a file if it is an export of this corpus, and tell whether it is."""
        self.tiers |= dict.fromkeys(tier.name for tier in document.tiers)
        self.people |= {tier.participant for tier in document.tiers if tier.participant}
        baseline = baseline_of(document)
        if not (baseline and exported_videos(store, baseline)):
            return False
        back = FileReturn(ReturnedFile(store, document, baseline), self.options, self.author, tally)
        back.take(self.account)
        self.people |= {one.person for one in back.readings.values() if one.person}
        self._unplaced |= back.unplaced
        self._left_out += [f"{tier} in {document.path.name}" for tier in back.left_out]
        return True

    def read(
        self, document: Document, cameras: Sequence[Camera]
    ) -> dict[Camera, list[ImportedTrack]]:
        """The records of a file that is new to the corpus."""
        groups = baseline.groups if (baseline := baseline_of(document)) else {}
        readings = read_tiers(document, self.options.tiers, {n: g.kind for n, g in groups.items()})
        for tier in document.tiers:
            group, reading = groups.get(tier.name), readings.get(tier.name, TierReading(None))
            if group and group.takes_glosses and group.kind == reading.kind:
                typed = frozenset(
                    entry.id
                    for mark, entry in changes(group.marks, tier.entries)
                    if entry and entry.text and not (mark and mark.checksum == checksum(entry.text))
                )
                readings[tier.name] = replace(reading, typed=typed)
        self.account.add(document.tiers, readings)
        self.people |= {one.person for one in readings.values() if one.person}
        seen = tracks_by_camera(document, readings, cameras, self.options.places)
        tracks = (track for own in seen.values() for track in own if _is_unplaced(track))
        self._unplaced |= {track.meta.get("participant", "") for track in tracks}
        return seen

    def notes(self, subject: Path) -> Iterator[str]:
        yield from self.account.notes(subject)
        if self._unplaced:
            yield (
                f"The records of {_listed(sorted(self._unplaced - {''})) or 'some tiers'} are"
                " flagged, as it is not known who they are in the picture. Say so with"
                f" `import elan` and --participant NAME={'|'.join(SIDES)}|VIDEO."
            )
        if self._left_out:
            yield (
                "These tiers are left out, as they may be about someone who was removed since the"
                f" export: {', '.join(self._left_out)}. To take one, name its participant in ELAN."
            )


class ElanImport:
    """`import elan` of one file or a folder."""

    def __init__(
        self, path: Path, finder: MediaFinder, options: ElanOptions, author: str | None
    ) -> None:
        self.path, self.finder = path, finder
        self.files = eaf_files(path)
        self.reader = _FileReader(options, author)
        finder.add_folder(path if path.is_dir() else path.parent, deep=path.is_dir())

    def dataset(self, store: Store) -> Dataset:
        """Reading its videos also logs the decisions, so do both in one transaction."""
        dataset = Dataset(name=NAME, videos=(), size=len(self.files), problems=self.finder.problems)
        dataset.videos = self._videos(store, dataset)
        return dataset

    def _videos(self, store: Store, dataset: Dataset) -> Iterator[ImportedVideo]:
        originals = (video.meta.get(ORIGINAL_KEY) for video in list_videos(store))
        filled = {(facts["path"], facts["index"]) for facts in originals if facts}
        for file in self.files:
            document = None
            with collect_errors(dataset.problems, file):
                read = read_eaf(file)
                baseline_of(read)
                document = read
            if document is None:
                continue
            if not self.reader.take_back(store, document, dataset.tally):
                cameras = _cameras(document)
                seen = self.reader.read(document, cameras)
                # Someone who is now placed on another camera must leave the one that they were on.
                emptied: dict[Camera, list[ImportedTrack]] = {
                    one: [] for one in cameras if (str(file), one.index) in filled
                }
                for video in videos_of(document, emptied | seen, self.finder):
                    written = dataset.tally.sentences
                    yield video
                    if dataset.tally.sentences > written:
                        _count_translations_once(video, dataset.tally)
            dataset.problems += document.problems
        self._check_names()
        dataset.notes += self.reader.notes(self.path)

    def _check_names(self) -> None:
        """A slip in a name would otherwise import nothing, or the wrong person, without a word."""
        reader = self.reader
        if not reader.tiers:
            return
        for pattern in reader.options.tiers.patterns:
            if not any(matches(name, [pattern]) for name in reader.tiers):
                cause = f"has no tier {pattern!r} (it has {_listed(reader.tiers)})"
                raise InputError(self.path, cause)
        for person in reader.options.places.keys() - reader.people:
            known = _listed(sorted(reader.people)) or "none"
            raise InputError(self.path, f"has no participant {person!r} (it has {known})")


def attach_to_video(
    store: Store, video: Video, document: Document, reporter: Reporter
) -> dict[str, object]:
    """Add the file that lies beside a built video to its tracks. Gives `original_of` the file."""
    cameras = _cameras(document)
    stem = video.path.stem.casefold() if video.path else ""
    # Files get renamed together, while the link inside keeps the old name.
    own = next((camera for camera in cameras if camera.name.casefold() == stem), cameras[0])
    reader = _FileReader(ElanOptions())
    if not reader.take_back(store, document, ImportCounts()):
        seen = reader.read(document, cameras)
        stored = list_tracks(store, video_id=video.id)
        placed = [match_tracks(track, stored) for track in seen.get(own, ())]
        source = storable(document.path.name)
        LayerWriter(store, ImportCounts()).write(video, placed, source, is_new=False)
        if seen.keys() - {own}:
            reporter.note(
                f"{document.path} has tiers for other videos too; `import elan` reads all."
            )
    for note in reader.notes(document.path):
        reporter.note(note)
    keep_problems(store, NAME, video.id, document.problems)
    return original_of(document, own)


def _cameras(document: Document) -> list[Camera]:
    """A file that links no video is about the source that it names, or that has its own name."""
    source = document.properties.get(SOURCE_PROPERTY) or document.stem
    return cameras_of(document) or [Camera(source)]


def _count_translations_once(video: ImportedVideo, tally: ImportCounts) -> None:
    for track in video.tracks:
        for flag in further_translations(
            (one.flag, layer, one.span) for layer, one in track.sentences
        ):
            tally.sentences -= 1
            tally.flagged -= flag is not None
            tally.with_video -= video.video.path is not None


def _is_unplaced(track: ImportedTrack) -> bool:
    flags = [one.flag for _, one in track.annotations] + [one.flag for _, one in track.sentences]
    return UNPLACED in flags


def _listed(names: Iterable[str]) -> str:
    shown = list(names)
    return ", ".join(shown[:_NAMES_SHOWN]) + (", ..." if len(shown) > _NAMES_SHOWN else "")
