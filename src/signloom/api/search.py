"""Searching a corpus by text or by example."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Annotation
from signloom.core.time import Span
from signloom.corpus.queries.places import text_at, tracks_of_content, video_of_track
from signloom.corpus.store.database import CACHE_FOLDER, Store
from signloom.corpus.tables.videos import get_video
from signloom.pipeline.settings import remembered_settings
from signloom.pipeline.text_search import KINDS, hit_of, search_text
from signloom.search.hits import Hit, check_limit

if TYPE_CHECKING:
    from signloom.core.array_files import ArrayFile
    from signloom.data.encoders import Encoder
    from signloom.search.example import ExampleQuery

LONGEST_EXAMPLE = 30.0
_PLACES_IN_A_QUERY = 10
"""How many more places are asked for, since those in the query itself are dropped."""
_WHOLE = Span(0.0, inf)


def search_corpus(
    corpus: PathLike,
    text: str | None = None,
    *,
    video: PathLike | None = None,
    span: Span | None = None,
    limit: int = 50,
    kinds: Collection[str] = KINDS,
    table: PathLike | None = None,
    elan: PathLike | None = None,
    clips: PathLike | None = None,
    overwrite: bool = False,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> list[Hit]:
    """Find words, glosses, or the places where the sign in a clip is signed.

    Args:
        corpus: The corpus's folder.
        text: A word, a phrase or a sequence of glosses. In quotation marks, only that very form.
        video: In place of `text`, a video or `.pose` file that shows one sign.
        span: The part of `video` that shows it.
        limit: The most results to give.
        kinds: Which of `clip`, `spotting` and `sentence` to look in for `text`.
        table: A CSV file to write the results to.
        elan: A folder that gets an ELAN file for each video with results.
        clips: A folder that gets a video of each result, made as `export("clips", ...)` would.
        overwrite: Whether files that are in the way may be replaced.
        workers: How many processes write the clips; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        for hit in signloom.search_corpus("my-corpus", "garden"):
            print(hit.video, hit.start, hit.text)
    """
    if (text is None) == (video is None):
        raise UsageError("Give either words to search for, or a clip with --video.")
    if span and (video is None or not 0 <= span.start < span.end):
        raise UsageError("--start and --end choose a part of --video, and the end comes later.")
    if unknown := set(kinds) - set(KINDS):
        raise UsageError(f"There is no kind {min(unknown)!r}. There are: {', '.join(KINDS)}")
    check_limit(limit)
    if table is not None:
        _check_table(Path(table), overwrite)
    with Store(corpus) as store:
        if video is None:
            hits = search_text(store, text or "", limit=limit, kinds=kinds, reporter=reporter)
        else:
            example = _example_of(store, Path(video), span, reporter)
            _embed_if_needed(store, reporter)
            own = _tracks_of(store, Path(video))
            hits = _search(store, example, limit, own, span or _WHOLE, reporter)
        hits = [replace(hit, link=_link(store, hit)) for hit in hits]
    if (table, elan, clips) != (None, None, None):
        from signloom.api.exporting import run_export
        from signloom.exports.hits import write_hit_clips, write_hit_table, write_hit_tiers
        from signloom.exports.job import ExportOptions

        if table is not None:
            write_hit_table(Path(table), hits)
        writers = {"search": (elan, write_hit_tiers), "search clips": (clips, write_hit_clips)}
        for kind, (out, write) in writers.items():
            if out is not None:
                how = "none", ExportOptions(), overwrite, workers, reporter
                written = run_export(partial(write, hits=hits), kind, corpus, out, *how)
                for problem in written.problems:
                    reporter.note(problem)
    return hits


def search_clip(
    store: Store, clip: Path, *, limit: int = 50, reporter: Reporter = SILENT
) -> list[Hit]:
    """The other places that are most like the sign in a video or `.pose` file."""
    example = _example_of(store, clip, None, reporter)
    return _search(store, example, limit, _tracks_of(store, clip), _WHOLE, reporter)


def search_span(store: Store, track_id: int, span: Span, *, limit: int = 50) -> list[Hit]:
    """The other places that are most like a span of one of the corpus's own tracks."""
    from signloom.search.example import ExampleQuery

    array = _embedded(store).get(track_id)
    example = array and ExampleQuery.of_span(array.features(), span)
    if not example:
        raise UsageError("No raised hand was seen there, so there is no sign to look for.")
    return _search(store, example, limit, [track_id], span, SILENT)


def _check_table(table: Path, overwrite: bool) -> None:
    from signloom.api.single_files import check_output

    check_output(table, (".csv",), ())
    if table.exists() and not overwrite:
        raise InputError(table, "exists; name another file, or pass --overwrite")


