import gzip
from contextlib import suppress
from itertools import pairwise

import pympi
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from signloom.core.errors import InputError
from signloom.formats.eaf import Entry, read_eaf
from signloom.formats.eaf_writer import EafWriter, xml_text

CHAINS = """<ANNOTATION_DOCUMENT><TIME_ORDER>
<TIME_SLOT TIME_SLOT_ID="t1" TIME_VALUE="0"/><TIME_SLOT TIME_SLOT_ID="t2"/>
<TIME_SLOT TIME_SLOT_ID="other" TIME_VALUE="10.4"/><TIME_SLOT TIME_SLOT_ID="t3" TIME_VALUE="900"/>
</TIME_ORDER>
<TIER TIER_ID="grandchild" PARENT_REF="child">
<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="g" ANNOTATION_REF="c2"/></ANNOTATION>
<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="loop" ANNOTATION_REF="loop"/></ANNOTATION></TIER>
<TIER TIER_ID="child" PARENT_REF="top">
<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="c2" ANNOTATION_REF="b"
 PREVIOUS_ANNOTATION="c1"/></ANNOTATION>
<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="c1" ANNOTATION_REF="b"/></ANNOTATION></TIER>
<TIER TIER_ID="top">
<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a"
 TIME_SLOT_REF1="t1" TIME_SLOT_REF2="t2"/></ANNOTATION>
<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="b"
 TIME_SLOT_REF1="t2" TIME_SLOT_REF2="t3"/></ANNOTATION>
</TIER></ANNOTATION_DOCUMENT>"""


def test_references_are_followed_and_empty_slots_interpolated(tmp_path):
    (tmp_path / "a.eaf").write_text(CHAINS)
    document = read_eaf(tmp_path / "a.eaf")
    spans = {entry.id: entry[1:3] for tier in document.tiers for entry in tier.entries}
    assert spans == {
        "a": (0, 450),
        "b": (450, 900),
        "c1": (450, 675),
        "c2": (675, 900),
        "g": (675, 900),
    }
    assert [("loop" in problem.cause, problem.line) for problem in document.problems] == [(True, 7)]


def test_a_real_file_of_version_2_7(data, tmp_path):
    path = data / "formats/elan/sample_2.7.eaf.gz"
    tiers = {tier.name: tier.entries for tier in read_eaf(path).tiers}
    (tmp_path / "a.eaf").write_bytes(gzip.decompress(path.read_bytes()))
    theirs = pympi.Eaf(tmp_path / "a.eaf").get_annotation_data_for_tier("gestures")
    assert [entry[1:4] for entry in tiers["gestures"]] == sorted(theirs)
    assert [len(tiers[name]) for name in ("words-timesub", "words-symsub", "words-pos")] == [
        1995
    ] * 3
    assert all(entry.start < entry.end for entry in tiers["words-timesub"])


def test_outside_entities_are_not_loaded(tmp_path):
    (tmp_path / "secret").write_text("secret")
    entity = f'<!DOCTYPE a [<!ENTITY x SYSTEM "{(tmp_path / "secret").as_uri()}">]>'
    (tmp_path / "a.eaf").write_text(f"{entity}<ANNOTATION_DOCUMENT>&x;</ANNOTATION_DOCUMENT>")
    with pytest.raises(InputError, match="entities"):
        read_eaf(tmp_path / "a.eaf")


@given(st.data())
def test_a_mangled_file_is_read_or_refused(tmp_path, data):
    pieces = CHAINS.split('"')
    for _ in range(3):
        place = data.draw(st.integers(0, len(pieces) - 1))
        pieces[place] = data.draw(st.sampled_from([*pieces[1::2], "", "nan", "-5", "1e99"]))
    (tmp_path / "a.eaf").write_text('"'.join(pieces))
    with suppress(InputError):
        document = read_eaf(tmp_path / "a.eaf")
        assert sum(len(tier.entries) for tier in document.tiers) + len(document.problems) <= 6


def test_links_are_written_as_elan_reads_them_even_against_the_schema(tmp_path):
    name = "Book #1 #2 at 50% [dQw4w9WgXcQ].mkv"
    writer = EafWriter()
    writer.link_media(tmp_path / name, tmp_path / "out")
    writer.save(tmp_path / "a.eaf")
    [media] = read_eaf(tmp_path / "a.eaf").media
    assert (media.url, media.relative_url) == (f"file://{tmp_path.as_posix()}/{name}", f"../{name}")


TIMES = st.integers(-50, 300)


@given(st.lists(st.tuples(TIMES, TIMES, st.text(max_size=5)), max_size=8), st.text(max_size=5))
def test_whatever_is_written_is_valid_and_reads_back(data, tmp_path, spans, name):
    writer = EafWriter()
    writer.link_media(tmp_path / "a b#é.mp4", tmp_path / "out")
    for _ in range(2):
        written = writer.add_tier(name, "clip", [Entry("", *span) for span in spans])
    writer.save(tmp_path / "a.eaf")
    etree.XMLSchema(file=data / "formats/elan/EAFv3.0.xsd").assertValid(
        etree.parse(tmp_path / "a.eaf")
    )
    document = read_eaf(tmp_path / "a.eaf")
    assert document.media[0].relative_url == "../a b#é.mp4"
    assert set(written) <= {(tier.name, entry) for tier in document.tiers for entry in tier.entries}
    assert [entry.text for _, entry in written] == [xml_text(text) for _, _, text in spans]
    for tier in document.tiers:
        assert all(0 <= entry.start < entry.end for entry in tier.entries)
        assert all(one.end <= other.start for one, other in pairwise(tier.entries))
