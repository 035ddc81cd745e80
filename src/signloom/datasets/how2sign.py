"""How2Sign: a table of sentences for each part, with whole videos or with a clip a sentence."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from signloom.core.records import Layer, Part, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.problems import collect_errors
from signloom.datasets.records import Dataset, ImportedTrack, ImportedVideo, span_to_end
from signloom.datasets.released_tables import find_tables, part_of, rows_of
from signloom.formats.tables import Row
from signloom.sources.video_files import MediaFinder

NAME = "how2sign"
SENTENCES = Layer(
    kind="sentence",
    name=NAME,
    origin="import",
    maker="How2Sign (Duarte et al., 2021)",
    language="en",
)
_TABLE = re.compile(r"how2sign(?:_realigned)?(?:_(?:train|val|test))?", re.IGNORECASE)
_SIGNER = re.compile(r"-(\d+)-rgb_[a-z]+\Z")
_ROLES = {
    "file": ("VIDEO_NAME",),
    "clip": ("SENTENCE_NAME",),
    "text": ("SENTENCE",),
    "start": (),
    "end": (),
    "realigned start": ("START_REALIGNED",),
    "realigned end": ("END_REALIGNED",),
}
# The original times are those of the English subtitles, which people later fitted to the signing.
_TIMINGS = {"manual": ("realigned start", "realigned end"), "subtitle": ("start", "end")}


@dataclass
class _Talk:
    """One signer's video of one talk, with its sentences by the names of their clips."""

    part: Part | None
    sentences: dict[str, Sentence] = field(default_factory=dict)


def read_how2sign(path: Path, finder: MediaFinder) -> Callable[[Store], Dataset]:
    """Read How2Sign from its folder or one of its tables."""
    tables = find_tables(path, _TABLE, "how2sign_realigned_train.csv")
    if not finder.folders:
        finder.add_folder(path if path.is_dir() else path.parent)
    dataset = Dataset(name=NAME, videos=(), size=0, has_ids=True, problems=finder.problems)
    talks: dict[str, _Talk] = {}
    for table in tables:
        part = part_of(table)
        for row, meta in rows_of(table, _ROLES, ("file", "clip", "text"), dataset):
            with collect_errors(dataset.problems, table):
                timings = _timings(row)
                sentences = talks.setdefault(row["file"], _Talk(part)).sentences
                if earlier := sentences.get(row["clip"]):
                    timings = earlier.timings | timings
                meta["sentence_name"] = row["clip"]
                sentences[row["clip"]] = Sentence(text=row["text"], timings=timings, meta=meta)

    def with_videos(store: Store) -> Dataset:
        listed = {v.meta["id"] for v in list_videos(store) if v.meta.get("dataset") == NAME}
        dataset.size = len(talks)
        files: list[Path | None] = []
        for name, talk in talks.items():
            names = [name] if _file(name, finder) else talk.sentences
            files += (_file(one, finder) for one in names)
        finder.measure_ahead(files)
        dataset.videos = (
            video
            for name, talk in talks.items()
            for video in _videos(name, talk, finder, was_listed=name in listed)
        )
        return dataset

    return with_videos


def _timings(row: Row) -> dict[str, Span]:
    timings = {}
    for name, roles in _TIMINGS.items():
        start, end = map(row.seconds, roles)
        if start is not None and end is not None:
            timings[name] = Span(start, end)
    if not timings:
        raise row.error("has no START and END, nor START_REALIGNED and END_REALIGNED")
    return timings


def _videos(
    name: str, talk: _Talk, finder: MediaFinder, *, was_listed: bool
) -> Iterator[ImportedVideo]:
    """The whole video or, if only they are here, its clips. A corpus keeps the form that it has."""
    signer = match[1] if (match := _SIGNER.search(name)) else None

    def imported(video: Video, sentences: list[Sentence]) -> ImportedVideo:
        listed = [(SENTENCES, replace(one, cue_index=n)) for n, one in enumerate(sentences)]
        track = ImportedTrack(signer=signer, part=talk.part, sentences=listed)
        return ImportedVideo(replace(video, sign_language="ase"), [track] * bool(listed), NAME)

    whole, clips = _file(name, finder), {clip: _file(clip, finder) for clip in talk.sentences}
    has_clips = any(finder.found_earlier(NAME, clip) for clip in clips)
    if not has_clips and (whole or not any(clips.values())):
        sentences = sorted(talk.sentences.values(), key=lambda sentence: sentence.span)
        yield imported(finder.attach(Video(name=name), whole), sentences)
        return
    if was_listed:
        # Its sentences were imported before any video was here, and now move to the clips.
        yield imported(Video(name=name), [])
    for clip, file in clips.items():
        video = finder.attach(Video(name=clip), file)
        span, flag = span_to_end(0.0, video)
        yield imported(video, [replace(talk.sentences[clip], timings={"manual": span}, flag=flag)])


def _file(name: str, finder: MediaFinder) -> Path | None:
    # The keypoints come with videos of drawn skeletons, under the clips' own names.
    filmed = (path for path in finder.named(name) if "openpose_output" not in path.parts)
    return next(filmed, None) or finder.found_earlier(NAME, name)
