"""TTML, also as EBU-TT, EBU-TT-D, IMSC and DFXP."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.italics import ITALIC, UPRIGHT, paired_marks
from signloom.core.records import Cue
from signloom.formats.cue_limits import check_count
from signloom.formats.timed_text import tidy_lines
from signloom.formats.xml import Element, parse_xml

_NUMBER = r"\d{1,18}(?:\.\d{1,18})?"
_OFFSET = re.compile(rf"({_NUMBER})(h|ms|m|s|f|t)?")
_CLOCK = re.compile(rf"(?:(\d{{1,4}}):)?(\d\d?):({_NUMBER})(?::({_NUMBER}))?")
_SPACE = re.compile(r"[ \t\n]+")
_CONTAINERS = ("body", "div")
_MOST_ATTRIBUTES = 200
"""The most attributes that are read, which is more than TTML defines: lxml is slow with many."""


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    """An element's attributes by local name, since older files use other namespaces."""
    keys = element.keys()[:_MOST_ATTRIBUTES]
    return {key.rpartition("}")[2]: element.get(key).strip() for key in keys}


def parse_ttml(data: bytes, path: PathLike) -> list[Cue]:
    root = parse_xml(data, path)
    if _name(root) != "tt":
        kind = "a web page" if _name(root).lower() == "html" else f"XML ({_name(root)[:40]})"
        raise InputError(path, f"is {kind}, not subtitles in TTML")
    check_count(sum(1 for _ in root.iter("{*}p")), path)
    document = _TtmlDocument.of(root, path)
    cues = [c for body in root if _name(body) == "body" for c in document.cues(body, 0.0, None)]
    if not any(cue.text for cue in cues) and any(map(_is_picture, root.iter("{*}*"))):
        raise InputError(path, "holds bitmap subtitles (TTML images); convert them to text first")
    start = document.programme_start(root)
    if cues and min(cue.start for cue in cues) < start:
        # A title card before the programme is usual; all before it means times from zero.
        start = start if max(cue.start for cue in cues) >= start else 0.0
    return [Cue(_tidy(cue.start - start), _tidy(cue.end - start), cue.text) for cue in cues]


def _tidy(seconds: float) -> float:
    return max(0.0, round(seconds, 6))


def _is_picture(element: Element) -> bool:
    return _name(element) == "image" or "backgroundImage" in _attributes(element)


@dataclass(frozen=True)
class _TtmlDocument:
    path: PathLike
    units: dict[str, float]
    label_second: float
    """How long a second of a time code lasts: more than one at 29.97 frames without dropping."""
    from_zero: bool
    """The standard counts from a parent's start, but Apple's lyrics and time codes do not."""
    font_styles: dict[str, str]
    """By the id of each style that sets one, its font style, such as `italic`."""

    @classmethod
    def of(cls, root: Element, path: PathLike) -> "_TtmlDocument":
        settings = _attributes(root)
        try:
            above, below = map(int, settings.get("frameRateMultiplier", "1 1").split())
            frame = below / above / int(settings.get("frameRate", "30"))
            tick = 1 / int(settings["tickRate"]) if "tickRate" in settings else None
        except (ValueError, ArithmeticError) as error:
            raise InputError(path, "has a frame rate or tick rate that is no number") from error
        tick = tick or (frame if "frameRate" in settings else 1)
        units = {"h": 3600, "m": 60, "s": 1, "ms": 0.001, "f": frame, "t": tick}
        counted = settings.get("timeBase") == "smpte" and "drop" not in settings.get("dropMode", "")
        from_zero = "itunes" in root.nsmap or settings.get("markerMode") == "discontinuous"
        font_styles: dict[str, str] = {}
        for style in root.iter("{*}style"):
            if found := _font_style(style, font_styles):
                font_styles[_attributes(style).get("id", "")] = found
        return cls(path, units, below / above if counted else 1, from_zero, font_styles)

    def programme_start(self, root: Element) -> float:
        mark = next(root.iter("{*}documentStartOfProgramme"), None)
        return 0.0 if mark is None or not mark.text else self._seconds(mark.text.strip(), mark)

    def cues(self, element: Element, origin: float, limit: float | None) -> Iterator[Cue]:
        start, end = self._interval(element, origin, limit)
        in_turn = element.get("timeContainer") == "seq"
        for child in element:
            if _name(child) in _CONTAINERS:
                found = list(self.cues(child, start, end))
            else:
                found = list(self._paragraph(child, start, end)) if _name(child) == "p" else []
            yield from found
            if in_turn and found:
                start = max(cue.end for cue in found)

    def _paragraph(self, element: Element, origin: float, limit: float | None) -> Iterator[Cue]:
        start, end = self._interval(element, origin, limit)
        inherited = (_font_style(one, self.font_styles) for one in element.iterancestors())
        pieces = _pieces(element, self.font_styles, next(filter(None, inherited), "normal"))
        text = tidy_lines(re.sub(" {2,}", " ", paired_marks("".join(pieces))))
        timed = [span for span in element.iter("{*}span") if span.get("begin") or span.get("end")]
        if timed and not any(element.get(name) for name in ("begin", "end", "dur")):
            spans = [self._interval(span, start, end) for span in timed]
            start = min(first for first, _ in spans)
            end = max((last for _, last in spans if last is not None), default=end)
        if end is not None:
            yield Cue(start, end, text)
        elif text:
            raise InputError(self.path, "this paragraph has no end time", element.sourceline)

    def _interval(
        self, element: Element, origin: float, limit: float | None
    ) -> tuple[float, float | None]:
        begin, end, length = (
            self._seconds(value.strip(), element) if (value := element.get(name)) else None
            for name in ("begin", "end", "dur")
        )
        if self.from_zero and begin is not None:
            origin = 0.0
        start = origin + (begin or 0)
        ends = [
            limit,
            None if end is None else origin + end,
            None if length is None else start + length,
        ]
        return start, min((time for time in ends if time is not None), default=None)

    def _seconds(self, value: str, element: Element) -> float:
        if found := _OFFSET.fullmatch(value):
            return float(found[1]) * self.units[found[2] or "s"]
        if found := _CLOCK.fullmatch(value.replace(",", ".").replace(";", ":")):
            hours, minutes, seconds, frames = (float(part or 0) for part in found.groups())
            whole = 3600 * hours + 60 * minutes + seconds
            return whole * self.label_second + frames * self.units["f"]
        raise InputError(self.path, f"cannot read the time {value[:40]!r}", element.sourceline)


def _font_style(element: Element, font_styles: dict[str, str]) -> str | None:
    """The element's own font style, or else that of the last style that it names."""
    own = _attributes(element)
    named = (font_styles.get(name) for name in reversed(own.get("style", "").split()))
    return own.get("fontStyle") or next(filter(None, named), None)


def _pieces(element: Element, font_styles: dict[str, str], inherited: str) -> Iterator[str]:
    font_style = _font_style(element, font_styles) or inherited
    mark = UPRIGHT if font_style == "normal" else ITALIC
    keep_lines = element.get("{http://www.w3.org/XML/1998/namespace}space") == "preserve"

    def spaced(text: str | None) -> str:
        return mark + (text or "" if keep_lines else _SPACE.sub(" ", text or ""))

    yield spaced(element.text)
    for child in element:
        if _name(child) == "br":
            yield "\n"
        elif _name(child) == "span" and _attributes(child).get("ruby") != "text":
            yield from _pieces(child, font_styles, font_style)
        yield spaced(child.tail)
