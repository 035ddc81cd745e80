"""Labels from the names of files and folders, and none from names that a camera or counter gave."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from signloom.text.titles import (
    LONGEST_TITLE,
    MOST_WORDS,
    capitalised_gloss,
    plain_label,
    taught_word,
    without_asides,
)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_MACHINE_WORDS = _words(
    """img vid mvi mov dsc dscf dscn pxl gopr dji imgp cimg pict mah maq rec wp seg vlc obs gmt
    dcim avchd bdmv whatsapp screenrecording screencast rpreplay fullsizerender untitled
    unnamed tmp videoplayback mp4 mpeg videos vids clips recordings lessons episodes samples
    dataset val dev downloads uploads misc subj spk ep pt lektion leçon lección lezione
    aufnahme vidéo vídeo output"""
)
"""Never part of a label."""
_GENERAL_WORDS = _words(
    """video movie film clip lesson talk episode session recording record take shot scene part
    chapter unit week day class file sample example test train validation trial track sequence
    segment capture camera screen zoom meeting interview project export out input source
    original final edit trim copy demo item sign word signer person user speaker media stream
    new my asl bsl win cam data raw words signs files subject movies participant temp"""
)
"""Names for any video, most of which are also signs: `movie_02` may be either."""
_DATE = re.compile(
    r"(?:19|20)\d\d[-_. ]?[01]\d[-_. ]?[0-3]\d|\d\d?[-_.]\d\d?[-_.](?:19|20)\d\d|\bat \d\d?[.:]\d\d"
    r"|\d[-_ ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-_ ,]+(?:19|20)\d\d"
    r"|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-_ ]\d\d?[-_ ,]+(?:19|20)\d\d",
    re.IGNORECASE,
)
_CODE = re.compile(r"[a-z]\d+[a-z]|\d[a-z]+\d|(?:^| )(?:g[hx]|[a-z])\d{3}")
_VIDEO_ID = re.compile(r"[\w-]{11}", re.ASCII)
_ODD_PLACES = re.compile(
    r"[a-z][A-Z](?![aeiouyhlr][a-z])|[A-Z]{2}[a-z]|\d[A-Za-z]|[A-Z]\d[-_][A-Za-z]|^[-_]"
)
_TAG = re.compile(
    r"(?<=.) (?:(?:take|signer|version|variant|var|rep|cam|sample|clip|[vsptu]) ?\d+"
    r"|copy|trimmed|cropped|\d+p|\d+fps|\d+x\d+)\b"
)
_COUNTERS = re.compile(r"^(?:\d+ )+|(?<!\d)\d+(?: \d+)*$")
_SURE_NEIGHBOURS = 5
_MANY_FOLDERS = 8
_LONG_SERIES = 8
_BRANDED_LABELS = 8
_NUMBER_TOPICS = ("numbers", "numerals", "digits", "counting")


class PathLabel(NamedTuple):
    """The label that a file's path gives it."""

    label: str | None
    by_folder: bool = False
    """Whether only the folder gives the label, and so it may name a topic instead."""


class _Reading(NamedTuple):
    """The label in one name, and whether it is surely a word and not a name for any video."""

    label: str
    sure: bool
    shape: str
    """The name with its words and digits levelled, such as `a_00`."""


def title_label(title: str) -> str | None:
    """The label in a title that a person wrote, which may be just the word."""
    reading = _read(title)
    return reading.label if reading and reading.sure else None


def labels_from_paths(paths: Sequence[PurePath]) -> list[str | None]:
    """A label for each file, as `read_paths` gives it."""
    return [found.label for found in read_paths(paths)]


def read_paths(paths: Sequence[PurePath]) -> list[PathLabel]:
    """A label for each file, from its name or else from its folder's.

    The paths start below the folder that the user named, which says nothing about any one file.
    """
    by_file = _settled([(path.parent, path.stem) for path in paths])
    by_folder = _settled([(path.parent.parent, path.parent.name) for path in paths])
    files, folders = set(by_file) - {None}, set(by_folder) - {None}
    if len(files) == 1 and not folders and len(paths) - by_file.count(None) >= _LONG_SERIES:
        # One word counted up, and no other: it names the collection.
        return [PathLabel(None)] * len(paths)
    # As in hello/anna.mp4: few names recur in many folders, so they are those of the signers.
    folders_first = len(folders) >= max(_MANY_FOLDERS, 2 * len(files))
    topics = set() if folders_first else _topics(paths, by_file, by_folder)

    def label(path: PurePath, name: str | None, folder: str | None) -> PathLabel:
        if folder and name and f" {folder} " in f" {name} ":
            return PathLabel(folder)
        if folder in _NUMBER_TOPICS and path.stem.isdecimal():
            return PathLabel(path.stem.lstrip("0") or "0")
        if not folder or path.parent in topics or (name and not folders_first):
            return PathLabel(name)
        return PathLabel(folder, by_folder=True)

    return list(map(label, paths, by_file, by_folder))


