"""Which columns of a table of clips name the files, what is signed, the signers and the split."""

import re
from collections import defaultdict
from statistics import median

from signloom.datasets.records import part_named
from signloom.datasets.time_columns import TIME_ROLES, TimeColumns
from signloom.formats.columns import Columns
from signloom.formats.headings import heading_words, listed
from signloom.sources.locator import FileLocator, has_source_suffix

_PEOPLE = ("signer", "participant", "speaker", "informant")
_IDS = ("id", "code", "no", "nr", "number", "index")
ROLES = {
    "file": ("filename", "path", "video file", "video name", "video", "video_id", "clip"),
    "label": ("gloss", "word", "sign", "class"),
    "text": ("sentence", "translation"),
    "glosses": ("gloss sequence",),
    "signer": tuple(f"{person} {word}" for word in ("", "name", *_IDS) for person in _PEOPLE),
    "split": ("subset", "set", "partition"),
    **TIME_ROLES,
}
NOBODY = ("", "-", "?", "n/a", "#n/a", "nan", "null", "none", "unknown")

_MOST = 0.8
_FEW_ROWS, _MOST_SIGNERS, _MANY_LABELS = 12, 500, 5
_FILES_TO_TRY = 25
_NUMBERED_PERSON = re.compile(rf"(?:{'|'.join(_PEOPLE)})[ _-]?\d+", re.IGNORECASE)
_FRACTION_DATE_OR_PATH = re.compile(r"\A[+-]?\d*[.,]\d*[1-9]|\d[:./-]\d+[:./-]\d|\d:\d\d|[/\\]")
_CODE = re.compile(r"\w\d+|.*[/\\].*\.\w+")
_ANSWERS = frozenset({"0", "1", "true", "false", "yes", "no", "y", "n"})
# A heading that is missing from here costs the user one option, and never a wrong result.
_NOT_PEOPLE = frozenset(
    {*_IDS, "file", "video", "clip", "sentence", "gloss", "label", "class", "word", "note", "notes"}
    | {"comment", "comments", "variant", "tier", "frames", "duration"}
)


def match_file(columns: Columns, locator: FileLocator) -> None:
    """Give the role to the column whose files exist; failing that, to one that looks the part."""
    if columns.is_open("file") and (heading := _likeliest_file(columns, locator)):
        columns.assign("file", heading)
    columns.require("file")


