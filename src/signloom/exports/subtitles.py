"""Subtitles that are fit to show: WebVTT or SubRip, one file for each video."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial

from signloom.core.files import safe_file_name, unique_name
from signloom.core.records import Cue, Layer, Sentence
from signloom.corpus.tables.sounds import list_sounds
from signloom.exports.job import Export
from signloom.formats.subtitles import write_subtitles
from signloom.text.layout import displayed_text

_SHORTEST_SOUND = 1.0
"""A sound cue gives way to the next sentence only if it still stays for this many seconds."""


def _write_files(suffix: str, export: Export) -> None:
    """A video's sentences and sounds or, where it has no sentences, the labels of its clips."""
    sentences = export.layers_by_video("sentence")
    files: list[tuple[int, Layer | None]] = [(v, one) for v in sentences for one in sentences[v]]
    files += [(video, None) for video in export.layers_by_video("clip") if video not in sentences]
    taken = {stem.casefold() for stem in export.stems.values()}
    planned = []
    for video, layer in files:
        stem = export.stems[video]
        if layer and layer != sentences[video][0]:
            stem = unique_name(safe_file_name(f"{stem}.{layer.name}"), taken)
        planned.append((video, layer, export.out.claim(stem + suffix, video)))
    for video, layer, path in export.each("Writing subtitles", planned):
        write_subtitles(path, cues_of(export, video, layer))


def cues_of(export: Export, video_id: int, layer: Layer | None) -> list[Cue]:
    """A layer's sentences and sounds in order of time; without a layer, the clips' labels."""
    if layer:
        own = export.sentences(video_id, layer)
        cues = [Cue(*export.span_of(one), displayed_text(one)) for one in own]
        cues += _placed_sounds(export, own, list_sounds(export.store, video_id, layer.id))
    else:
        cues = [Cue(*c.span, c.label) for c in export.accepted("clip", video_id) if c.label]
    return sorted((cue for cue in cues if cue.end >= cue.start), key=lambda cue: cue.start)


write_webvtt = partial(_write_files, ".vtt")
write_subrip = partial(_write_files, ".srt")


def _placed_sounds(
    export: Export, sentences: Sequence[Sentence], sounds: Sequence[Cue]
) -> Iterator[Cue]:
    """Sounds stay where they are heard, but keep their place among sentences that have moved."""
    spoken = [one for one in sentences if "subtitle" in one.timings]
    spoken.sort(key=lambda one: one.timings["subtitle"])
    starts = [one.timings["subtitle"].start for one in spoken]
    for sound in sounds:
        place = bisect_right(starts, sound.start)
        before, after = spoken[max(place - 1, 0) : place], spoken[place : place + 1]
        start = sound.start + sum(_sync_shift(export, one) for one in (before or after))
        for one in before:
            overlap = max(0.0, one.timings["subtitle"].end - sound.start)
            start = max(start, export.span_of(one).end - overlap)
        end = start + sound.span.duration
        for one in after:
            if sound.end <= one.timings["subtitle"].start:
                following = export.span_of(one).start
                start = max(0.0, min(start, following - 0.001))
                end = min(start + sound.span.duration, max(following, start + _SHORTEST_SOUND))
        yield Cue(start, end, sound.text)


def _sync_shift(export: Export, sentence: Sentence) -> float:
    synced = None if export.options.timing == "subtitle" else sentence.timing("synced")
    return synced.start - sentence.timings["subtitle"].start if synced else 0.0
