"""How tiers are read: by declared type, by name, and else by their annotations."""

from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from signloom.api.corpus import Corpus
from signloom.api.importing import import_dataset
from signloom.elan.kinds import TierChoice
from signloom.elan.reading import Camera, tracks_by_camera
from signloom.elan.tiers import read_tiers
from signloom.formats.eaf import read_eaf
from tests.datasets.making import brief, records, write_eaf
from tests.drawn import write_talk

TWO_SIGNERS = [
    [(1000, 1500, "HUIS"), (2000, 2500, "IK"), (3000, 3500, "BOEK")],
    [(1020, 1480, "HUIS"), (3000, 3500, "BOEK")],
    [(6000, 6500, "JA"), (7000, 7500, "AUTO")],
    [(7000, 7500, "AUTO")],
    [(1000, 3500, "Ik lees thuis een boek.")],
    [(6000, 7500, "Ja, met de auto.")],
    [(1000, 1500, "huis"), (7000, 7400, "auto")],
]
NAMINGS = [
    "GlosRH i1|GlosLH i1|GlosRH i2|GlosLH i2|Vertaling i1|Vertaling i2|Mond",
    "Oikea Aino|Vasen Aino|Oikea Eero|Vasen Eero|Käännös Aino|Käännös Eero|Suu",
    "Mano 1 A|Mano 2 A|Mano 1 B|Mano 2 B|Frase A|Frase B|Boca",
    "右手|左手|相手の右手|相手の左手|訳|相手の訳|口",
    "Tier 1|Tier 2|Tier 3|Tier 4|Tier 5|Tier 6|Tier 7",
]
CAMERAS = [("s01_i042.mp4", 0), ("s01_i041.mp4", 0), ("s01_all.mp4", 0)]


def people_in(document):
    """Each person's records, whatever the person and the layers are called."""
    seen = tracks_by_camera(document, read_tiers(document, TierChoice()), [Camera("a")], {})
    return sorted(
        (
            sorted((*one.span, one.label) for _, one in track.annotations),
            sorted((*one.span, one.text) for _, one in track.sentences),
        )
        for track in seen[Camera("a")]
    )


def with_names(document, names, types=None):
    def renamed(tier):
        kind = (types or {}).get(tier.type, tier.type)
        return replace(tier, name=names[tier.name], parent=names.get(tier.parent), type=kind)

    return replace(document, tiers=list(map(renamed, document.tiers)))


@pytest.mark.parametrize("names", NAMINGS)
def test_hands_and_people_are_found_whatever_the_tiers_are_called(tmp_path, names):
    file = write_eaf(tmp_path / "a.eaf", dict(zip(names.split("|"), TWO_SIGNERS, strict=True)))
    assert people_in(read_eaf(file)) == [
        (
            [(1, 1.5, "HUIS"), (2, 2.5, "IK"), (3, 3.5, "BOEK")],
            [(1, 3.5, "Ik lees thuis een boek.")],
        ),
        ([(6, 6.5, "JA"), (7, 7.5, "AUTO")], [(6, 7.5, "Ja, met de auto.")]),
    ]


def test_people_who_are_only_in_the_names_are_flagged_until_they_are_placed(tmp_path, cli):
    tiers = dict(zip(NAMINGS[0].split("|"), TWO_SIGNERS, strict=True))
    file = write_eaf(tmp_path / "s01.eaf", tiers, CAMERAS)
    command = ("import", "elan", file, "--corpus", tmp_path / "c", "--json")
    done = cli(*command)
    assert (done.json["clips"], done.json["flagged"]) == (5, 7)
    assert all(f"  {name}: " in done.err for name in tiers)
    assert "Mond: " in done.err.partition("give no records")[2]
    cli(*command, "--participant", "i1=all", "--participant", "i2=i041")
    found = Corpus(tmp_path / "c").samples(load=())
    assert len(records(tmp_path / "c")) == 5
    assert {(s["video"], s["start"] > 5) for s in found} == {("s01_all", False), ("s01_i041", True)}


@pytest.mark.parametrize(
    ("types", "remark"),
    [
        (("gloss", "translation", "remarks"), (13000, 15000, "The light was poor here.")),
        (("merkki", "käännös", "huomio"), (0, 12000, "Filmed in the north, with a story.")),
        (("merkki", "käännös", "huomio"), (13000, 15000, "The light was poor here.")),
        (("t", "t", "t"), (13000, 15000, "[region: north], [age: 40], [task: story]")),
    ],
)
def test_a_tier_about_the_recording_gives_no_sentence(tmp_path, types, remark):
    tiers = {"x": [(1000, 1500, "BOEK")], "y": [(1000, 3000, "Ik lees een boek.")], "z": [remark]}
    document = read_eaf(write_eaf(tmp_path / "a.eaf", tiers))
    for tier, kind in zip(document.tiers, types, strict=True):
        tier.type = kind
    assert people_in(document) == [([(1, 1.5, "BOEK")], [(1, 3, "Ik lees een boek.")])]


