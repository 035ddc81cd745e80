"""Writing spans of one video as an ELAN file, which needs no corpus."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from signloom.core.box import Box
from signloom.core.records import Cue, Video
from signloom.core.time import Span
from signloom.elan.tiers import PLACE_PROPERTY, RESULTS_PROPERTY, SOURCE_PROPERTY
from signloom.formats.eaf import Entry
from signloom.formats.eaf_writer import EafWriter, xml_text


def write_spans(
    path: Path,
    video: Video,
    tiers: Mapping[str, Iterable[Cue]],
    places: Mapping[str, Box | None] | None = None,
) -> None:
    """Write any spans of one video, by the name of their tier.

    Spans with no text are proposals for a person to fill in. Those with text, such as the results
    of a search, are marked so that an import does not take the text for someone's labels.
    `places` says where each tier's signer is, so that an import gives it to the right person.
    """
    writer = EafWriter()
    link_video(writer, video, path)
    if video.kind != "video":
        writer.set_property(
            SOURCE_PROPERTY, xml_text(video.path.stem if video.path else video.name)
        )
    results: set[str] = set()
    for name, cues in tiers.items():
        entries = [entry_at(cue.span, cue.text, 0) for cue in cues]
        if any(entry.text for entry in entries):
            results.update(tier for tier, _ in writer.add_tier(name, "result", entries))
        else:
            writer.add_tier(name, "boundary", entries)
        if box := places and places.get(name):
            writer.set_property(PLACE_PROPERTY.format(tier=name), " ".join(f"{x:.4f}" for x in box))
    writer.set_property(RESULTS_PROPERTY, "\n".join(sorted(results)))
    writer.save(path)


def entry_at(span: Span, text: str, origin: int) -> Entry:
    """An entry for a span of a video in which the file's clock starts at `origin`."""
    return Entry("", round(span.start * 1000) - origin, round(span.end * 1000) - origin, text)


def link_video(
    writer: EafWriter, video: Video, eaf: Path, index: int | None = None, origin: int = 0
) -> None:
    """Link a video that has pixels. `index` says which of an imported file's media it is."""
    if video.kind == "video" and (video.path or index is None):
        writer.link_media(video.path or video.url or f"{video.name}.mp4", eaf.parent, index, origin)
