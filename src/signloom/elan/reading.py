"""ELAN files as a data set: participants become tracks, and tiers become layers."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.records import Annotation, Layer, LayerKind, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.tables.stages import storable
from signloom.datasets.records import ORIGINAL_KEY, ImportedTrack, ImportedVideo
from signloom.elan.tiers import (
    TierChoice,
    TierItem,
    kinds_of,
    language_of,
    people_of,
    role_of,
    units_of,
)
from signloom.formats.eaf import EAF_SUFFIXES, Document, Media, Tier
from signloom.sources.video_files import SOURCE_SUFFIXES, MediaFinder, files_below, located

NAME = "elan"
SIDES = {"left": Box(0.0, 0.0, 0.5, 1.0), "right": Box(0.5, 0.0, 1.0, 1.0)}
UNPLACED = "belongs to one of several participants, and it is not known which is in the picture"


@dataclass(frozen=True)
class ElanOptions:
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
    document: Document, finder: MediaFinder, options: ElanOptions
) -> Iterator[ImportedVideo]:
    """The videos that the file's participants are seen in, with their records."""
    cameras = cameras_of(document) or [Camera(document.stem)]
    kinds = kinds_of(document, options.tiers)
    seen = tracks_by_camera(document, kinds, cameras, options.places)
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
        path = _locate(document, media, camera, finder, is_only=len(cameras) == 1)
        yield ImportedVideo(finder.attach(video, path), tracks, storable(document.path.name))


def original_of(document: Document, camera: Camera, videos: int = 1) -> dict[str, object]:
    """What an export needs to copy the file; `videos` is how many it gave the corpus."""
    return {
        "path": str(document.path),
        "origin": camera.origin,
        "index": camera.index,
        "videos": videos,
    }


def cameras_of(document: Document) -> list[Camera]:
    files = [_file_of(media.url or media.relative_url or "") for media in document.media]
    return [
        Camera(file.stem, media.origin, index)
        for index, (file, media) in enumerate(zip(files, document.media, strict=True))
        if file.stem
        and (media.mime_type.startswith("video") or file.suffix.lower() in SOURCE_SUFFIXES)
    ]


def tracks_by_camera(
    document: Document,
    kinds: dict[str, LayerKind],
    cameras: list[Camera],
    places: Mapping[str, str],
) -> dict[Camera, list[ImportedTrack]]:
    units, people = units_of(document, kinds), people_of(document)
    stated = {tier.participant for tier in document.tiers}
    tiers_by_person: dict[str | None, list[Tier]] = {}
    for tier in document.tiers:
        if tier.name in kinds:
            tiers_by_person.setdefault(people[tier.name], []).append(tier)
    is_crowded = len(set(people.values()) - {None}) > 1
    found: dict[Camera, list[ImportedTrack]] = {}
    for person, tiers in tiers_by_person.items():
        place = places.get(person or "")
        own = _camera_of(person, role_of(tiers[0]), place, cameras)
        if place and place not in SIDES and own is None:
            raise InputError(
                document.path, f"links no video whose name has {place!r}, for {person}"
            )
        camera, box = own or cameras[0], SIDES.get(place or "")
        track = ImportedTrack(
            box=box,
            signer=person if person in stated else None,
            meta={"participant": person} if person else {},
        )
        flag = UNPLACED if is_crowded and not own and not box else None
        for tier in tiers:
            _add_tier(track, tier, kinds[tier.name], units[tier.name], camera.origin, flag)
        found.setdefault(camera, []).append(track)
    return found or {cameras[0]: []}


def _camera_of(
    person: str | None, role: str | None, place: str | None, cameras: list[Camera]
) -> Camera | None:
    """The video that is named after a participant, as in `CNGT0001_S003_b` or `1413485_1a1`."""
    if place and place not in SIDES:
        wanted = place.casefold().removesuffix(PurePosixPath(place.casefold()).suffix)
        return next((camera for camera in cameras if wanted in camera.name.casefold()), None)
    marks = [rf"(^|[\W_]){re.escape(person)}($|[\W_])"] if person else []
    marks += [rf"[\W_]\d?{role}\d?$"] if role else []
    named = (c for mark in marks for c in cameras if re.search(mark, c.name, re.IGNORECASE))
    return next(named, None) if len(cameras) > 1 else None


def _add_tier(
    track: ImportedTrack,
    tier: Tier,
    kind: LayerKind,
    units: list[TierItem],
    origin: int,
    flag: str | None,
) -> None:
    layer = Layer(
        kind=kind,
        name=layer_name(tier.name),
        origin="import",
        maker="ELAN",
        language=language_of(tier),
    )
    sentences, annotations = list(track.sentences), list(track.annotations)
    for index, unit in enumerate(units):
        span = Span((unit.entry.start + origin) / 1000, (unit.entry.end + origin) / 1000)
        meta = {"tier": tier.name, "id": unit.entry.id, **unit.meta}
        text = unicodedata.normalize("NFC", unit.entry.text)
        if kind == "sentence":
            record = Sentence(
                text=text, timings={"manual": span}, cue_index=index, flag=flag, meta=meta
            )
            sentences.append((layer, record))
        else:
            annotations.append(
                (layer, Annotation(span=span, label=text or None, flag=flag, meta=meta))
            )
    track.sentences, track.annotations = sentences, annotations


def layer_name(tier: str) -> str:
    """Marked, so that a tier named `subtitles` is never taken for a layer that a build redoes."""
    return tier if tier.startswith(f"{NAME}: ") else f"{NAME}: {tier}"


def _file_of(url: str) -> PurePosixPath:
    address = url.partition("?")[0] if re.match("https?://", url) else url
    return PurePosixPath(unquote(address).replace("\\", "/"))


def _locate(
    document: Document, media: Media | None, camera: Camera, finder: MediaFinder, *, is_only: bool
) -> Path | None:
    """Links are often stale, as ELAN files travel between machines."""
    folder = document.path.parent
    candidates = []
    for url in filter(None, (media.relative_url, media.url) if media else ()):
        # ELAN writes spaces as they are, and other programs escape them.
        plain = re.sub(r"^file:(//(localhost)?)?(/(?=[A-Za-z]:|\.))?", "", url)
        if "://" not in plain and not plain.startswith(("//", "\\\\")):
            candidates += [folder / unquote(plain, errors="surrogateescape"), folder / plain]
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
