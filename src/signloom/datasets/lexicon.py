"""A lexicon as a data set: its entries, and a clip for each that has a video."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from signloom.core.errors import InputError
from signloom.core.files import safe_file_name
from signloom.core.records import Annotation, LexiconEntry, Video
from signloom.corpus.store.database import Store
from signloom.corpus.tables.lexicon import LEXICON_CLIPS, save_lexicon
from signloom.corpus.takedown.removals import digest
from signloom.datasets.lexicon_table import LexiconTable
from signloom.datasets.problems import collect_errors
from signloom.datasets.records import Dataset, ImportedTrack, ImportedVideo, span_to_end
from signloom.formats.eaf_vocabularies import NO_LANGUAGE
from signloom.formats.lexicons import VOCABULARY_SUFFIXES, LexiconRow, read_vocabulary
from signloom.sources.locator import FileLocator, has_source_suffix, typed_path, typed_stem
from signloom.sources.video_files import MediaFinder
from signloom.text.language import language_code

NAME = "lexicon"


def read_lexicon(
    path: Path, finder: MediaFinder, columns: Mapping[str, str] | None = None
) -> Callable[[Store], Dataset]:
    """Read a Signbank CSV, an ELAN vocabulary or a plain table."""
    if path.is_dir():
        cause = "is a folder; name the lexicon's .csv or .ecv file, and its videos with --videos"
        raise InputError(path, cause)
    if path.name.lower().endswith(VOCABULARY_SUFFIXES):
        rows, notes = read_vocabulary(path, columns or {})
    else:
        table = LexiconTable(path, columns or {}, finder.problems)
        rows, notes = list(table.rows()), table.columns.account()
    if not rows:
        raise next(iter(finder.problems), InputError(path, "has no entries"))
    entries, source = _entries(rows), digest(str(path.resolve()))[:12]
    videos = _VideoFinder(path, finder, source).videos_of(rows)
    shown = {clip.label for one in videos for t in one.tracks for _, clip in t.annotations}
    filmed = sum(entry.gloss in shown for entry in entries)
    notes.append(f"Entries in the lexicon: {len(entries):,}; with a video: {filmed:,}.")

    def dataset(store: Store) -> Dataset:
        save_lexicon(store, source, entries)
        read = Dataset(name=NAME, videos=videos, size=len(videos), notes=notes)
        read.problems, read.tally.entries = finder.problems, len(entries)
        return read

    return dataset


def _variant(row: LexiconRow) -> str:
    """As it is given, or what an ID gloss adds to its lemma: `HOUSE-B` of `HOUSE` is B."""
    added = row.gloss.removeprefix(row.lemma) if row.lemma else row.gloss
    mark = re.fullmatch(r"[-_ (]+(\w{1,3})\)?|(\d\w?)", added) if added != row.gloss else None
    return row.variant or (mark[1] or mark[2] if mark else "")


def _entries(rows: list[LexiconRow]) -> list[LexiconEntry]:
    """Rows with the same gloss and variant, such as one for each video or sense, are one entry."""
    found: dict[tuple[str, str], list[LexiconRow]] = {}
    for row in rows:
        found.setdefault((row.gloss, _variant(row)), []).append(row)
    entries = []
    for (gloss, variant), own in found.items():
        keywords: dict[str, dict[str, None]] = {}
        for name, words in (pair for row in own for pair in row.keywords.items()):
            keywords.setdefault(language_code(name) or name, {}).update(dict.fromkeys(words))
        # A word whose language is known need not stand again under none.
        unsorted = keywords.pop(NO_LANGUAGE, {})
        keywords[NO_LANGUAGE] = {
            w: None for w in unsorted if not any(w in k for k in keywords.values())
        }
        variants = list(dict.fromkeys(other for row in own for other in row.variants))
        entry = LexiconEntry(
            gloss=gloss,
            variant=variant,
            synonyms=tuple(dict.fromkeys(word for row in own for word in row.synonyms)),
            keywords={code: list(words) for code, words in keywords.items() if words},
            meta={"id": own[0].id, "lemma": own[0].lemma, "variants": variants},
        )
        entries.append(entry)
    return entries


class _VideoFinder:
    """Finds each entry's video: the one that its row names, or else a file with its name."""

    def __init__(self, path: Path, finder: MediaFinder, source: str) -> None:
        self.path, self.finder, self.source = path, finder, source
        self.locator = FileLocator(path, finder, NAME)

    def videos_of(self, rows: list[LexiconRow]) -> list[ImportedVideo]:
        if not self.finder.folders and not any(row.video for row in rows):
            self.finder.add_folder(self.path.parent)
        found: dict[object, ImportedVideo] = {}
        taken = set()
        for row in rows:
            with collect_errors(self.finder.problems, self.path, row.gloss[:80]):
                for video, file in self._named(row) if row.video else self._namesakes(row):
                    key = file or video.meta["id"]
                    if key not in found:
                        video = self.finder.attach(video, file)
                        found[key] = ImportedVideo(video, [], self.source)
                    if (key, row.gloss) not in taken:
                        taken.add((key, row.gloss))
                        self._add_clip(found[key], row)
        return list(found.values())

    def _add_clip(self, imported: ImportedVideo, row: LexiconRow) -> None:
        span, flag = span_to_end(0.0, imported.video)
        meta = {"variant": variant} if (variant := _variant(row)) else {}
        clip = (LEXICON_CLIPS, Annotation(span=span, label=row.gloss, flag=flag, meta=meta))
        if imported.tracks:
            imported.tracks[0].annotations = [*imported.tracks[0].annotations, clip]
        else:
            imported.tracks.append(ImportedTrack(signer=row.signer or None, annotations=[clip]))

    def _named(self, row: LexiconRow) -> Iterator[tuple[Video, Path | None]]:
        if re.match("https?://", row.video, re.IGNORECASE):
            name = PurePosixPath(unquote(row.video.partition("?")[0])).name
            stem = typed_stem(PurePosixPath(name)) if has_source_suffix(name) else None
            video = Video(
                name=safe_file_name(stem or row.gloss), url=row.video, meta={"id": row.video}
            )
            copies = self.locator.candidates(name) if stem else []
            yield (
                video,
                copies[0] if len(copies) == 1 else self.finder.found_earlier(NAME, row.video),
            )
        else:
            typed = typed_path(row.video)
            yield (
                Video(name=typed_stem(typed), meta={"id": str(typed)}),
                self.locator.locate(row.video),
            )

    def _namesakes(self, row: LexiconRow) -> Iterator[tuple[Video, Path | None]]:
        """Signbank names a video after the lemma and the id: `HOUSE-1234.mp4`."""
        names = filter(None, (row.lemma, row.gloss, *row.other_names))
        stems = [f"{name}-{row.id}" for name in names] if row.id else []
        stems += [f"{row.gloss}{gap}{row.variant}" for gap in ("-", "_", " ", "")] * bool(
            row.variant
        )
        stems += [] if row.variant else [row.gloss]
        for stem in stems:
            if files := self.finder.named(stem) or self.finder.named_in_any_case(stem):
                yield Video(name=files[0].stem, meta={"id": files[0].name}), files[0]
                return
