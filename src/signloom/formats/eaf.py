"""Reading ELAN files, versions 2.7 to 3.0. Times are milliseconds, as in the file."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.formats.archives import read_unzipped
from signloom.formats.eaf_times import annotation_spans, milliseconds, tier_depth
from signloom.formats.xml import Element, parse_xml

EAF_SUFFIXES = (".eaf", ".eaf.gz")
_LIMIT = 128 * MEGABYTE
_PLACING = (
    "ANNOTATION_ID",
    "TIME_SLOT_REF1",
    "TIME_SLOT_REF2",
    "ANNOTATION_REF",
    "PREVIOUS_ANNOTATION",
)
DEFINITION_IDS = {
    "LINGUISTIC_TYPE": "LINGUISTIC_TYPE_ID",
    "LOCALE": "LANGUAGE_CODE",
    "LANGUAGE": "LANG_ID",
    "CONSTRAINT": "STEREOTYPE",
    "CONTROLLED_VOCABULARY": "CV_ID",
    "LEXICON_REF": "LEX_REF_ID",
    "EXTERNAL_REF": "EXT_REF_ID",
}
"""The elements that tiers and annotations refer to, each with the attribute that names it."""
_REFERENCES = {
    "LINGUISTIC_TYPE_REF": "LINGUISTIC_TYPE",
    "DEFAULT_LOCALE": "LOCALE",
    "LANG_REF": "LANGUAGE",
    "CONSTRAINTS": "CONSTRAINT",
    "CONTROLLED_VOCABULARY_REF": "CONTROLLED_VOCABULARY",
    "LEXICON_REF": "LEXICON_REF",
    "EXT_REF": "EXTERNAL_REF",
}


class Entry(NamedTuple):
    """An annotation on a tier."""

    id: str
    start: int
    end: int
    text: str
    parent: str | None = None
    """The annotation that this one refers to for its time."""


@dataclass(kw_only=True)
class Tier:
    """A tier, with all that is needed to write it into another file."""

    name: str
    entries: list[Entry] = field(default_factory=list)
    participant: str | None = None
    annotator: str | None = None
    parent: str | None = None
    type: str = ""
    language: str | None = None
    constraint: str | None = None
    """How its entries hang on its parent's, such as `Included_In`."""
    attributes: dict[str, str] = field(default_factory=dict)
    """All of the tier's XML attributes."""
    entry_attributes: dict[str, dict[str, str]] = field(default_factory=dict)
    """By entry, the attributes other than its id, time and parent, if it has any."""

    @property
    def is_association(self) -> bool:
        """Whether each entry is a further value of one entry in the parent tier."""
        return self.constraint == "Symbolic_Association"


class Media(NamedTuple):
    """A video or sound file that an ELAN file links."""

    url: str
    relative_url: str | None
    mime_type: str
    origin: int
    """The time in the media file at which the annotations' clock starts."""


@dataclass(kw_only=True)
class Document:
    """The contents of an ELAN file."""

    path: Path
    author: str
    media: list[Media]
    properties: dict[str, str]
    tiers: list[Tier]
    problems: list[InputError]
    """Annotations that have no time."""
    definitions: dict[tuple[str, str], str]
    """The XML of its types, vocabularies, languages and the like, by tag and name."""

    def definitions_of(self, tier: Tier) -> list[str]:
        """The XML of the definitions that a tier refers to, and of those that these refer to."""
        waiting = _references([tier.attributes, *tier.entry_attributes.values()])
        found: dict[tuple[str, str], str] = {}
        while waiting:
            if (key := waiting.pop()) in self.definitions and key not in found:
                found[key] = self.definitions[key]
                waiting += _references(part.attrib for part in etree.fromstring(found[key]).iter())
        return list(found.values())

    @property
    def stem(self) -> str:
        return eaf_stem(self.path)


def _references(attributes: Iterable[dict[str, str]]) -> list[tuple[str, str]]:
    return [
        (_REFERENCES[name], target)
        for own in attributes
        for name, value in own.items()
        if name in _REFERENCES
        for target in (value.split() if name == "EXT_REF" else [value])
    ]


