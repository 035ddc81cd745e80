"""Writing ELAN files of version 3.0, new or as a copy of one with more tiers."""

import heapq
import mimetypes
import os
import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

from lxml import etree

from signloom.core.files import replacing, unique_name
from signloom.formats.eaf import DEFINITION_IDS, Entry
from signloom.formats.eaf_times import LATEST
from signloom.formats.eaf_vocabularies import tidy_vocabularies
from signloom.formats.xml import Element

AUTHOR = "signloom"
PLAIN_TYPE = "default-lt"
"""ELAN's own name for the linguistic type that says nothing of a tier."""
_SCHEMA_KEY = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"
_SCHEMA = "http://www.mpi.nl/tools/elan/EAFv3.0.xsd"
_ORDER = (
    *("LICENSE", "HEADER", "TIME_ORDER", "TIER", "LINGUISTIC_TYPE", "LOCALE", "LANGUAGE"),
    *("CONSTRAINT", "CONTROLLED_VOCABULARY", "LEXICON_REF", "REF_LINK_SET", "EXTERNAL_REF"),
)
_HEADER_ORDER = ("MEDIA_DESCRIPTOR", "LINKED_FILE_DESCRIPTOR", "PROPERTY")
_CONSTRAINTS = ("Time_Subdivision", "Symbolic_Subdivision", "Symbolic_Association", "Included_In")
"""The ways in which a tier may depend on another. Programs offer only those that a file lists."""
_LAST_ID = "lastUsedAnnotationId"
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def own_type(kind: str) -> str:
    """The linguistic type of the tiers on which we write records of a kind."""
    return f"{AUTHOR}-{kind}"


def is_own_type(name: str) -> bool:
    return name.startswith(own_type(""))


def xml_text(text: str) -> str:
    """Text without the characters that XML forbids."""
    return _NOT_XML.sub("\ufffd", text).strip()


