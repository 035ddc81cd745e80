"""A dictionary and archive as one web page with its videos, which needs no server.

Browsers let a page that is opened from a disk play video, but not fetch data or subtitle files.
So all words and subtitles are inside the page. Files are named by number, since other names do
not survive every web host.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from signloom.core.errors import InputError
from signloom.core.records import Annotation, Layer
from signloom.corpus.tables.lexicon import list_entries
from signloom.data.selection import is_confirmed
from signloom.exports.clips import clip_footage
from signloom.exports.footage import programme_footage
from signloom.exports.job import Export
from signloom.exports.pages import write_page
from signloom.exports.subtitles import cues_of
from signloom.exports.writing import write_footage

Entry = dict[str, object]
"""A word or a programme, as `templates/site.js` reads it."""


def write_site(export: Export) -> None:
    page = export.out.claim("index.html")
    signs = {f"signs/{sign.id}.mp4": sign for sign in _signs(export)}
    asked = export.options.records
    layers = export.layers_by_video("sentence") if asked in (None, "sentence") else {}
    programmes = {f"programmes/{video_id}.mp4": video_id for video_id in layers}
    wanted = [(name, sign.video_id, clip_footage(export, sign)) for name, sign in signs.items()]
    for name, video_id in programmes.items():
        video = export.videos[video_id]
        wanted.append((name, video_id, programme_footage(export, video, or_skeleton=True)))
    planned = [(name, one, export.out.claim(name, video)) for name, video, one in wanted if one]
    if not wanted:
        what = f"{asked}s" if asked else "labelled signs or subtitled videos"
        raise InputError(export.store.folder, f"has no {what} to show")
    if not planned:
        cause = "has no video or keypoints to show; run `signloom download`, or `signloom build`"
        raise InputError(export.store.folder, cause)
    if left_out := len(wanted) - len(planned):
        export.reporter.note(f"{left_out:,} of {len(wanted):,} have nothing to show, or no length.")
    written = write_footage(export, planned)
    words = _words(export, {name: sign for name, sign in signs.items() if name in written})
    shown = [
        _programme(export, name, video_id, layers[video_id])
        for name, video_id in programmes.items()
        if name in written
    ]
    title = export.options.title or ("Sign dictionary" if words else "Signed programmes")
    write_page(page, "site.html", title=title, words=words, programmes=shown)
    export.reporter.note(f"Words: {len(words):,}. Programmes: {len(shown):,}. Open {page}")


def _signs(export: Export) -> Iterator[Annotation]:
    """Labelled clips and verified spottings. Students get a model's guesses only on request."""
    asked, unlabelled, unverified = export.options.records, 0, 0
    for kind in ("clip", "spotting"):
        for sign in export.accepted(kind) if asked in (None, kind) else ():
            if not sign.label:
                unlabelled += 1
            elif asked or is_confirmed(sign, kind):
                yield sign
            else:
                unverified += 1
    for what, count, remedy in (
        ("Clips without a word", unlabelled, "Label"),
        ("Spottings that nobody has verified", unverified, "Verify"),
    ):
        if count:
            export.reporter.note(f"{what} are left out: {count:,}. {remedy} them in `serve`.")


def _words(export: Export, signs: Mapping[str, Annotation]) -> list[Entry]:
    files = defaultdict(list)
    keywords: defaultdict[str, list[str]] = defaultdict(list)
    for name, sign in signs.items():
        files[sign.label or ""].append(name)
    for entry in list_entries(export.store):
        keywords[entry.gloss] += chain(entry.synonyms, *entry.keywords.values())
    return [
        {"name": word, "files": own, "keywords": list(dict.fromkeys(keywords[word]))}
        for word, own in files.items()
    ]


def _programme(export: Export, file: str, video_id: int, layers: Sequence[Layer]) -> Entry:
    subtitles = [
        {
            "name": layer.language or layer.name,
            "language": layer.language or "",
            "cues": [
                (round(cue.start, 2), round(cue.end, 2), cue.text)
                for cue in cues_of(export, video_id, layer)
            ],
        }
        for layer in layers
    ]
    return {"name": export.videos[video_id].name, "files": [file], "subtitles": subtitles}
