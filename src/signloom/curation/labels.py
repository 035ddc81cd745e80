"""What each video says is signed in it, and when: by burnt-in text, captions or its title."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, NamedTuple

from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.curation.burnt_in import Screen, Showing, burnt_in_labels
from signloom.curation.captions import are_label_captions
from signloom.curation.folders import Embedder, doubt_folders
from signloom.curation.spelling import fold_slips
from signloom.text.names import read_paths, title_label, without_brands
from signloom.text.titles import caption_label, taught_word

SHORT_VIDEO = 30.0
"""Seconds up to which a video is taken for one sign, unless the user says so."""
_LESSON_SHARE = 0.25
"""A longer one is a lesson if words show for this share of it; a name under a speaker does not."""
_DESCRIPTION_SENTENCES = 3


class Naming(NamedTuple):
    """A span with its label, before it is trimmed to the signing."""

    span: Span
    label: str | None
    source: str
    text: str | None = None
    """As it was written, if tidying, folding or a synonym changed it."""
    score: float | None = None
    flag: str | None = None
    """Why a person should look at the label."""


class _Name(NamedTuple):
    """The label that a video's title, path or description gives, with the text that gave it."""

    label: str | None
    text: str
    by_folder: bool = False


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """All the words that come with a video."""

    path: PurePath
    """The file's path, starting below the folder that the user named."""
    duration: float
    title: str = ""
    description: str = ""
    cues: Sequence[Cue] | None = None
    """None without subtitles, and empty if they cannot be read."""
    lines: Sequence[Mapping[str, Any]] = ()
    """The lines of burnt-in text that were read in the pictures."""
    embed: Embedder = lambda: None


def name_lessons(
    lessons: Mapping[int, Lesson],
    mode: str,
    is_word: Callable[[str], bool],
    classes: Mapping[str, str],
) -> dict[int, list[Naming]]:
    """The named spans of each video, in order of time.

    `mode` is the value of `--labels`, and `classes` gives each synonym the name of its class.
    """
    names = dict(zip(lessons, _names(list(lessons.values())), strict=True))
    screens = {key: Screen(lesson.lines, names[key].label) for key, lesson in lessons.items()}
    shown = burnt_in_labels(screens, is_word)
    found = {key: _namings(lesson, mode, names[key], shown[key]) for key, lesson in lessons.items()}
    if mode == "auto":
        found |= _doubted_by_folder(lessons, names, found)
    counts = Counter(n.label for namings in found.values() for n in namings if n.label)
    slips = fold_slips(counts, lambda word: word in classes or is_word(word))

    def settled(naming: Naming) -> Naming:
        if naming.label is None:
            return naming
        word = slips.get(naming.label, naming.label)
        label = classes.get(word, word)
        return naming._replace(label=label, text=None if naming.text == label else naming.text)

    return {key: [settled(naming) for naming in namings] for key, namings in found.items()}


def _doubted_by_folder(
    lessons: Mapping[int, Lesson], names: Mapping[int, _Name], found: Mapping[int, list[Naming]]
) -> dict[int, list[Naming]]:
    """New namings for the videos whose label is the name of a folder that may not be one sign."""
    members: dict[PurePath, list[int]] = defaultdict(list)
    for key in sorted(lessons, key=lambda key: lessons[key].path):
        if names[key].by_folder and [naming.source for naming in found[key]] == ["title"]:
            members[lessons[key].path.parent].append(key)
    labels = {folder: names[keys[0]].label or "" for folder, keys in members.items()}
    clips = {folder: [lessons[key].embed for key in keys] for folder, keys in members.items()}
    return {
        key: [found[key][0]._replace(label=labels[folder] if keeps_label else None, flag=flag)]
        for folder, (flag, keeps_label) in doubt_folders(labels, clips).items()
        for key in members[folder]
    }


def _namings(lesson: Lesson, mode: str, name: _Name, shown: Sequence[Showing]) -> list[Naming]:
    """One video's named spans, from the first source of labels that fits it."""
    if mode == "captions" or (mode == "auto" and lesson.cues is not None):
        cues = lesson.cues or ()
        cues = cues if mode == "captions" or are_label_captions(cues) else ()
        labelled = ((cue, caption_label(cue.text)) for cue in sorted(cues, key=lambda c: c.span))
        return [Naming(cue.span, label, "captions", cue.text) for cue, label in labelled if label]
    short = lesson.duration <= SHORT_VIDEO
    is_lesson = sum(s.span.duration for s in shown) >= _LESSON_SHARE * lesson.duration
    if mode == "ocr" or (mode == "auto" and is_lesson):
        return [Naming(s.span, s.label, "ocr", s.text, s.score) for s in shown]
    label, text, _ = name
    if mode == "auto" and short and shown and label is None:
        label, text = shown[0].label, shown[0].text
        if len({showing.label for showing in shown}) == 1:
            # A title card, with the sign after it.
            return [Naming(Span(0.0, lesson.duration), label, "ocr", text, shown[0].score)]
        return [Naming(s.span, s.label, "ocr", s.text, s.score) for s in shown]
    if mode == "title" or (mode == "auto" and short):
        return [Naming(Span(0.0, lesson.duration), label, "title", text if label else None)]
    return []


def _names(lessons: Sequence[Lesson]) -> list[_Name]:
    """Each video's label by title, path or description, with the text that gave it."""
    by_path = read_paths([lesson.path for lesson in lessons])
    by_title = without_brands(
        [title_label(lesson.title) for lesson in lessons],
        [lesson.path.parent for lesson in lessons],
    )
    # A title that differently named files share was left by the program that made them.
    named: dict[str, set[str | None]] = defaultdict(set)
    for lesson, path in zip(lessons, by_path, strict=True):
        named[lesson.title].add(path.label)
    return [
        _Name(title, lesson.title)
        if title and len(named[lesson.title] - {None, title}) < 2
        else _Name(path.label, lesson.path.stem, path.by_folder)
        if path.label
        else _described(lesson.description)
        for lesson, title, path in zip(lessons, by_title, by_path, strict=True)
    ]


def _described(description: str) -> _Name:
    """The word that a description's first sentences say the video teaches, if any."""
    sentences = re.split(r"[.!?]\s|\n", description, maxsplit=_DESCRIPTION_SENTENCES)
    for sentence in sentences[:_DESCRIPTION_SENTENCES]:
        # "In this video I show how to sign ..." names its word like a title from there on.
        start = re.search(r"\bhow to sign |\bsign for ", sentence, re.IGNORECASE)
        if start and (word := taught_word(sentence[start.start() :])):
            return _Name(word, sentence)
    return _Name(None, "")
