"""Writing a tier that was read from one ELAN file into another.

Ids mean nothing in the other file, so a dependent tier finds its parent's annotations by time.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from lxml import etree

from signloom.core.files import unique_name
from signloom.core.time import Span
from signloom.formats.eaf import DEFINITION_IDS, Entry, Tier, document_of
from signloom.formats.eaf_writer import PLAIN_TYPE, EafWriter, is_own_type, legal_entry
from signloom.formats.xml import Element

_SAME_PLACE = 0.5


class Grafter:
    """Adds tiers to a file that is being written. Give it parents before their dependants."""

    def __init__(self, writer: EafWriter, path: Path) -> None:
        self.writer = writer
        writer.write_slots()
        self._entries = {tier.name: tier.entries for tier in document_of(writer.root, path).tiers}
        self._elements = {one.get("ANNOTATION_ID"): one for one in writer.root.xpath("TIER/*/*")}

    def graft(self, tier: Tier, definitions: Sequence[str]) -> list[str]:
        """Write a tier under its name, which must be free, and give the tiers that it needed.

        Entries whose parent is gone or has moved away stand on a second, independent tier.
        """
        if tier.parent and tier.parent not in self._entries:
            return [self._write_independent(tier, tier.name, tier.entries)]
        attributes = tier.attributes | {"TIER_ID": tier.name}
        attributes["LINGUISTIC_TYPE_REF"] = self._define(tier, definitions)
        if not tier.parent:
            return [self._write(tier, attributes, [(None, [entry]) for entry in tier.entries])]
        families = list(_families(tier, self._entries[tier.parent]))
        loose = [entry for parent, entries in families if parent is None for entry in entries]
        attached = [family for family in families if family[0]]
        names = [self._write(tier, attributes | {"PARENT_REF": tier.parent}, attached)]
        if loose:
            name = unique_name(f"{tier.name} (unattached)", self.writer.names)
            names.append(self._write_independent(tier, name, loose))
        return names

    def label(self, tier: Tier) -> list[str]:
        """Give a tier's participant and annotator to the file's tier of that name, if any."""
        found = self.writer.root.xpath("TIER[@TIER_ID=$name]", name=tier.name)
        for element in found:
            element.attrib.update(_people_of(tier))
        return [tier.name] if found else []

    def _define(self, tier: Tier, definitions: Sequence[str]) -> str:
        """Add what a tier refers to, and give the name that its type has here."""
        writer, type_name = self.writer, tier.type
        for element in map(etree.fromstring, definitions):
            key = DEFINITION_IDS[element.tag]
            present = writer.definition(element.tag, element.get(key))
            if present is None:
                writer.root.append(element)
            elif element.tag == "LINGUISTIC_TYPE" and present.get("CONSTRAINTS") != tier.constraint:
                type_name = f"{type_name} ({tier.constraint or 'independent'})"
                element.set(key, type_name)
                if writer.definition(element.tag, type_name) is None:
                    writer.root.append(element)
            elif not is_own_type(element.get(key)):
                # The tier was saved later than this file, so its vocabulary may have grown.
                writer.root.replace(present, element)
        writer.add_type(type_name or PLAIN_TYPE)
        return type_name or PLAIN_TYPE

    def _write_independent(self, tier: Tier, name: str, entries: list[Entry]) -> str:
        self.writer.add_type(PLAIN_TYPE)
        attributes = {"TIER_ID": name, "LINGUISTIC_TYPE_REF": PLAIN_TYPE, **_people_of(tier)}
        plain = replace(tier, constraint=None, entry_attributes={})
        return self._write(plain, attributes, [(None, [entry]) for entry in entries])

    def _write(
        self,
        tier: Tier,
        attributes: dict[str, str],
        families: Sequence[tuple[Entry | None, list[Entry]]],
    ) -> str:
        element = etree.SubElement(self.writer.root, "TIER", attributes)
        written = self._entries.setdefault(attributes["TIER_ID"], [])
        for parent, entries in families:
            previous = None
            for entry in map(legal_entry, entries):
                is_last = entry.id == entries[-1].id
                tag, place = self._place(tier, entry, parent, previous, is_last)
                place |= {"ANNOTATION_ID": self.writer.new_id()}
                previous = etree.SubElement(etree.SubElement(element, "ANNOTATION"), tag, place)
                previous.attrib.update(tier.entry_attributes.get(entry.id, {}))
                etree.SubElement(previous, "ANNOTATION_VALUE").text = entry.text
                self._elements[place["ANNOTATION_ID"]] = previous
                written.append(entry._replace(id=place["ANNOTATION_ID"]))
        return attributes["TIER_ID"]

    def _place(
        self,
        tier: Tier,
        entry: Entry,
        parent: Entry | None,
        previous: Element | None,
        is_last: bool,
    ) -> tuple[str, dict[str, str]]:
        """The tag and the attributes that give an annotation its time."""
        if parent and _is_symbolic(tier):
            after = (
                {} if previous is None else {"PREVIOUS_ANNOTATION": previous.get("ANNOTATION_ID")}
            )
            return "REF_ANNOTATION", {"ANNOTATION_REF": parent.id, **after}
        first = last = None
        if parent and tier.constraint == "Time_Subdivision":
            # The parts of an annotation share their slots with it and with each other.
            whole = self._elements[parent.id]
            first = (
                whole.get("TIME_SLOT_REF1") if previous is None else previous.get("TIME_SLOT_REF2")
            )
            last = whole.get("TIME_SLOT_REF2") if is_last else None
        return "ALIGNABLE_ANNOTATION", {
            "TIME_SLOT_REF1": first or self.writer.new_slot(entry.start),
            "TIME_SLOT_REF2": last or self.writer.new_slot(entry.end),
        }


def _people_of(tier: Tier) -> dict[str, str]:
    people = {"PARTICIPANT": tier.participant, "ANNOTATOR": tier.annotator}
    return {key: name for key, name in people.items() if name}


def _is_symbolic(tier: Tier) -> bool:
    return (tier.constraint or "").startswith("Symbolic")


def _families(tier: Tier, parents: list[Entry]) -> Iterator[tuple[Entry | None, list[Entry]]]:
    """A dependent tier's entries in groups, each with the entry that it can hang on, or None."""
    starts = [parent.start for parent in parents]

    def parent_at(span: Span) -> Entry | None:
        place = bisect_right(starts, span.middle)
        near = parents[max(place - 1, 0) : place + 1]
        return max(near, key=lambda parent: span.overlap(_span([parent])), default=None)

    groups: defaultdict[object, list[Entry]] = defaultdict(list)
    for entry in tier.entries:
        is_part = tier.constraint == "Time_Subdivision"
        groups[entry.parent or (parent_at(_span([entry])) if is_part else entry)].append(entry)
    taken: set[Entry] = set()
    for entries in groups.values():
        span = _span(entries)
        if (parent := parent_at(span)) is None:
            fits = False
        elif _is_symbolic(tier):
            shortest = min(span.duration, parent.end - parent.start)
            fits = parent not in taken and span.overlap(_span([parent])) > _SAME_PLACE * shortest
        elif tier.constraint == "Time_Subdivision":
            fits = span == _span([parent]) and all(a.end == b.start for a, b in pairwise(entries))
        else:
            fits = parent.start <= span.start and span.end <= parent.end
        if parent and fits:
            taken.add(parent)
        yield parent if fits else None, entries


def _span(entries: Sequence[Entry]) -> Span:
    return Span(entries[0].start, entries[-1].end)
