"""ELAN files as a data set: participants become tracks, and tiers become layers."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.records import Annotation, Layer, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.tables.stages import storable
from signloom.datasets.records import ORIGINAL_KEY, ImportedTrack, ImportedVideo
from signloom.elan.baseline import baseline_of
from signloom.elan.kinds import TierChoice
from signloom.elan.names import is_short_id, named_language, words_of
from signloom.elan.tiers import PLACE_PROPERTY, Readings, TierItem, items_of
from signloom.formats.eaf import EAF_SUFFIXES, Document, Media, Tier
from signloom.sources.discovery import files_below
from signloom.sources.video_files import SOURCE_SUFFIXES, MediaFinder, located
from signloom.text.language import language_of

NAME = "elan"
SIDES = {"left": Box(0.0, 0.0, 0.5, 1.0), "right": Box(0.5, 0.0, 1.0, 1.0)}
UNPLACED = "belongs to one of several participants, and it is not known which is in the picture"


@dataclass(frozen=True)
class ElanOptions:
    """What the user says about the files, where they do not say it themselves."""

    tiers: TierChoice = field(default_factory=TierChoice)
    places: Mapping[str, str] = field(default_factory=dict)
    """By participant: `left`, `right`, or a part of the name of the video that shows them."""


@dataclass(frozen=True)
class Camera:
    """A video that an ELAN file links."""

    name: str
    origin: int = 0
    index: int | None = None
    """Which of the file's media descriptors it is."""


def eaf_files(path: Path) -> list[Path]:
    files = list(files_below(path.resolve(), EAF_SUFFIXES)) if path.is_dir() else [located(path)]
    if not files:
        raise InputError(path, "holds no .eaf files")
    return files


def videos_of(
    document: Document, seen: Mapping[Camera, list[ImportedTrack]], finder: MediaFinder
) -> Iterator[ImportedVideo]:
    """The videos of the cameras in `seen`, with their files where those can be found."""
    cameras = cameras_of(document)
    for camera, tracks in seen.items():
        media = None if camera.index is None else document.media[camera.index]
        url = media.url if media and re.match("https?://", media.url) else None
        video = Video(
            name=camera.name,
            url=url,
            recording=storable(document.stem) if len(cameras) > 1 else None,
            offset=-camera.origin / 1000,
            meta={ORIGINAL_KEY: original_of(document, camera, len(seen))},
        )
        path = _locate(document, media, camera, finder, is_only=len(cameras) <= 1)
        yield ImportedVideo(finder.attach(video, path), tracks, storable(document.path.name))


def original_of(document: Document, camera: Camera, videos: int = 1) -> dict[str, object]:
    """What an export needs to copy the file; `videos` is how many it gave the corpus."""
    return {
        "path": str(document.path),
        "origin": camera.origin,
        "index": camera.index,
        "videos": videos,
        "export": baseline.export if (baseline := baseline_of(document)) else None,
    }


def cameras_of(document: Document) -> list[Camera]:
    """The videos among the media that a file links."""
    files = [_file_of(media.url or media.relative_url or "") for media in document.media]
    return [
        Camera(file.stem, media.origin, index)
        for index, (file, media) in enumerate(zip(files, document.media, strict=True))
        if file.stem
        and (media.mime_type.startswith("video") or file.suffix.lower() in SOURCE_SUFFIXES)
    ]


def tracks_by_camera(
    document: Document, readings: Readings, cameras: Sequence[Camera], places: Mapping[str, str]
) -> dict[Camera, list[ImportedTrack]]:
    """A track for each person, under the camera that shows them.

    Where that is not known and the file has several people, the person's records are flagged.
    """
    stated = {tier.participant for tier in document.tiers} - {None}
    people = tiers_by_person(document.tiers, readings)
    signing = {r.person for r in readings.values() if r.kind in ("clip", "sentence")}
    is_crowded = len((signing | stated) - {None}) > 1
    own = {p: _camera_of(p, tiers[0], places, cameras, document) for p, tiers in people.items()}
    spare = next((camera for camera in cameras if camera not in own.values()), cameras[0])
    items = items_of(document.tiers, readings)
    found: dict[Camera, list[ImportedTrack]] = {}
    for person, tiers in people.items():
        camera, box = own[person] or spare, SIDES.get(places.get(person or "", ""))
        if person not in places:
            box = _written_place(document, tiers)
        track = ImportedTrack(
            box=box,
            signer=person if person in stated else None,
            meta={"participant": person} if person else {},
        )
        flag = UNPLACED if is_crowded and not own[person] and not box else None
        for tier in tiers:
            add_records(track, tier, readings, items[tier.name], camera.origin, flag)
        found.setdefault(camera, []).append(track)
    return found or {cameras[0]: []}


def _written_place(document: Document, tiers: Sequence[Tier]) -> Box | None:
    """Where the signer of these tiers is, if `segment` or `gloss` wrote that into the file."""
    for tier in tiers:
        numbers = document.properties.get(PLACE_PROPERTY.format(tier=tier.name), "").split()
        if len(numbers) == 4 and all(re.fullmatch(r"[01]\.[0-9]+", one) for one in numbers):
            return Box(*map(float, numbers))
    return None


