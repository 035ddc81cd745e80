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
from signloom.formats.eaf import Element, Entry

AUTHOR = "signloom"
_SCHEMA_KEY = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"
_SCHEMA = "http://www.mpi.nl/tools/elan/EAFv3.0.xsd"
_ORDER = (
    *("LICENSE", "HEADER", "TIME_ORDER", "TIER", "LINGUISTIC_TYPE", "LOCALE", "LANGUAGE"),
    *("CONSTRAINT", "CONTROLLED_VOCABULARY", "LEXICON_REF", "REF_LINK_SET", "EXTERNAL_REF"),
)
_HEADER_ORDER = ("MEDIA_DESCRIPTOR", "LINKED_FILE_DESCRIPTOR", "PROPERTY")
_LAST_ID = "lastUsedAnnotationId"
_LATEST = 2**32 - 1
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def xml_text(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text).strip()


class EafWriter:
    """Adds to the tree of an existing file, or to an empty one."""

    def __init__(self, root: Element | None = None) -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        self.root = etree.Element("ANNOTATION_DOCUMENT") if root is None else root
        for name, value in (("AUTHOR", AUTHOR), ("DATE", now)):
            self.root.set(name, self.root.get(name, value))
        self.root.attrib.update({"FORMAT": "3.0", "VERSION": "3.0", _SCHEMA_KEY: _SCHEMA})
        self.header = _child(self.root, "HEADER", TIME_UNITS="milliseconds")
        self.slots = _child(self.root, "TIME_ORDER")
        _upgrade_vocabularies(self.root)
        self._names = {name.casefold() for name in self.root.xpath("TIER/@TIER_ID")}
        used = self.root.xpath(f"HEADER/PROPERTY[@NAME='{_LAST_ID}']/text()")
        self._last_id = _highest([*used, *self.root.xpath("TIER/*/*/@ANNOTATION_ID")])
        self._last_slot = _highest(self.slots.xpath("*/@TIME_SLOT_ID"))
        self._new_slots: list[tuple[int, int]] = []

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
        path = file.as_posix()
        scheme = "file:" if path.startswith("//") else "file://" if path[0] == "/" else "file:///"
        element.set("MEDIA_URL", _address(scheme + path))
        with suppress(ValueError):  # On Windows, there is no relative path to another drive.
            relative = Path(os.path.relpath(file, folder.resolve())).as_posix()
            relative = relative if relative.startswith("../") else f"./{relative}"
            element.set("RELATIVE_MEDIA_URL", _address(relative))

    def add_tier(
        self, name: str, kind: str, entries: Sequence[Entry], participant: str | None = None
    ) -> list[tuple[str, Entry]]:
        """Gives each entry as written, with its tier: those that overlap need further ones."""
        type_id = f"{AUTHOR}-{kind}"
        if self.root.find(f"LINGUISTIC_TYPE[@LINGUISTIC_TYPE_ID='{type_id}']") is None:
            facts = {"TIME_ALIGNABLE": "true", "GRAPHIC_REFERENCES": "false"}
            etree.SubElement(self.root, "LINGUISTIC_TYPE", LINGUISTIC_TYPE_ID=type_id, **facts)
        legal = [_legal(entry) for entry in entries]
        lanes = _lanes(legal)
        count = max(lanes, default=0) + 1
        names = [unique_name(xml_text(name) or kind, self._names) for _ in range(count)]
        annotations: list[list[str]] = [[] for _ in names]
        for index in sorted(range(len(legal)), key=lambda index: legal[index].start):
            _, start, end, text, _ = legal[index]
            self._last_id += 1
            legal[index] = Entry(f"a{self._last_id}", start, end, text)
            annotations[lanes[index]].append(self._annotation(legal[index]))
        for tier_id, own in zip(names, annotations, strict=True):
            tier = _parsed("TIER", own)
            tier.attrib.update({"LINGUISTIC_TYPE_REF": type_id, "TIER_ID": tier_id})
            if participant:
                tier.set("PARTICIPANT", xml_text(participant))
            self.root.append(tier)
        return [(names[lane], entry) for lane, entry in zip(lanes, legal, strict=True)]

    def set_property(self, name: str, value: str) -> None:
        found = self.header.find(f"PROPERTY[@NAME='{name}']")
        element = etree.SubElement(self.header, "PROPERTY", NAME=name) if found is None else found
        element.text = value

    def save(self, path: Path) -> None:
        self.set_property(_LAST_ID, str(self._last_id))
        if self.root.find("LINGUISTIC_TYPE") is None:
            self.add_tier("default", "clip", [])
        self._add_new_slots()
        _sort_children(self.root, _ORDER)
        _sort_children(self.header, _HEADER_ORDER)
        etree.cleanup_namespaces(self.root)
        etree.indent(self.root, "    ")
        with replacing(path) as partial:
            partial.write_bytes(etree.tostring(self.root, encoding="UTF-8", xml_declaration=True))

    def _annotation(self, entry: Entry) -> str:
        first = self._last_slot + 1
        self._last_slot += 2
        self._new_slots += [(entry.start, first), (entry.end, first + 1)]
        return (
            f'<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="{entry.id}"'
            f' TIME_SLOT_REF1="ts{first}" TIME_SLOT_REF2="ts{first + 1}">'
            f"<ANNOTATION_VALUE>{entry.text.translate(_ESCAPES)}</ANNOTATION_VALUE>"
            "</ALIGNABLE_ANNOTATION></ANNOTATION>"
        )

    def _add_new_slots(self) -> None:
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
    """Parsing our own text is several times as fast as making each element from Python."""
    return etree.fromstring(f"<{tag}>{''.join(children)}</{tag}>", etree.XMLParser(huge_tree=True))


