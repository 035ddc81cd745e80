"""ELAN's controlled vocabularies: the lists of values that it offers while someone annotates."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.formats.archives import read_unzipped
from signloom.formats.xml import Element, parse_xml

NO_LANGUAGE = "und"
_LIMIT = 128 * MEGABYTE


class VocabularyEntry(NamedTuple):
    """One entry of a controlled vocabulary."""

    id: str
    values: dict[str, str]
    """The entry's value in each language, the main one first."""
    descriptions: dict[str, str]
    """The entry's description in each language."""


def read_vocabularies(path: Path) -> dict[str, list[VocabularyEntry]]:
    """The vocabularies of an `.ecv` file, or those inside an `.eaf` file, by name."""
    root = parse_xml(read_unzipped(path, _LIMIT), path)
    found = {
        vocabulary.get("CV_ID", ""): list(_entries(vocabulary))
        for vocabulary in root.iter("CONTROLLED_VOCABULARY")
    }
    if not any(found.values()):
        raise InputError(path, "is XML, but holds no controlled vocabulary with entries")
    return found


def entries_in(definition: str) -> list[VocabularyEntry]:
    """The entries of a vocabulary that is given as the XML of its element."""
    return list(_entries(etree.fromstring(definition)))


def _entries(vocabulary: Element) -> Iterator[VocabularyEntry]:
    for entry in vocabulary.iterchildren("CV_ENTRY_ML", "CV_ENTRY"):
        # Before version 2.8, an entry was its own single value.
        values = {v.get("LANG_REF", NO_LANGUAGE): v for v in entry.findall("CVE_VALUE") or [entry]}
        yield VocabularyEntry(
            entry.get("CVE_ID") or entry.get("ID") or "",
            {language: (value.text or "").strip() for language, value in values.items()},
            {language: value.get("DESCRIPTION", "").strip() for language, value in values.items()},
        )


def vocabulary_xml(name: str, entries: Iterable[tuple[str, str, str]]) -> str:
    """The element of a vocabulary whose entries are each an id, a value and a description."""
    vocabulary = etree.Element("CONTROLLED_VOCABULARY", CV_ID=name)
    etree.SubElement(vocabulary, "DESCRIPTION", LANG_REF=NO_LANGUAGE)
    for entry_id, value, description in entries:
        entry = etree.SubElement(vocabulary, "CV_ENTRY_ML", CVE_ID=entry_id)
        etree.SubElement(
            entry, "CVE_VALUE", DESCRIPTION=description, LANG_REF=NO_LANGUAGE
        ).text = value
    return str(etree.tostring(vocabulary, encoding="unicode"))


def tidy_vocabularies(root: Element) -> None:
    """Bring a file's vocabularies to version 3.0, and drop references to entries that are gone."""
    for vocabulary in root.xpath("CONTROLLED_VOCABULARY[CV_ENTRY or @DESCRIPTION]"):
        _upgrade(vocabulary)
    is_needed = root.find(f"CONTROLLED_VOCABULARY//*[@LANG_REF='{NO_LANGUAGE}']") is not None
    if is_needed and root.find(f"LANGUAGE[@LANG_ID='{NO_LANGUAGE}']") is None:
        etree.SubElement(root, "LANGUAGE", LANG_ID=NO_LANGUAGE, LANG_LABEL="undetermined (und)")
    # The entries of an external vocabulary cannot be checked from here.
    if root.find("CONTROLLED_VOCABULARY[@EXT_REF]") is None:
        known = set(root.xpath("CONTROLLED_VOCABULARY/*/@CVE_ID"))
        for annotation in root.xpath("TIER/*/*[@CVE_REF]"):
            if annotation.get("CVE_REF") not in known:
                del annotation.attrib["CVE_REF"]


def _upgrade(vocabulary: Element) -> None:
    """Give each value of an old vocabulary the language that it needs since version 2.8."""
    for number, entry in enumerate(vocabulary.findall("CV_ENTRY")):
        value = etree.SubElement(entry, "CVE_VALUE", LANG_REF=NO_LANGUAGE)
        if (description := entry.attrib.pop("DESCRIPTION", None)) is not None:
            value.set("DESCRIPTION", description)
        entry.tag, value.text, entry.text = "CV_ENTRY_ML", entry.text, None
        entry.set("CVE_ID", f"cveid{number}")
    if description := vocabulary.attrib.pop("DESCRIPTION", None):
        vocabulary.insert(0, etree.Element("DESCRIPTION", LANG_REF=NO_LANGUAGE))
        vocabulary[0].text = description