def _tracks_of(store: Store, clip: Path) -> list[int]:
    """The corpus's own tracks of a file, if it holds the file under any name."""
    from signloom.sources.discovery import content_hash

    return tracks_of_content(store, content_hash(clip))


def _encoder(store: Store) -> "Encoder":
    from signloom.data.encoders import open_encoder

    if not (settings := remembered_settings(store)).features:
        cause = "was built with --no-features; to search by example, build it with --features"
        raise InputError(store.folder, cause)
    return open_encoder(settings.encoder)


def _example_of(store: Store, clip: Path, span: Span | None, reporter: Reporter) -> "ExampleQuery":
    from signloom.core.arrays import Clip, join_keypoints
    from signloom.media.probe import probe
    from signloom.search.example import ExampleQuery
    from signloom.sources.discovery import kind_of
    from signloom.tracking.files import only_file, track_files
    from signloom.vision.tracker.registry import TRACKERS
    from signloom.vision.tracker.segments import TrackingOptions

    def check_length(seconds: float) -> None:
        if seconds > LONGEST_EXAMPLE:
            cause = f"is longer than {LONGEST_EXAMPLE:g} s; choose one sign with --start and --end"
            raise InputError(clip, cause)

    encoder, tracker = _encoder(store), TRACKERS.load(remembered_settings(store).tracker)
    if video := clip if kind_of(clip) == "video" else None:
        whole = Span(0, probe(video).duration)
        check_length(whole.overlap(span or whole))
    options = TrackingOptions(people=1)
    files = track_files([clip], options, span=span, tracker=tracker, workers=0, reporter=reporter)
    with only_file(files) as file:
        check_length(file.span.duration)
        pieces = list(file.signers.pieces(0))
    keypoints = join_keypoints(pieces) if pieces else None
    if not (
        example := keypoints
        and ExampleQuery.of_clip(encoder, Clip(video, keypoints.span, keypoints.box(), keypoints))
    ):
        raise InputError(clip, "shows no raised hand, so there is no sign to look for")
    return example


def _embedded(store: Store) -> dict[int, "ArrayFile"]:
    from signloom.corpus.tables.arrays import list_arrays
    from signloom.signs.sequences import OWN_FEATURES

    name = _encoder(store).name
    arrays = list_arrays(store, OWN_FEATURES)
    if not arrays or any(array.model != name for array in arrays.values()):
        cause = "has no signing that the current encoder has read; run `signloom build` on it"
        raise InputError(store.folder, cause)
    return arrays


def _embed_if_needed(store: Store, reporter: Reporter) -> None:
    """For a corpus that was only imported, or was built with an earlier encoder."""
    from signloom.corpus.queries.places import lacks_arrays
    from signloom.pipeline.stages import embed
    from signloom.signs.sequences import OWN_FEATURES

    if lacks_arrays(store, OWN_FEATURES, _encoder(store).name):
        from signloom.pipeline.build import ensure_keypoints
        from signloom.pipeline.runner import run_stage
        from signloom.pipeline.stage import Build
        from signloom.workers.pool import Workers

        ensure_keypoints(store, reporter=reporter)
        with store.exclusive(), Workers(None) as workers:
            run_stage(Build(store, remembered_settings(store), reporter), embed, workers)


def _search(
    store: Store,
    example: "ExampleQuery",
    limit: int,
    own_tracks: Sequence[int],
    own_span: Span,
    reporter: Reporter,
) -> list[Hit]:
    """The best places, without the query's own. A labelled clip is given once, being one sign."""
    from signloom.search.example import find_places

    check_limit(limit)
    hits: list[Hit] = []
    clips = set()
    wanted = limit + limit // 2 + _PLACES_IN_A_QUERY
    for place in find_places(
        store.folder / CACHE_FOLDER, _embedded(store), example, wanted, reporter=reporter
    ):
        if place.track_id in own_tracks and place.span.overlap(own_span):
            continue
        video_id = video_of_track(store, place.track_id)
        clip, text = text_at(store, video_id, place.track_id, place.span.middle)
        if not clip or clip not in clips:
            clips.add(clip)
            span = Span(round(place.span.start, 3), round(place.span.end, 3))
            found = Annotation(span=span, label=text, video_id=video_id, track_id=place.track_id)
            hits.append(hit_of(store, found, "example", place.score))
        if len(hits) == limit:
            break
    return hits


def _link(store: Store, hit: Hit) -> str | None:
    video = get_video(store, hit.video_id)
    if video.path is None or video.kind != "video":
        return None
    return f"{video.path.as_uri()}#t={hit.start:.2f},{hit.end:.2f}"