def test_a_declared_type_outranks_the_name_and_the_look(tmp_path):
    tiers = {"Notes": [(0, 900, "yes")], "Translation": [(0, 900, "Too dark to see.")]}
    document = read_eaf(write_eaf(tmp_path / "a.eaf", tiers))
    document.tiers[0].type, document.tiers[1].type = "translation", "comments"
    assert people_in(document) == [([], [(0, 0.9, "yes")])]


def test_glosses_in_a_second_language_are_no_further_signs(tmp_path):
    def glosses(*labels):
        return [(1000 * n, 1000 * n + 500, label) for n, label in enumerate(labels)]

    tiers = {"Gloss": glosses("ICH", "BUCH", "LESEN"), "Gloss EN": glosses("I", "BOOK", "READ")}
    [(signs, _)] = people_in(read_eaf(write_eaf(tmp_path / "a.eaf", tiers)))
    assert [label for *_, label in signs] == ["ICH", "BUCH", "LESEN"]


@st.composite
def dialogues(draw):
    """Tiers of one or two people who take turns, and the records that they stand for."""
    count = draw(st.integers(1, 2))
    tiers = [[[] for _ in range(4)] for _ in range(count)]
    truth = [([], []) for _ in range(count)]
    time = 0
    for turn in range(draw(st.integers(2, 6))):
        (right, left, text, mouth), (signs, sentences) = tiers[turn % count], truth[turn % count]
        first = time
        for number in range(draw(st.integers(2, 4))):
            label = draw(st.sampled_from(["HAUS", "BUCH1", "ICH", "AUTO-B", "GEHEN", "$INDEX"]))
            hands = draw(st.sampled_from([[right], [right, left], [left]][: 3 if number else 2]))
            for hand in hands:
                hand.append((time, time + 300, label))
            mouth += [(time, time + 250, label.lower())] * draw(st.integers(0, 1))
            signs.append((time / 1000, (time + 300) / 1000, label))
            time += 400
        text.append((first, time, f"Das ist Satz {turn}."))
        sentences.append((first / 1000, time / 1000, f"Das ist Satz {turn}."))
        time += 1500
    return [tier for own in tiers for tier in own], sorted(truth)


@settings(max_examples=60, phases=[Phase.generate])
@given(dialogues(), st.data())
def test_renaming_tiers_changes_no_time_person_or_count(tmp_path, dialogue, data):
    tiers, truth = dialogue
    usual = [f"{t} S{n}" for n in (1, 2) for t in ("GlossR", "GlossL", "Translation", "Mouth")]
    document = read_eaf(write_eaf(tmp_path / "a.eaf", dict(zip(usual, tiers, strict=False))))
    assert people_in(document) == truth
    word = st.text("bcfjkpqvwxzäжш手", min_size=3, max_size=6)
    words = data.draw(st.lists(word, min_size=8, max_size=8, unique=True))
    translated = [f"{kind} {person}" for person in words[:2] for kind in words[2:6]]
    for names in (words, translated):
        renamed = with_names(document, dict(zip(usual, names, strict=True)))
        renamed.tiers = data.draw(st.permutations(renamed.tiers))
        assert people_in(renamed) == truth


@pytest.mark.parametrize("has_participants", [True, False])
def test_a_real_file_reads_the_same_with_meaningless_names(data, has_participants):
    document = read_eaf(data / "formats/elan/dgs-1413485.eaf")
    truth = people_in(document)
    names = {tier.name: f"x{number}" for number, tier in enumerate(document.tiers)}
    types = {tier.type: f"y{number}" for number, tier in enumerate(document.tiers)}
    renamed = with_names(document, names, types)
    for tier in renamed.tiers if not has_participants else ():
        tier.participant = None
    assert people_in(renamed) == truth


def test_a_sentence_in_two_languages_counts_once_and_is_found_in_both(tmp_path, cli):
    tiers = {
        "Deutsche Übersetzung": [(0, 900, "Das ist ein Haus."), (1000, 2000, "Es ist rot.")],
        "Translation": [(0, 900, "That is the house."), (1020, 2000, "It is red.")],
    }
    corpus = tmp_path / "c"
    assert import_dataset("elan", write_eaf(tmp_path / "a.eaf", tiers), corpus).sentences == 2
    assert Corpus(corpus).stats()["sentences"] == 2
    for word in ("rot", "red"):
        assert len(cli("search", word, "--corpus", corpus, "--json").json) == 1


def test_build_accounts_for_tiers_and_names_a_file_that_it_does_not_read(tmp_path, cli):
    (tmp_path / "in").mkdir()
    write_talk(tmp_path / "in/talk.pose", "Hello friend.")
    write_eaf(tmp_path / "in/talk.eaf", {"Merkit": [(0, 500, "HEI")], "Suu": [(0, 400, "hei")]})
    write_eaf(tmp_path / "in/session.eaf", {"Gloss": [(0, 500, "HI")]})
    said = cli("build", tmp_path / "in", "--corpus", tmp_path / "c", "--workers", "1").err
    assert all(part in said for part in ("Merkit: signs", "Suu: ", "session.eaf is not read"))
    assert brief(tmp_path / "c") == [("HEI", 0, 0.5)]
