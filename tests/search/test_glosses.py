import csv

import pytest

import signloom
from signloom.core.records import Annotation, Layer, Sentence, Signer, Track, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.sentences import add_sentences
from signloom.corpus.tables.signers import ensure_signer
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.formats.eaf import read_eaf
from signloom.media.probe import probe
from tests.datasets import making
from tests.drawn import write_talk

# Each is a layer, a person and glosses by their starts. Anna's third sign is on her left hand.
SIGNS = [
    ("right", "anna", {0: "I1", 0.4: "GOOD1", 1.2: "I2", 1.6: "GOOD1*", 2: "thanks", 9: "I1"}),
    ("left", "anna", {0.4: "GOOD1", 0.8: "leaves", 12: "GOOD2"}),
    ("right", "ben", {0.2: "NOT-GOOD1", 0.6: "thank you", 1: "I1"}),
]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("glossed")
    making.video(folder / "talk.mp4", 75)
    with Store(folder / "corpus", create=True) as store:
        video = add_video(store, Video(name="talk", path=folder / "talk.mp4", duration=3))
        tracks = {
            key: add_track(
                store, Track(video_id=video, signer_id=ensure_signer(store, Signer(key=key)))
            )
            for key in ("anna", "ben")
        }
        for name, person, glosses in SIGNS:
            signs = [
                Annotation(span=Span(start, start + 0.3), label=gloss, track_id=tracks[person])
                for start, gloss in glosses.items()
            ]
            add_annotations(store, video, ensure_layer(store, Layer(kind="clip", name=name)), signs)
        layer = ensure_layer(store, Layer(kind="sentence", name="subtitles", language="en"))
        said = Sentence(text="Thanks for the leaves.", timings={"subtitle": Span(0, 2)})
        add_sentences(store, video, layer, [said])
    return folder / "corpus"


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("I", {"I1", "I2"}),
        ("good", {"GOOD1", "GOOD1*", "GOOD2", "NOT-GOOD1"}),
        ("GOOD1", {"GOOD1", "GOOD1*", "NOT-GOOD1"}),
        ('"good1"', {"GOOD1"}),
        ('"GOOD1*"', {"GOOD1*"}),
        ('"I"', set()),
        ("thank", {"thanks", "thank you", "Thanks for the leaves."}),
        ("leaf", {"leaves", "Thanks for the leaves."}),
        ("I GOOD", {"I1 GOOD1", "I2 GOOD1*"}),
        ('I "GOOD1*"', {"I2 GOOD1*"}),
        ('"I2 GOOD1"', set()),
        ("GOOD leaf I", {"GOOD1 leaves I2"}),
        ("GOOD I", set()),
        ("I1 NOT-GOOD1", set()),
        ("I1 GOOD2", set()),
        ("thank you, I", {"thank you I1"}),
    ],
)
def test_glosses_are_found_by_name_and_in_one_persons_unbroken_sequence(corpus, query, found):
    assert {hit.text for hit in signloom.search_corpus(corpus, query)} == found


def test_a_hit_stands_among_the_same_persons_signs_up_to_a_pause(corpus):
    lines = {(h.signer, h.before, h.text, h.after) for h in signloom.search_corpus(corpus, "I")}
    assert lines == {
        ("anna", "", "I1", "GOOD1 leaves I2"),
        ("anna", "I1 GOOD1 leaves", "I2", "GOOD1* thanks"),
        ("anna", "", "I1", ""),
        ("ben", "NOT-GOOD1 thank you", "I1", ""),
    }


def test_hits_go_out_as_a_table_elan_files_and_clips(corpus, cli, tmp_path):
    table, eaf, clips = tmp_path / "hits.csv", tmp_path / "eaf", tmp_path / "clips"
    search = ("search", "I", "GOOD", "--corpus", corpus, "--table", table)
    assert "leaves I2 GOOD1*" in cli(*search, "--elan", eaf, "--clips", clips, "--workers", 1).out
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [(row["start"], row["text"], row["signer"]) for row in rows] == [
        ("0.0", "I1 GOOD1", "anna"),
        ("1.2", "I2 GOOD1*", "anna"),
    ]
    (tier,) = read_eaf(eaf / "talk.eaf").tiers
    assert [(entry.start, entry.end) for entry in tier.entries] == [(0, 700), (1200, 1900)]
    lengths = [probe(clip).duration for clip in clips.glob("*.mp4")]
    assert lengths == pytest.approx([0.7, 0.7], abs=0.05)
    assert "--overwrite" in cli(*search).err


def test_a_search_by_example_leaves_out_the_query(tmp_path):
    talk = write_talk(tmp_path / "talk.pose", "Book garden.", "Water book.")
    signloom.build([talk], tmp_path / "corpus", workers=1)
    query, again = Span(1.36, 1.84), Span(4.76, 5.24)
    hits = signloom.search_corpus(tmp_path / "corpus", video=talk, span=query)
    assert again.overlap(Span(hits[0].start, hits[0].end))
    assert not any(query.overlap(Span(hit.start, hit.end)) for hit in hits)
