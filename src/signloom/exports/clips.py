"""Each clip as a video of its own, in folders by part and label, with a table of them."""

from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.files import unique_name
from signloom.core.records import Annotation
from signloom.core.time import to_frame
from signloom.datasets.clips import TABLE_NAME
from signloom.exports.footage import Footage, footage_of, write_footage
from signloom.exports.job import Export, file_names
from signloom.formats.tables import write_table

_COLUMNS = (
    "file",
    "label",
    "signer",
    "split",
    "frames",
    "source",
    "source_start",
    "source_end",
    "flag",
)
_NO_LABEL = "unlabelled"
_LONGEST_STEM = 80


def write_clips(export: Export) -> None:
    clips = list(export.accepted("clip"))
    clips += export.accepted("spotting") if export.options.spottings else []
    if not clips:
        raise InputError(export.store.folder, "has no clips; for its spottings, pass --spottings")
    table = export.out.claim(TABLE_NAME)
    folders = file_names(
        {label: label or _NO_LABEL for label in dict.fromkeys(c.label for c in clips)}
    )
    names: dict[int, str] = {}
    taken: set[str] = set()
    planned = []
    for clip in clips:
        if footage := _footage(export, clip):
            stem = (
                f"{export.stems[clip.video_id][:_LONGEST_STEM]}_{round(clip.span.start * 1000):06d}"
            )
            parts = (export.part_of(clip), folders[clip.label], stem)
            names[clip.id] = unique_name("/".join(filter(None, parts)), taken) + ".mp4"
            planned.append((clip.id, footage, export.out.claim(names[clip.id])))
    if not planned:
        cause = "has none of its clips' videos; import with --videos, or run `signloom download`"
        raise InputError(export.store.folder, cause)
    if left_out := len(clips) - len(planned):
        export.reporter.note(
            f"{left_out:,} of {len(clips):,} clips have no video here, or no length."
        )
    frames = write_footage(export, planned)
    rows = (
        (
            *(names[clip.id], clip.label, export.signer_key(clip.track_id), export.part_of(clip)),
            *(frames[clip.id], export.videos[clip.video_id].name, *clip.span, clip.flag),
        )
        for clip in clips
        if clip.id in frames
    )
    write_table(table, _COLUMNS, rows)


def _footage(export: Export, clip: Annotation) -> Footage | None:
    if clip.span.start < 0 or to_frame(clip.span.end) <= to_frame(clip.span.start):
        return None
    video, track = export.videos[clip.video_id], export.tracks.get(clip.track_id)
    is_mined = export.layers[clip.layer_id].origin == "model" and clip.meta.get("box")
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
    )
