"""Searching a corpus by text or by example."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from signloom.core.arrays import Clip, join_keypoints
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike, safe_file_name, unique_name
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.queries.places import text_at, video_of_track
from signloom.corpus.store.database import CACHE_FOLDER, Store
from signloom.corpus.tables.videos import get_video
from signloom.pipeline.settings import remembered_settings
from signloom.pipeline.text_search import KINDS, search_text
from signloom.search.hits import Hit, check_limit

if TYPE_CHECKING:
    from signloom.corpus.tables.array_files import ArrayFile
    from signloom.data.encoders import Encoder
    from signloom.search.example import ExampleQuery

LONGEST_EXAMPLE = 30.0


def search_corpus(
    corpus: PathLike,
    text: str | None = None,
    *,
    video: PathLike | None = None,
    span: Span | None = None,
    limit: int = 50,
    kinds: Collection[str] = KINDS,
    elan: PathLike | None = None,
    overwrite: bool = False,
    reporter: Reporter = SILENT,
) -> list[Hit]:
    """Find a word or phrase, or the sign that a video or `.pose` file shows (in `span`).

    With `elan`, each video's results are also written to that folder as an ELAN file.
    """
    if (text is None) == (video is None):
        raise UsageError("Give either words to search for, or a clip with --video.")
    if span and (video is None or not 0 <= span.start < span.end):
        raise UsageError("--start and --end choose a part of --video, and the end comes later.")
    if unknown := set(kinds) - set(KINDS):
        raise UsageError(f"There is no kind {min(unknown)!r}. There are: {', '.join(KINDS)}")
    check_limit(limit)
    with Store(corpus) as store:
        if video is None:
            hits = search_text(store, text or "", limit=limit, kinds=kinds, reporter=reporter)
        else:
            example = _example_of(store, Path(video), span, reporter)
            _embed_if_needed(store, reporter)
            hits = _search(store, example, limit, reporter)
        if elan is not None:
            _write_elan(store, hits, Path(elan), overwrite)
        return [replace(hit, link=_link(store, hit)) for hit in hits]


def search_clip(
    store: Store, clip: Path, *, limit: int = 50, reporter: Reporter = SILENT
) -> list[Hit]:
    """The places that are most like the sign in a video or `.pose` file."""
    return _search(store, _example_of(store, clip, None, reporter), limit, reporter)


def search_span(store: Store, track_id: int, span: Span, *, limit: int = 50) -> list[Hit]:
    """The other places that are most like a span of one of the corpus's own tracks."""
    from signloom.search.example import ExampleQuery

    array = _embedded(store).get(track_id)
    example = array and ExampleQuery.of_span(array.features(), span)
    if not example:
        raise UsageError("No raised hand was seen there, so there is no sign to look for.")
    hits = _search(store, example, limit + 1, SILENT)
    return [h for h in hits if h.track_id != track_id or not span.overlap(Span(h.start, h.end))][
        :limit
    ]


def _encoder(store: Store) -> "Encoder":
    from signloom.data.encoders import open_encoder

    if not (settings := remembered_settings(store)).features:
        cause = "was built with --no-features; to search by example, build it with --features"
        raise InputError(store.folder, cause)
    return open_encoder(settings.encoder)


def _example_of(store: Store, clip: Path, span: Span | None, reporter: Reporter) -> "ExampleQuery":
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


def _search(store: Store, example: "ExampleQuery", limit: int, reporter: Reporter) -> list[Hit]:
    """A labelled clip is one sign, so it is given once, however often the movement repeats."""
    from signloom.search.example import find_places

    check_limit(limit)
    hits: list[Hit] = []
    clips = set()
    wanted = limit + limit // 2
    for place in find_places(
        store.folder / CACHE_FOLDER, _embedded(store), example, wanted, reporter=reporter
    ):
        video_id, name = video_of_track(store, place.track_id)
        clip, text = text_at(store, video_id, place.track_id, place.span.middle)
        if not clip or clip not in clips:
            clips.add(clip)
            hit = Hit(
                video=name,
                start=round(place.span.start, 3),
                end=round(place.span.end, 3),
                text=text,
                score=round(place.score, 4),
                kind="example",
                video_id=video_id,
                track_id=place.track_id,
            )
            hits.append(hit)
        if len(hits) == limit:
            break
    return hits


def _link(store: Store, hit: Hit) -> str | None:
    video = get_video(store, hit.video_id)
    if video.path is None or video.kind != "video":
        return None
    return f"{video.path.as_uri()}#t={hit.start:.2f},{hit.end:.2f}"


def _write_elan(store: Store, hits: Sequence[Hit], out: Path, overwrite: bool) -> None:
    from signloom.exports.elan import write_spans
    from signloom.exports.folder import OutputFolder

    tiers: dict[int, dict[str, list[Cue]]] = {}
    for hit in sorted(hits, key=lambda hit: hit.start):
        text = f"{hit.score:.2f}" if hit.kind == "example" else hit.text
        cues = tiers.setdefault(hit.video_id, {}).setdefault(f"search-{hit.kind}", [])
        cues.append(Cue(hit.start, hit.end, text))
    taken: set[str] = set()
    with OutputFolder(store, out, "search", overwrite=overwrite) as folder:
        for video_id, own in tiers.items():
            video = get_video(store, video_id)
            name = unique_name(safe_file_name(video.name), taken)
            write_spans(folder.claim(f"{name}.eaf"), video, own)
