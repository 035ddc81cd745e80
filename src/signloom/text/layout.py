"""What sentences leave out of their subtitles: line breaks, italics, speakers' names and sounds.

A sentence's layout holds none of its words, so that words which a person corrects or erases do not
live on in it.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from signloom.core.italics import ITALIC, UPRIGHT, paired_marks, plain_cues, plain_text
from signloom.core.records import LAYOUT_KEY, Cue, Sentence
from signloom.text.cues import spoken_turns
from signloom.text.sentences import in_reading_order

_TOKEN = re.compile(r"[A-Za-z0-9]+|\S")
_DESCRIPTION = re.compile(r"\[[^\[\]]{0,300}\]")


class SentenceLayout(TypedDict):
    """How a sentence stood on screen."""

    length: int
    """The length of the text that the positions refer to."""
    gaps: list[tuple[int, str]]
    """Positions in the text, each with what stood in place of the spaces before it."""


class Presentation(NamedTuple):
    """All that a subtitle file shows beside its sentences' words."""

    layouts: list[SentenceLayout | None]
    """One for each sentence; None where it was shown as one plain line."""
    sounds: list[Cue]
    """Cues in which nothing is said, such as `[APPLAUSE]` and lyrics."""


def presentation_of(
    marked: Sequence[Cue], sentences: Sequence[Cue], language: str | None
) -> Presentation:
    """Compare cues, whose italics are marked, with the sentences that were made of them."""
    plain = plain_cues(marked)
    shown = {(cue.start, cue.text): own.text for cue, own in zip(plain, marked, strict=True)}
    cues = in_reading_order(plain)
    letters: list[_Letter] = []
    sounds = []
    for cue, turns in zip(cues, spoken_turns(cues, english=language == "en"), strict=True):
        text = shown.get((cue.start, cue.text), cue.text)
        if spoken := " ".join(turns).strip():
            letters += _letters(text, spoken)
        else:
            sounds.append(Cue(cue.start, cue.end, text))
    remaining = iter(letters)
    return Presentation([_layout(sentence.text, remaining) for sentence in sentences], sounds)


def displayed_text(sentence: Sentence) -> str:
    """A sentence as a subtitle. If it was edited, each gap goes to the nearest start of a word."""
    text, layout = sentence.text, sentence.meta.get(LAYOUT_KEY)
    if not layout:
        return text
    gaps = layout["gaps"]
    starts = [word.start() for word in re.finditer(r"\S+|\Z", text)]
    if (scale := len(text) / layout["length"]) != 1:
        gaps = [(min(starts, key=lambda at: abs(at - old * scale)), gap) for old, gap in gaps]
    pieces, done = [], 0
    for position, gap in gaps:
        pieces += [text[done:position].rstrip(), gap]
        done = position
    return paired_marks("".join(pieces) + text[done:])


class _Letter(NamedTuple):
    """What stands around one spoken character of a cue."""

    before: str = ""
    after: str = ""
    """What follows the character, if it is the last of its cue."""
    opens_cue: bool = False
    in_italics: bool = False
    """Whether italics are on where `before` begins."""


def _letters(marked: str, spoken: str) -> list[_Letter]:
    places = [at for at, character in enumerate(marked) if character not in (ITALIC, UPRIGHT)]
    searched = _DESCRIPTION.sub(lambda found: " " * len(found[0]), plain_text(marked))
    tokens = _TOKEN.finditer(searched)
    letters: list[_Letter] = []
    done, italic = 0, False
    for wanted in _TOKEN.findall(spoken):
        if (token := next((one for one in tokens if one[0] == wanted), None)) is None:
            # The cleaning joined two halves of a word, so this cue is shown as it is said.
            return _letters(spoken, spoken) if marked != spoken else _plain_letters(spoken)
        for at in places[token.start() : token.end()]:
            before, done = marked[done:at], at + 1
            letters.append(_Letter(before, "", not letters, italic))
            if ITALIC in before or UPRIGHT in before:
                italic = before.rfind(ITALIC) > before.rfind(UPRIGHT)
    letters[-1] = letters[-1]._replace(after=marked[done:])
    return letters


def _plain_letters(spoken: str) -> list[_Letter]:
    spaces = re.findall(r"(\s*)\S", spoken)
    return [_Letter(before, opens_cue=not number) for number, before in enumerate(spaces)]


def _layout(text: str, letters: Iterator[_Letter]) -> SentenceLayout | None:
    """A sentence's layout, from as many of the next letters as it has; None if it is plain."""
    gaps, after = [], ""
    for found, letter in zip(re.finditer(r"(\s*)\S", text), letters, strict=False):
        if not found.start():
            gap = ITALIC * letter.in_italics + letter.before
            gap = gap.removeprefix(ITALIC + UPRIGHT).lstrip()
        else:
            gap = after + "\n" * letter.opens_cue + letter.before
        if gap != found[1]:
            gaps.append((found.end(1), gap))
        after = letter.after
    if after:
        gaps.append((len(text), after))
    return {"length": len(text), "gaps": gaps} if gaps else None
