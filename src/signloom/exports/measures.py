"""The measurements of every sign in a corpus, for the tables and for Python."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, fields

from signloom.core.records import Annotation
from signloom.core.time import covered_shares
from signloom.corpus.tables.proposals import PROPOSED_SIGNS
from signloom.data.corpus_reader import CorpusReader
from signloom.data.gloss_lines import gloss_lines
from signloom.data.selection import Selection
from signloom.measures.signs import LONGEST_SIGN, SignMeasures, measure_signs

_ANY_LABEL = Selection(flagged=True, unlabelled=True)


@dataclass(frozen=True, slots=True, kw_only=True)
class MeasuredSign(SignMeasures):
    """One sign of a corpus with its measures: a row of `measures.csv`. Times are seconds."""

    video: str
    start: float
    end: float
    label: str | None
    """None for a sign that nobody has glossed."""
    duration: float
    signer: str | None
    layer: str
    origin: str
    """`model` where the sign's times are a build's proposal; else `import` or `person`."""
    track: int | None
    id: int


def measured_signs(reader: CorpusReader) -> Iterator[MeasuredSign]:
    """Each video's signs, by track and time. Nothing is measured in footage that is withheld."""
    names = [field.name for field in fields(SignMeasures)]
    for video in reader.videos.values():
        for signs in _signs(reader, video.id):
            track = reader.track_of(signs[0])
            measures = [SignMeasures()] * len(signs)
            if track.keypoint_array:
                shown = reader.withholding(track)
                measures = measure_signs(shown.unmasked_keypoints, [sign.span for sign in signs])
            for sign, own in zip(signs, measures, strict=True):
                layer = reader.layers[sign.layer_id]
                yield MeasuredSign(
                    **{name: getattr(own, name) for name in names},
                    video=video.name,
                    start=round(sign.span.start, 6),
                    end=round(sign.span.end, 6),
                    label=sign.label,
                    duration=round(sign.span.duration, 6),
                    signer=track.signer,
                    layer=layer.name,
                    origin=layer.origin,
                    track=sign.track_id,
                    id=sign.id,
                )


def _signs(reader: CorpusReader, video_id: int) -> Iterator[list[Annotation]]:
    """For each track, people's glosses, and the unglossed signs that none of those covers."""
    lines = gloss_lines(reader.store, video_id)
    unglossed: defaultdict[tuple[bool, int | None], list[Annotation]] = defaultdict(list)
    for kind in ("clip", "boundary"):
        for sign in reader.annotations(kind, _ANY_LABEL, video_id):
            layer = reader.layers[sign.layer_id]
            is_proposed = kind == "boundary" and layer.origin == "model"
            if not sign.label and (not is_proposed or layer.name == PROPOSED_SIGNS.name):
                unglossed[is_proposed, sign.track_id].append(sign)
    for (_, track_id), signs in sorted(unglossed.items(), key=lambda item: item[0][0]):
        taken = [sign.span for sign in lines[track_id] if sign.span.duration <= LONGEST_SIGN]
        shares = covered_shares([sign.span for sign in signs], taken)
        lines[track_id] += [sign for sign, share in zip(signs, shares, strict=True) if share < 0.5]
    return (sorted(line, key=lambda sign: sign.span) for line in lines.values() if line)