class EafWriter:
    """Writes an ELAN file, by adding to the tree of an existing one or to an empty one."""

    def __init__(self, root: Element | None = None) -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        self.root = etree.Element("ANNOTATION_DOCUMENT") if root is None else root
        for name, value in (("AUTHOR", AUTHOR), ("DATE", now)):
            self.root.set(name, self.root.get(name, value))
        self.root.attrib.update({"FORMAT": "3.0", "VERSION": "3.0", _SCHEMA_KEY: _SCHEMA})
        self.header = _child(self.root, "HEADER", TIME_UNITS="milliseconds")
        self.slots = _child(self.root, "TIME_ORDER")
        if root is None:
            # ELAN offers the first type for a new tier, so it must not be one of ours.
            self.add_type(PLAIN_TYPE)
            for name in _CONSTRAINTS:
                etree.SubElement(self.root, "CONSTRAINT", STEREOTYPE=name, DESCRIPTION=name)
        self.names = {name.casefold() for name in self.root.xpath("TIER/@TIER_ID")}
        """The names that tiers have taken, for `unique_name`."""
        used = self.root.xpath(f"HEADER/PROPERTY[@NAME='{_LAST_ID}']/text()")
        self._last_id = _highest([*used, *self.root.xpath("TIER/*/*/@ANNOTATION_ID")])
        self._last_slot = _highest(self.slots.xpath("*/@TIME_SLOT_ID"))
        self._new_slots: list[tuple[int, int]] = []
        self._slots_are_sorted = False

    def link_media(
        self, file: Path | str, folder: Path, index: int | None = None, origin: int = 0
    ) -> None:
        """Link a file or an address, as seen from the `folder` that the ELAN file will be in.

        With an `index`, that descriptor of the original is pointed at the file.
        """
        existing = self.header.findall("MEDIA_DESCRIPTOR")
        if index is not None and index < len(existing):
            element = existing[index]
        else:
            kind = mimetypes.guess_type(str(file))[0] or ""
            kind = kind if kind in ("video/mp4", "video/mpeg", "video/quicktime") else "video/*"
            element = etree.SubElement(self.header, "MEDIA_DESCRIPTOR", MIME_TYPE=kind)
            if origin:
                element.set("TIME_ORIGIN", str(origin))
        if isinstance(file, str):
            element.set("MEDIA_URL", _address(file))
            return
        _point_at(element, "MEDIA_URL", file, folder)

    def link_file(self, file: Path, folder: Path, mime_type: str) -> str:
        """Link a file that is no video, such as a time series, and give its address."""
        element = etree.SubElement(self.header, "LINKED_FILE_DESCRIPTOR", MIME_TYPE=mime_type)
        _point_at(element, "LINK_URL", file, folder)
        return str(element.get("LINK_URL"))

    def linked_files(self, ending: str | tuple[str, ...]) -> list[Element]:
        """The descriptors of the linked files whose names end so."""
        links = self.header.findall("LINKED_FILE_DESCRIPTOR")
        return [link for link in links if link.get("LINK_URL", "").endswith(ending)]

    def add_tier(
        self, name: str, kind: str, entries: Sequence[Entry], participant: str | None = None
    ) -> list[tuple[str, Entry]]:
        """Add a tier of our own type for `kind`, and further ones where entries overlap.

        Gives each entry as it was written, with the name of its tier.
        """
        self.add_type(type_id := own_type(kind))
        legal = [legal_entry(entry) for entry in entries]
        lanes = _lanes(legal)
        count = max(lanes, default=0) + 1
        names = [unique_name(xml_text(name) or kind, self.names) for _ in range(count)]
        annotations: list[list[str]] = [[] for _ in names]
        for index in sorted(range(len(legal)), key=lambda index: legal[index].start):
            _, start, end, text, _ = legal[index]
            legal[index] = Entry(self.new_id(), start, end, text)
            annotations[lanes[index]].append(self._annotation(legal[index]))
        for tier_id, own in zip(names, annotations, strict=True):
            tier = _parsed("TIER", own)
            tier.attrib.update({"LINGUISTIC_TYPE_REF": type_id, "TIER_ID": tier_id})
            if participant:
                tier.set("PARTICIPANT", xml_text(participant))
            self.root.append(tier)
        return [(names[lane], entry) for lane, entry in zip(lanes, legal, strict=True)]

    def add_type(self, name: str) -> Element:
        """The linguistic type of this name, made for independent tiers if it is missing."""
        if (found := self.definition("LINGUISTIC_TYPE", name)) is not None:
            return found
        facts = {"TIME_ALIGNABLE": "true", "GRAPHIC_REFERENCES": "false"}
        return etree.SubElement(self.root, "LINGUISTIC_TYPE", LINGUISTIC_TYPE_ID=name, **facts)

    def definition(self, tag: str, name: str) -> Element | None:
        """The type, vocabulary, language or the like of this name, if the file has it."""
        return next(iter(self.root.xpath(f"{tag}[@{DEFINITION_IDS[tag]}=$name]", name=name)), None)

    def new_id(self) -> str:
        """An id for an annotation."""
        self._last_id += 1
        return f"a{self._last_id}"

    def new_slot(self, time: int) -> str:
        """The id of a new time slot."""
        self._last_slot += 1
        self._new_slots.append((time, self._last_slot))
        return f"ts{self._last_slot}"

    def set_property(self, name: str, value: str) -> None:
        found = self.header.find(f"PROPERTY[@NAME='{name}']")
        element = etree.SubElement(self.header, "PROPERTY", NAME=name) if found is None else found
        element.text = value

    def save(self, path: Path) -> None:
        self.set_property(_LAST_ID, str(self._last_id))
        self.write_slots()
        tidy_vocabularies(self.root)
        _sort_children(self.root, _ORDER)
        _sort_children(self.header, _HEADER_ORDER)
        etree.cleanup_namespaces(self.root)
        etree.indent(self.root, "    ")
        with replacing(path) as partial:
            partial.write_bytes(etree.tostring(self.root, encoding="UTF-8", xml_declaration=True))

    def _annotation(self, entry: Entry) -> str:
        return (
            f'<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="{entry.id}"'
            f' TIME_SLOT_REF1="{self.new_slot(entry.start)}"'
            f' TIME_SLOT_REF2="{self.new_slot(entry.end)}">'
            f"<ANNOTATION_VALUE>{entry.text.translate(_ESCAPES)}</ANNOTATION_VALUE>"
            "</ALIGNABLE_ANNOTATION></ANNOTATION>"
        )

    def write_slots(self) -> None:
        """Put the new time slots into the tree, which can then be read as a document."""
        if self._slots_are_sorted and not self._new_slots:
            return
        self._slots_are_sorted = True
        new = _parsed(
            "TIME_ORDER",
            (
                f'<TIME_SLOT TIME_SLOT_ID="ts{n}" TIME_VALUE="{t}"/>'
                for t, n in sorted(self._new_slots)
            ),
        )
        self._new_slots = []
        if len(self.slots):
            self.slots.extend(list(new))
            _sort_slots(self.slots)
        else:
            self.root.replace(self.slots, new)
            self.slots = new