def remove_own_tiers(root: Element, names: Collection[str]) -> None:
    """Take out those of the tiers that an `EafWriter` added, unless another hangs on them."""
    parents = set(root.xpath("TIER/@PARENT_REF"))
    for tier in root.findall("TIER"):
        name = tier.get("TIER_ID")
        is_ours = tier.get("LINGUISTIC_TYPE_REF", "").startswith(f"{AUTHOR}-")
        if is_ours and name in names and name not in parents:
            root.remove(tier)
    used = set(root.xpath("//@TIME_SLOT_REF1")) | set(root.xpath("//@TIME_SLOT_REF2"))
    for slot in root.findall("TIME_ORDER/TIME_SLOT"):
        if slot.get("TIME_SLOT_ID") not in used:
            slot.getparent().remove(slot)


def _address(text: str) -> str:
    """ELAN does not undo escapes, so only what the schema forbids in an address is escaped."""
    forbidden = r"%(?![0-9A-Fa-f]{2})|[\[\]]|#(?=.*#)|[\x00-\x1f\udc80-\udcff\ufffe\uffff]"
    return re.sub(forbidden, lambda found: quote(found[0], errors="surrogateescape"), text)


def _legal(entry: Entry) -> Entry:
    name, start, end, text, _ = entry
    if not 0 <= start < end <= _LATEST:
        start = min(max(start, 0), _LATEST - 1)
        end = min(max(end, start + 1), _LATEST)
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
    """ELAN wants them in order of time. One with no value stays behind the slot before it."""
    time = 0
    timed: list[tuple[int, int, Element]] = []
    for slot in slots.findall("TIME_SLOT"):
        with suppress(TypeError, ValueError, OverflowError):
            time = max(round(float(slot.get("TIME_VALUE"))), 0)
            slot.set("TIME_VALUE", str(time))
        timed.append((time, len(timed), slot))
    slots[:] = [slot for _, _, slot in sorted(timed)]


def _upgrade_vocabularies(root: Element) -> None:
    """Since version 2.8, each value of a controlled vocabulary has a language."""
    old = root.xpath("CONTROLLED_VOCABULARY[CV_ENTRY or @DESCRIPTION]")
    if old and root.find("LANGUAGE[@LANG_ID='und']") is None:
        etree.SubElement(root, "LANGUAGE", LANG_ID="und", LANG_LABEL="undetermined (und)")
    for vocabulary in old:
        for number, entry in enumerate(vocabulary.findall("CV_ENTRY")):
            value = etree.SubElement(entry, "CVE_VALUE", LANG_REF="und")
            if (description := entry.attrib.pop("DESCRIPTION", None)) is not None:
                value.set("DESCRIPTION", description)
            entry.tag, value.text, entry.text = "CV_ENTRY_ML", entry.text, None
            entry.set("CVE_ID", f"cveid{number}")
        if description := vocabulary.attrib.pop("DESCRIPTION", None):
            vocabulary.insert(0, etree.Element("DESCRIPTION", LANG_REF="und"))
            vocabulary[0].text = description
