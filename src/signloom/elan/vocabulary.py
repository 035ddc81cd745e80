"""The corpus's lexicon as the controlled vocabulary of exported ELAN files."""

from collections import defaultdict
from itertools import chain

from lxml import etree

from signloom.core.records import LexiconEntry
from signloom.corpus.store.database import Store
from signloom.corpus.tables.lexicon import imported_entries, save_lexicon
from signloom.elan.baseline import checksum
from signloom.formats.eaf import Document
from signloom.formats.eaf_vocabularies import entries_in, vocabulary_xml
from signloom.formats.eaf_writer import EafWriter, own_type, xml_text

_NAME = own_type("lexicon")
_OUR_ENTRY = own_type("")
_TYPES_WITH_GLOSSES = (own_type("clip"), own_type("boundary"))


def lexicon_vocabulary(store: Store) -> str | None:
    """The XML of the vocabulary, with each gloss's keywords as its description."""
    keywords: defaultdict[str, list[str]] = defaultdict(list)
    for entry in imported_entries(store):
        keywords[xml_text(entry.gloss)] += chain(*entry.keywords.values())
    entries = [
        (
            f"{_OUR_ENTRY}{number}-{checksum(gloss)}",
            gloss,
            xml_text(", ".join(dict.fromkeys(words))),
        )
        for number, (gloss, words) in enumerate(keywords.items())
    ]
    return vocabulary_xml(_NAME, entries) if entries else None


def add_vocabulary(writer: EafWriter, vocabulary: str) -> None:
    """Let ELAN offer the lexicon on the tiers where glosses are typed."""
    if (old := writer.definition("CONTROLLED_VOCABULARY", _NAME)) is not None:
        writer.root.remove(old)
    writer.root.append(etree.fromstring(vocabulary))
    for name in _TYPES_WITH_GLOSSES:
        writer.add_type(name).set("CONTROLLED_VOCABULARY_REF", _NAME)


def take_new_entries(store: Store, document: Document) -> None:
    """Add to the lexicon the glosses that someone added to its vocabulary in ELAN, or retyped."""
    definition = document.definitions.get(("CONTROLLED_VOCABULARY", _NAME))
    new = []
    for entry in entries_in(definition) if definition else ():
        gloss, description = (next(iter(own.values())) for own in entry[1:])
        if gloss and not (
            entry.id.startswith(_OUR_ENTRY) and entry.id.endswith(f"-{checksum(gloss)}")
        ):
            words = [word.strip() for word in description.split(",") if word.strip()]
            keywords = {"und": words} if words else {}
            new.append(LexiconEntry(gloss=gloss, keywords=keywords))
    known = {entry.gloss for entry in imported_entries(store)} if new else set()
    if new := [entry for entry in new if entry.gloss not in known]:
        # Each batch counts as a lexicon of its own, so that no later one replaces it.
        save_lexicon(store, f"ELAN {checksum(str(new))}", new)


def is_lexicon(definition: str) -> bool:
    """Whether the XML of a definition is that of our vocabulary, which every export writes anew."""
    return bool(etree.fromstring(definition).get("CV_ID") == _NAME)