def _topics(
    paths: Sequence[PurePath], by_file: Sequence[str | None], by_folder: Sequence[str | None]
) -> set[PurePath]:
    """The folders whose other files or folders name other words, as in `Animals/dog.mp4`."""
    words: dict[PurePath, set[str]] = defaultdict(set)
    nameless: Counter[PurePath] = Counter()
    for path, name, folder in zip(paths, by_file, by_folder, strict=True):
        if name is None:
            nameless[path.parent] += 1
        elif f" {folder} " not in f" {name} ":
            words[path.parent].add(name)
        if folder:
            words[path.parent.parent].add(folder)
    # One odd name among several counted clips is more likely a signer's than another sign.
    return {place for place, count in nameless.items() if len(words[place]) >= min(2, count)}


def _settled(names: Sequence[tuple[PurePath, str]]) -> list[str | None]:
    """The label in each name. A doubtful one counts only among enough sure ones of its form."""
    readings = {name: _read(name) for _, name in set(names)}
    sure = {(at, r.shape, r.label) for at, name in names if (r := readings[name]) and r.sure}
    alike = Counter((at, shape) for at, shape, _ in sure)
    labels = [
        r.label
        if (r := readings[name]) and (r.sure or alike[at, r.shape] >= _SURE_NEIGHBOURS)
        else None
        for at, name in names
    ]
    return without_brands(labels, [at for at, _ in names])


def without_brands(labels: Sequence[str | None], places: Sequence[PurePath]) -> list[str | None]:
    """Drop the words that start or end nearly every label of a place, such as a channel's name."""
    distinct: dict[PurePath, set[str]] = defaultdict(set)
    for place, label in zip(places, labels, strict=True):
        if label:
            distinct[place].add(label)
    brands = {place: _brand(found) for place, found in distinct.items()}
    return [
        label and label.removeprefix(brands[place][0]).removesuffix(brands[place][1])
        for place, label in zip(places, labels, strict=True)
    ]


def _brand(labels: set[str]) -> tuple[str, str]:
    cuts = [(label, gap.start()) for label in labels for gap in re.finditer(" ", label)]
    least = max(_BRANDED_LABELS, 0.9 * len(labels))

    def longest(affixes: Counter[str]) -> str:
        return max((affix for affix, uses in affixes.items() if uses >= least), key=len, default="")

    starts = Counter(label[: at + 1] for label, at in cuts)
    return longest(starts), longest(Counter(label[at:] for label, at in cuts))


def _read(name: str) -> _Reading | None:
    if len(name) > LONGEST_TITLE or _is_video_id(name):
        return None
    shape = re.sub(r"\d", "0", re.sub(r"[^\W\d_]+(?:[-_ ][^\W\d_]+)*", "a", name))
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", name).replace("_", " ")
    if word := taught_word(spaced if " " in spaced else spaced.replace("-", " ")):
        return _Reading(_COUNTERS.sub("", word).strip() or word, True, shape)
    spaced = re.sub(r"^\d+\s*[-.]\s+", "", spaced)
    text = _TAG.sub("", " ".join(plain_label(without_asides(spaced)).replace("-", " ").split()))
    if _DATE.search(name) or _CODE.search(text) or _MACHINE_WORDS & set(re.split(r"[ \d]", text)):
        return None
    if (gloss := capitalised_gloss(without_asides(spaced))) != without_asides(spaced):
        text = plain_label(gloss).replace("-", " ")
    words = _COUNTERS.sub("", text).split()
    if not 0 < len(words) <= MOST_WORDS or any(map(str.isdigit, "".join(words))):
        return None
    lone_letter_and_number = re.fullmatch(r"[a-z]\d+", text)
    general = _GENERAL_WORDS.issuperset(words)
    return _Reading(" ".join(words), not general and not lone_letter_and_number, shape)


def _is_video_id(name: str) -> bool:
    """YouTube's eleven characters, told from a word by capitals and digits in odd places."""
    odd = re.search(_ODD_PLACES, name)
    return bool(_VIDEO_ID.fullmatch(name) and odd)