def _parsed(tag: str, children: Iterable[str]) -> Element:
    """An element parsed from its children's XML, which is much faster than making each one."""
    return etree.fromstring(f"<{tag}>{''.join(children)}</{tag}>", etree.XMLParser(huge_tree=True))


def remove_tiers(root: Element, names: Collection[str]) -> None:
    """Take tiers out of a file's tree, with the time slots that only they used."""
    for tier in root.findall("TIER"):
        if tier.get("TIER_ID") in names:
            root.remove(tier)
    used = set(root.xpath("//@TIME_SLOT_REF1")) | set(root.xpath("//@TIME_SLOT_REF2"))
    for slot in root.findall("TIME_ORDER/TIME_SLOT"):
        if slot.get("TIME_SLOT_ID") not in used:
            slot.getparent().remove(slot)


def _point_at(element: Element, attribute: str, file: Path, folder: Path) -> None:
    """Set a descriptor's absolute link, and its link relative to the ELAN file's `folder`."""
    path = file.as_posix()
    scheme = "file:" if path.startswith("//") else "file://" if path[0] == "/" else "file:///"
    element.set(attribute, _address(scheme + path))
    with suppress(ValueError):  # On Windows, there is no relative path to another drive.
        relative = Path(os.path.relpath(file, folder.resolve())).as_posix()
        relative = relative if relative.startswith("../") else f"./{relative}"
        element.set(f"RELATIVE_{attribute}", _address(relative))


def _address(text: str) -> str:
    """A link as ELAN needs it, which is unescaped: ELAN never undoes an escape.

    The schema forbids `[` or a lone `%` in an address, but ELAN opens such a file all the same.
    Only what XML itself cannot hold is escaped.
    """
    return _NOT_XML.sub(lambda found: quote(found[0], errors="surrogateescape"), text)


def legal_entry(entry: Entry) -> Entry:
    """The nearest entry that ELAN can open: one with a length, no negative time and legal text."""
    name, start, end, text, _ = entry
    if not 0 <= start < end <= LATEST:
        start = min(max(start, 0), LATEST - 1)
        end = min(max(end, start + 1), LATEST)
    return Entry(name, start, end, xml_text(text))


def _lanes(entries: Sequence[Entry]) -> list[int]:
    """For each entry, the first tier on which it overlaps nothing."""
    lanes = [0] * len(entries)
    busy: list[tuple[int, int]] = []
    free: list[int] = []
    for index in sorted(range(len(entries)), key=lambda index: entries[index].start):
        while busy and busy[0][0] <= entries[index].start:
            heapq.heappush(free, heapq.heappop(busy)[1])
        lanes[index] = heapq.heappop(free) if free else len(busy)
        heapq.heappush(busy, (entries[index].end, lanes[index]))
    return lanes


def _child(root: Element, tag: str, **attributes: str) -> Element:
    found = root.find(tag)
    return etree.SubElement(root, tag, attributes) if found is None else found


def _highest(ids: Iterable[str]) -> int:
    return max((int(n) for name in ids for n in re.findall(r"[0-9]{1,18}", name)), default=0)


def _sort_children(parent: Element, order: Sequence[str]) -> None:
    parent[:] = sorted(
        parent, key=lambda child: order.index(child.tag) if child.tag in order else 0
    )


def _sort_slots(slots: Element) -> None:
    """Sort time slots as ELAN wants them. One with no value stays behind the slot before it."""
    time = 0
    timed: list[tuple[int, int, Element]] = []
    for slot in slots.findall("TIME_SLOT"):
        with suppress(TypeError, ValueError, OverflowError):
            time = max(round(float(slot.get("TIME_VALUE"))), 0)
            slot.set("TIME_VALUE", str(time))
        timed.append((time, len(timed), slot))
    slots[:] = [slot for _, _, slot in sorted(timed)]
