"""Each clip as a video of its own, in folders by part and label, with a table of them."""

from collections.abc import Iterator, Sequence

from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.files import unique_name
from signloom.core.records import Annotation
from signloom.core.time import to_frame
from signloom.corpus.tables.sentences import list_sentences
from signloom.datasets.clips import TABLE_NAME
from signloom.exports.footage import Footage, footage_of
from signloom.exports.job import EXPORTED, Export, file_names
from signloom.exports.writing import write_footage
from signloom.formats.tables import write_table

_MORE_COLUMNS = ("signer", "split", "frames", "source", "source_start", "source_end", "flag")
_NO_LABEL = "unlabelled"
_LONGEST_STEM = 80


def write_clips(export: Export) -> None:
    kind = export.chosen_kind("clip", "sentence", "spotting")
    clips = list(_sentences(export) if kind == "sentence" else export.accepted(kind))
    write_clips_of(export, clips, kind)


def write_clips_of(export: Export, clips: Sequence[Annotation], kind: str) -> None:
    """Write these clips. Those of a `kind` that has labels go into a folder for each label."""
    has_labels = kind in ("clip", "spotting")
    table = export.out.claim(TABLE_NAME)
    labels = dict.fromkeys(clip.label for clip in clips) if has_labels else ()
    folders = file_names({label: label or _NO_LABEL for label in labels})
    names: dict[int, str] = {}
    taken: set[str] = set()
    planned = []
    for number, clip in enumerate(clips):
        if footage := clip_footage(export, clip):
            stem = (
                f"{export.stems[clip.video_id][:_LONGEST_STEM]}_{round(clip.span.start * 1000):06d}"
            )
            parts = (export.part_of(clip), folders.get(clip.label), stem)
            names[number] = unique_name("/".join(filter(None, parts)), taken) + ".mp4"
            planned.append((number, footage, export.out.claim(names[number], clip.video_id)))
    if clips and not planned:
        cause = f"has no video for its {kind}s; import with --videos, or run `signloom download`"
        raise InputError(export.store.folder, cause)
    if left_out := len(clips) - len(planned):
        export.reporter.note(f"{left_out:,} of {len(clips):,} have nothing to show, or no length.")
    frames = write_footage(export, planned)
    rows = (
        (
            *(names[number], clip.label, export.signer_key(clip.track_id), export.part_of(clip)),
            *(frames[number], export.videos[clip.video_id].name, *clip.span, clip.flag),
        )
        for number, clip in enumerate(clips)
        if number in frames
    )
    write_table(table, ("file", "label" if has_labels else "text", *_MORE_COLUMNS), rows)


def _sentences(export: Export) -> Iterator[Annotation]:
    """The sentences that are signed, as clips whose label is their text."""
    for one in list_sentences(export.store):
        if EXPORTED.accepts(one, "sentence"):
            yield Annotation(
                span=export.span_of(one),
                label=one.text,
                video_id=one.video_id,
                track_id=one.track_id,
                layer_id=one.layer_id,
                flag=one.flag,
            )


def clip_footage(export: Export, clip: Annotation) -> Footage | None:
    """Plan the video of one clip; None if it has no length, or neither pixels nor keypoints."""
    if clip.span.start < 0 or to_frame(clip.span.end) <= to_frame(clip.span.start):
        return None
    video, track = export.videos[clip.video_id], export.tracks.get(clip.track_id)
    is_mined = clip.meta.get("box") and export.layers[clip.layer_id].origin == "model"
    box = Box(*clip.meta["box"]) if is_mined else track.box if track else None
    is_cropped = video.origin == "import" and box is None and video.width == video.height
    return footage_of(
        export,
        video,
        [track] if track else [],
        clip.span,
        crop=export.options.crop and not is_cropped,
        box=box,
        size=export.options.size,
        or_skeleton=True,
    )