def tiers_by_person(tiers: Sequence[Tier], readings: Readings) -> dict[str | None, list[Tier]]:
    """The tiers that give records."""
    found: dict[str | None, list[Tier]] = {}
    for tier in tiers:
        if (reading := readings.get(tier.name)) and reading.kind:
            found.setdefault(reading.person, []).append(tier)
    return found


def is_named(video: str, place: str) -> bool:
    """Whether what the user gave as a participant's place is a part of a video's name."""
    wanted = place.casefold()
    if (suffix := PurePosixPath(wanted).suffix) in SOURCE_SUFFIXES:
        wanted = wanted.removesuffix(suffix)
    return wanted in video.casefold()


def _camera_of(
    person: str | None,
    tier: Tier,
    places: Mapping[str, str],
    cameras: Sequence[Camera],
    document: Document,
) -> Camera | None:
    """The video that is named after a participant, as in `CNGT0001_S003_b` or `1413485_1a1`."""
    place = places.get(person or "")
    if place and place not in SIDES:
        if camera := next((one for one in cameras if is_named(one.name, place)), None):
            return camera
        raise InputError(document.path, f"links no video whose name has {place!r}, for {person}")
    marks = [rf"(^|[\W_]){re.escape(person)}($|[\W_])"] if person else []
    marks += [rf"[\W_]\d?{word}\d?$" for word in words_of(tier.name)[-1:] if is_short_id(word)]
    for mark in marks if len(cameras) > 1 else ():
        named = [camera for camera in cameras if re.search(mark, camera.name, re.IGNORECASE)]
        if 0 < len(named) < len(cameras):
            return named[0]
    return None


def add_records(
    track: ImportedTrack,
    tier: Tier,
    readings: Readings,
    items: list[TierItem],
    origin: int,
    flag: str | None,
) -> None:
    """Add a tier's signs or sentences to a track. `origin` is the camera's."""
    reading = readings[tier.name]
    kind = reading.kind or "boundary"
    language = tier.language if tier.language not in (None, "und") else named_language(tier.name)
    if kind == "sentence" and not language:
        language = language_of(item.entry.text for item in items)
    layer = Layer(
        kind=kind, name=layer_name(tier.name), origin="import", maker="ELAN", language=language
    )
    sentences, annotations = list(track.sentences), list(track.annotations)
    for index, item in enumerate(items):
        span = Span((item.entry.start + origin) / 1000, (item.entry.end + origin) / 1000)
        meta = {"tier": tier.name, "id": item.entry.id, **item.meta}
        text = unicodedata.normalize("NFC", item.entry.text)
        if kind == "sentence":
            record = Sentence(
                text=text, timings={"manual": span}, cue_index=index, flag=flag, meta=meta
            )
            sentences.append((layer, record))
            continue
        own = layer
        if reading.typed is not None:
            is_gloss = item.entry.id in reading.typed
            own = replace(layer, kind="clip") if is_gloss else replace(layer, origin="model")
        annotations.append((own, Annotation(span=span, label=text or None, flag=flag, meta=meta)))
    track.sentences, track.annotations = sentences, annotations


def layer_name(tier: str) -> str:
    """The name of a tier's layer. The prefix keeps a tier named `subtitles` from a build's own."""
    return tier if tier.startswith(f"{NAME}: ") else f"{NAME}: {tier}"


def _file_of(url: str) -> PurePosixPath:
    address = url.partition("?")[0] if re.match("https?://", url) else url
    return PurePosixPath(unquote(address).replace("\\", "/"))


def _locate(
    document: Document, media: Media | None, camera: Camera, finder: MediaFinder, *, is_only: bool
) -> Path | None:
    """Find a camera's file. Links are often stale, as ELAN files travel between machines."""
    folder = document.path.parent
    candidates = []
    for url in filter(None, (media.relative_url, media.url) if media else ()):
        # ELAN writes spaces as they are, and other programs escape them.
        plain = re.sub(r"^file:(//(localhost)?)?(/(?=[A-Za-z]:|\.))?", "", url)
        if "://" not in plain and not plain.startswith(("//", "\\\\")):
            candidates += [folder / plain, folder / unquote(plain, errors="surrogateescape")]
        candidates.append(folder / _file_of(url).name)
    for candidate in candidates:
        if os.path.isfile(candidate):  # noqa: PTH113  (Path.is_file raises on an overlong name.)
            return located(candidate)
    stems = (camera.name, document.stem) if is_only else (camera.name,)
    for stem in stems:
        found = finder.named(stem) or finder.named_in_any_case(stem)
        near = [path for path in found if path.parent == folder] or found
        if len({path.parent for path in near}) == 1:
            return near[0]
    built = (finder.in_corpus(stem) for stem in stems)
    return finder.found_earlier(NAME, camera.name) or next(filter(None, built), None)
