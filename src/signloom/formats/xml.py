"""XML from users' files, with no outside entities and within a limit of nesting."""

from typing import Any

from lxml import etree

from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.formats.text import decode_text

Element = Any
"""An lxml element; lxml ships no types."""
MAX_TAGS = 5_000_000
MAX_ATTRIBUTES = 10_000_000


def parse_xml(data: bytes, path: PathLike) -> Element:
    """The root element. libxml2 itself stops at 256 levels and at runaway entities."""
    # Editors save in a new encoding without changing the declaration, so it is not believed.
    text = decode_text(data, path).lstrip()
    if not text:
        raise InputError(path, "is empty")
    for mark, limit, kind in (("<", MAX_TAGS, "tags"), ("=", MAX_ATTRIBUTES, "attributes")):
        if text.count(mark) > limit:
            raise InputError(path, f"has more than the limit of {limit:,} {kind}")
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )
    try:
        root = etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        cause = str(error.msg).partition(", line ")[0].partition(", use XML_PARSE")[0]
        raise InputError(path, f"is not valid XML: {cause}", error.lineno) from error
    definitions = root.getroottree().docinfo.internalDTD
    if definitions is not None and (
        definitions.entities() or any(True for _ in root.iter(etree.Entity))
    ):
        raise InputError(path, "uses XML entities of its own, which are not loaded")
    return root