def eaf_stem(path: Path) -> str:
    """An ELAN file's name without `.eaf` or `.eaf.gz`."""
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def read_eaf_tree(path: Path) -> Element:
    root = parse_xml(read_unzipped(path, _LIMIT), path)
    if root.tag != "ANNOTATION_DOCUMENT":
        raise InputError(path, "is XML, but not an ELAN file")
    return root


def read_eaf(path: Path) -> Document:
    return document_of(read_eaf_tree(path), path)


def document_of(root: Element, path: Path) -> Document:
    """The contents of an ELAN file that has been parsed as XML."""
    for header in root.iterfind("HEADER[@TIME_UNITS]"):
        if (units := header.get("TIME_UNITS")) != "milliseconds":
            raise InputError(path, f"counts time in {units}; only milliseconds are read")
    spans = annotation_spans(root)
    constraints = {
        kind.get("LINGUISTIC_TYPE_ID"): kind.get("CONSTRAINTS")
        for kind in root.iterfind("LINGUISTIC_TYPE")
    }
    problems: list[InputError] = []
    tiers = [
        Tier(
            name=tier.get("TIER_ID", ""),
            entries=_entries(tier, spans, path, problems),
            participant=tier.get("PARTICIPANT", "").strip() or None,
            annotator=tier.get("ANNOTATOR", "").strip() or None,
            parent=tier.get("PARENT_REF"),
            type=tier.get("LINGUISTIC_TYPE_REF", ""),
            language=tier.get("LANG_REF"),
            constraint=constraints.get(tier.get("LINGUISTIC_TYPE_REF")),
            attributes=dict(tier.attrib),
            entry_attributes=_entry_attributes(tier),
        )
        for tier in root.iterfind("TIER")
    ]
    return Document(
        path=path,
        author=root.get("AUTHOR", ""),
        media=[_media(element, path) for element in root.iterfind("HEADER/MEDIA_DESCRIPTOR")],
        properties={p.get("NAME"): p.text or "" for p in root.iterfind("HEADER/PROPERTY")},
        tiers=tiers,
        problems=problems,
        definitions={
            (one.tag, one.get(DEFINITION_IDS[one.tag])): etree.tostring(
                one, encoding="unicode", with_tail=False
            )
            for one in root.iterchildren(*DEFINITION_IDS)
        },
    )


def _entry_attributes(tier: Element) -> dict[str, dict[str, str]]:
    return {
        one.get("ANNOTATION_ID"): {
            name: value for name, value in one.items() if name not in _PLACING
        }
        for one in tier.xpath("ANNOTATION/*[@CVE_REF or @EXT_REF or @LANG_REF or @SVG_REF]")
    }


def parents_first(tiers: Iterable[Tier]) -> list[Tier]:
    """Tiers in an order in which each comes after its parent."""
    tiers = list(tiers)
    parents = {tier.name: tier.parent for tier in tiers}
    return sorted(tiers, key=lambda tier: tier_depth(tier.name, parents))


def _media(element: Element, path: Path) -> Media:
    origin = milliseconds(element.get("TIME_ORIGIN") or "0")
    if origin is None:
        raise InputError(path, "has a TIME_ORIGIN that is no number", element.sourceline)
    urls = (element.get("MEDIA_URL", ""), element.get("RELATIVE_MEDIA_URL"))
    return Media(*urls, element.get("MIME_TYPE", ""), round(origin))


def _entries(
    tier: Element, spans: dict[Element, tuple[float, float]], path: Path, problems: list[InputError]
) -> list[Entry]:
    entries = []
    for element in tier.iterfind("ANNOTATION/*"):
        name = element.get("ANNOTATION_ID", "")
        if element in spans:
            start, end = map(round, spans[element])
            text = (element.findtext("ANNOTATION_VALUE") or "").strip()
            entries.append(Entry(name, start, end, text, element.get("ANNOTATION_REF")))
        else:
            cause = (
                f"the annotation {name} on the tier {tier.get('TIER_ID')} refers to a time slot or"
                " parent that is missing or malformed"
            )
            problems.append(InputError(path, cause, element.sourceline))
    return sorted(entries, key=lambda entry: entry.start)