def _likeliest_file(columns: Columns, locator: FileLocator) -> str | None:
    named = columns.named("file")
    with_suffix = [name for name in columns.unused if columns.share(name, has_source_suffix) > 0.5]
    # A label such as HOUSE must not be taken for the file because there is a house.mp4.
    spoken_for = {name for role in ROLES if role != "file" for name in columns.named(role)}
    candidates = [name for name in columns.unused if name in with_suffix or name not in spoken_for]

    def tried(heading: str) -> list[str]:
        cells = columns.sample(heading)
        return cells[:: len(cells) // _FILES_TO_TRY + 1]

    found = {name: sum(map(bool, map(locator.at_its_path, tried(name)))) for name in with_suffix}
    if not any(found.values()):
        found = {name: sum(map(bool, map(locator.candidates, tried(name)))) for name in candidates}
    ranks = {
        name: (bool(found.get(name)), name in with_suffix, name in named, found.get(name, 0))
        for name in dict.fromkeys([*named, *candidates])
    }
    best = [name for name, rank in ranks.items() if any(rank) and rank == max(ranks.values())]
    if len(best) > 1 and best[0] not in named and len({tuple(tried(n)) for n in best}) > 1:
        cause = f"has several columns of files: {listed(best)}"
        raise columns.refusal(cause, *({"file": name} for name in best[:2]))
    return next(iter(best), None)


def match_people_and_split(columns: Columns) -> None:
    columns.match_headings(["signer", "split"])
    spoken_for = {*columns.named("label"), *columns.named("text")}
    for role, fits in (("signer", _NUMBERED_PERSON.fullmatch), ("split", part_named)):
        found = [
            n for n in columns.unused if n not in spoken_for and columns.share(n, fits) > _MOST
        ]
        if len(found) == 1 and columns.is_open(role):
            columns.assign(role, found[0])


def match_content(columns: Columns) -> None:
    """Find what is signed: a label for each clip, or else a sentence's text, glosses or both."""
    said = ("label", "text", "glosses")
    if "label" in columns.headings:
        return
    wordy = [name for name in columns.unused if _is_wordy(columns, name)]
    prose = [name for name in wordy if _is_prose(columns, name)]
    labels, texts = (columns.named(r) if columns.is_open(r) else [] for r in ("label", "text"))
    has_text = bool(prose) or "text" in columns.headings
    sequences = [name for name in wordy if _is_glosses(columns, name, 2 if has_text else 3)]
    sequences = [name for name in sequences if name.lower() != "label" and name not in texts]
    sequences = columns.named("glosses") or sequences
    if labels and labels[0] not in sequences and not columns.headings.keys() & set(said):
        columns.assign("label", labels[0])
        return
    if columns.is_open("glosses") and len(sequences) == 1:
        columns.assign("glosses", sequences[0])
    texts = texts or (prose if len(prose) == 1 and columns.is_open("text") else [])
    if texts:
        is_word = _median_words(columns, texts[0]) < 3 and texts[0] not in prose
        as_label = is_word and "glosses" not in columns.headings and columns.is_open("label")
        columns.assign("label" if as_label else "text", texts[0])
    if not columns.headings.keys() & set(said):
        _match_label(columns, wordy)


def _match_label(columns: Columns, wordy: list[str]) -> None:
    """With no usual heading to go by, the labels are the only column that could hold them."""
    wordy = [name for name in wordy if "glos" in name.casefold()] or wordy
    wordy = [name for name in wordy if columns.share(name, _CODE.fullmatch) < _MOST] or wordy
    # Glosses are the words in capitals. So are initials, until it is known where the signers are.
    capitals = [name for name in wordy if _is_glosses(columns, name, 1)]
    if len(capitals) == 1 and "signer" in columns.headings:
        wordy = capitals
    if len(wordy) > 1:
        cause = f"does not show which of {listed(wordy)} says what is signed"
        raise columns.refusal(cause, {"label": "HEADING"}, {"text": "HEADING"})
    if wordy and columns.is_open("label"):
        columns.assign("label", wordy[0])
    columns.require("label")


def _is_wordy(columns: Columns, heading: str) -> bool:
    def has_words(cell: str) -> bool:
        return any(map(str.isalpha, cell)) and not has_source_suffix(cell) and "://" not in cell

    words = set(heading_words(heading))
    is_id = words & set(_IDS) and not words & set(ROLES["label"])
    return not is_id and columns.share(heading, has_words) > _MOST


def _median_words(columns: Columns, heading: str) -> float:
    return median([len(cell.split()) for cell in columns.sample(heading)] or [0])


def _is_prose(columns: Columns, heading: str) -> bool:
    if columns.share(heading, lambda cell: cell[-1] in "。！？") > 0.5:
        return True
    return _median_words(columns, heading) >= 3 and not _is_glosses(columns, heading, 1)


def _is_glosses(columns: Columns, heading: str, least_words: int) -> bool:
    """Whether a column is mostly in capitals. Glosses have prefixes such as `loc-` that are not."""
    text = "".join(columns.sample(heading))
    capitals, others = sum(map(str.isupper, text)), sum(map(str.islower, text))
    is_code = sum(map(str.isdigit, text)) >= capitals
    return capitals > 2 * others and not is_code and _median_words(columns, heading) >= least_words


def refuse_unread_signers(columns: Columns, times: TimeColumns) -> None:
    """Signers that were lost would let one person into both the training and the test part."""
    if not columns.is_open("signer"):
        return
    suspects = [
        heading
        for heading in columns.unused
        if _looks_like_people(columns, heading) and not times.is_bookkeeping(heading)
    ]
    if suspects:
        examples = listed(list(dict.fromkeys(columns.sample(suspects[0])))[:3])
        cause = f"has no column named signer, but {suspects[0]!r} looks like signers ({examples})"
        cause += f", as might {listed(suspects[1:])}" if suspects[1:] else ""
        raise columns.refusal(cause, {"signer": suspects[0]}, {"signer": ""})


def _looks_like_people(columns: Columns, heading: str) -> bool:
    """Short values that differ and, in all but a small table, recur across labels."""
    words = set(heading_words(heading))
    if (words and words <= _NOT_PEOPLE) or columns.unit(heading):
        return False
    cells = columns.cells(heading)
    filled = [cell.casefold() for cell in cells if cell.casefold() not in NOBODY]
    distinct = set(filled)
    most = len(filled) if len(filled) <= _FEW_ROWS else min(_MOST * len(filled), _MOST_SIGNERS)
    if 2 * len(filled) < len(cells) or not 1 < len(distinct) <= most or distinct <= _ANSWERS:
        return False
    if _median_words(columns, heading) > 3 or columns.share(heading, has_source_suffix) > 0.5:
        return False
    if columns.share(heading, _FRACTION_DATE_OR_PATH.search) > 1 - _MOST:
        return False
    return not _follows_label(columns, cells) and not _extends_an_id(columns, heading)


def _follows_label(columns: Columns, cells: list[str]) -> bool:
    """Whether a column has one value for each label, as a class number or a topic does."""
    by_label = defaultdict(list)
    for row, cell in zip(columns.rows, cells, strict=True):
        by_label[row["label"]].append(cell)
    repeated = [values for values in by_label.values() if len(values) > 1]
    return len(repeated) >= _MANY_LABELS and all(len(set(values)) == 1 for values in repeated)


def _extends_an_id(columns: Columns, heading: str) -> bool:
    """Whether a column adds to another, as a sentence's id `talk7_2` adds to the video's."""
    own = columns.key(heading)
    rows = columns.rows[:_FEW_ROWS]
    return any(
        all(len(row[own]) > len(row[key]) > 3 and row[own].startswith(row[key]) for row in rows)
        for key in map(columns.key, columns.table.names[:_FILES_TO_TRY])
    )
