"""Whatever a person types into an exported file comes back, and goes out again."""

import json

import pympi
import pytest
from lxml import etree

from signloom.api.exporting import export
from signloom.api.importing import import_dataset
from signloom.api.remove import remove
from signloom.api.search import search_corpus
from signloom.core.records import Annotation, Cue, Layer, Signer, Track, Video
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide, list_decisions
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations, replace_annotations
from signloom.corpus.tables.layers import ensure_layer, list_layers
from signloom.corpus.tables.signers import ensure_signer
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video, list_videos
from signloom.elan.spans import write_spans
from signloom.formats.eaf import read_eaf
from tests.datasets.making import brief, records, video, write_eaf
from tests.drawn import write_talk

SIGNS = "boundaries: signs"


class Project:
    """A corpus with proposed signs, and its export as another library edits it."""

    def __init__(self, folder, people=1):
        self.folder, self.corpus, self.file = folder, folder / "c", folder / "out/talk.eaf"
        with Store(self.corpus, create=True) as store:
            talk = Video(name="talk", path=video(folder / "talk.mp4"), content_hash="1", duration=9)
            self.video = add_video(store, talk)
            self.tracks = [
                add_track(store, Track(video_id=self.video, signer_id=ensure_signer(store, signer)))
                for signer in (Signer(key=f"signer-{n + 1}") for n in range(people))
            ]
        self.propose((0, 1), (1, 2), (2, 3))

    def propose(self, *spans, layer="signs", label=None):
        signs = [
            Annotation(span=Span(*span), label=label, track_id=track)
            for track in self.tracks
            for span in spans
        ]
        with Store(self.corpus) as store:
            layer_id = ensure_layer(store, Layer(kind="boundary", name=layer))
            replace_annotations(store, self.video, layer_id, signs)

    def export(self):
        assert export("elan", self.corpus, self.file.parent).problems == []
        return pympi.Eaf(self.file)

    def take(self, document, path=None, **options):
        path = path or self.file
        path.unlink(missing_ok=True)
        document.to_file(path)
        return import_dataset("elan", path, self.corpus, **options)

    def tiers(self):
        self.export()
        return {tier.name: tier for tier in read_eaf(self.file).tiers}


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def retype(document, tier, start, end, text):
    document.remove_annotation(tier, (start + end) // 2)
    document.add_annotation(tier, start, end, text)


def add_tier(document, name, entries, kind="default-lt", **attributes):
    document.add_tier(name, kind, **attributes)
    for entry in entries:
        document.add_annotation(name, *entry)


def texts(tier):
    return [entry[1:4] for entry in tier.entries]


def test_a_label_in_a_proposed_span_is_a_gloss_that_outlives_the_proposal(project):
    document = project.export()
    retype(document, SIGNS, 0, 1000, "HOUSE")
    retype(document, SIGNS, 1100, 2000, "BIG")
    document.add_annotation(SIGNS, 4000, 4500, "RED")
    project.propose((0, 1.4), (1.4, 3))
    tally = project.take(document)
    assert (tally.clips, tally.decisions) == (3, 3)
    project.propose((0, 3))
    assert brief(project.corpus) == [("BIG", 1.1, 2), ("HOUSE", 0, 1), ("RED", 4, 4.5)]
    assert [hit.text for hit in search_corpus(project.corpus, "house")] == ["HOUSE"]
    with Store(project.corpus) as store:
        assert [layer.origin for layer in list_layers(store, "clip")] == ["person"]
        assert not any(one.label for one in list_annotations(store, "boundary"))

    assert project.take(document).decisions == 0
    retype(document, SIGNS, 0, 900, "HOME")
    retype(document, SIGNS, 1100, 2000, "")
    project.take(document)
    assert texts(project.tiers()["clips: added"]) == [(0, 900, "HOME"), (4000, 4500, "RED")]


def test_two_glosses_of_one_span_both_come_back_and_are_corrected_apart(project):
    document = project.export()
    retype(document, SIGNS, 0, 1000, "INDEX")
    document.add_annotation(SIGNS, 0, 1000, "LESS")
    project.take(document)
    assert brief(project.corpus) == [("INDEX", 0, 1), ("LESS", 0, 1)]
    retype(document, SIGNS, 0, 1000, "INDEX")
    document.add_annotation(SIGNS, 0, 1000, "MORE")
    project.take(document)
    assert brief(project.corpus) == [("INDEX", 0, 1), ("MORE", 0, 1)]


def test_a_model_s_labels_come_back_as_nobody_s_work_unless_they_were_retyped(project):
    project.propose((0, 1), (1, 2), layer="suggested", label="CAT")
    document = project.export()
    project.take(document)
    with Store(project.corpus) as store:
        assert (list_decisions(store), brief(project.corpus)) == ([], [])
    retype(document, "boundaries: suggested", 1000, 2000, "DOG")
    project.take(document)
    for _ in range(2):
        import_dataset("elan", project.file, project.folder / "other")
        assert brief(project.corpus) == brief(project.folder / "other") == [("DOG", 1, 2)]
    assert {text for *_, text in texts(project.tiers()["boundaries: suggested"])} == {"CAT"}
    document = project.export()
    document.remove_annotation("boundaries: suggested", 1500)
    project.take(document)
    assert brief(project.corpus) == [("DOG", 1, 2)]


def test_labels_that_the_first_release_left_on_proposals_become_glosses(project):
    document = project.export()
    with Store(project.corpus) as store:
        decide(
            store, "someone", "annotation", next(list_annotations(store, "boundary")).id, label="A"
        )
    old = json.loads(dict(document.properties)["signloom"])
    old["tiers"] = {name: stamp[0] for name, stamp in old["tiers"].items()}
    for group in old["videos"][0]["groups"]:
        del group["origin"], group["person"], group["typed"]
    document.properties = [("signloom", json.dumps(old))]
    for _ in range(2):
        project.take(document)
        assert brief(project.corpus) == [("A", 0, 1)]


@pytest.mark.parametrize("is_built", [True, False])
def test_a_filled_in_file_of_segments_gives_glosses_and_sentences(project, is_built):
    with Store(project.corpus) as store:
        [talk] = list_videos(store)
    spans = {"sentences": [Cue(0, 2, "")], "signs": [Cue(0, 1, ""), Cue(1, 2, "")]}
    write_spans(project.folder / "talk.eaf", talk, spans)
    document = pympi.Eaf(project.folder / "talk.eaf")
    retype(document, "signs", 0, 1000, "house")
    retype(document, "sentences", 0, 2000, "A house.")
    add_tier(document, "Augenbrauen", [(0, 900, "hoch")], "signloom-boundary")
    project.corpus = project.corpus if is_built else project.folder / "new"
    project.take(document, project.folder / "talk.eaf")
    assert brief(project.corpus) == [("house", 0, 1)]
    assert brief(project.corpus, "sentences") == [("A house.", 0, 2)]


def test_segments_of_a_keypoint_file_find_it_under_any_name(tmp_path, cli):
    talk = write_talk(tmp_path / "talk.pose", "Hello friend.")
    cli("segment", talk, "--out", tmp_path / "mine.eaf")
    file = tmp_path / "mine.eaf"
    head, mark, tail = file.read_text().partition('TIER_ID="signs"')
    filled = tail.replace("<ANNOTATION_VALUE/>", "<ANNOTATION_VALUE>HI</ANNOTATION_VALUE>", 1)
    file.write_text(head + mark + filled)
    tally = import_dataset("elan", file, tmp_path / "c")
    assert (tally.clips, tally.with_video) == (1, 1)
    with Store(tmp_path / "c") as store:
        assert [layer.kind for layer in list_layers(store)] == ["clip"]


def test_tiers_of_one_s_own_go_out_again_as_they_were(project, data):
    document = project.export()
    document.add_language("deu")
    document.add_controlled_vocabulary("brows")
    document.add_cv_entry("brows", "up", [("hoch", "deu", None)])
    facts = {"LINGUISTIC_TYPE_ID": "coded", "CONTROLLED_VOCABULARY_REF": "brows"}
    document.add_linguistic_type("coded", param_dict=facts | {"TIME_ALIGNABLE": "true"})
    document.add_linguistic_type("value", "Symbolic_Association", timealignable=False)
    document.add_linguistic_type("inside", "Included_In")
    add_tier(document, "Gloss", [(0, 800, "HAUS"), (900, 1500, "ROT")], part="Anna", ann="Ben")
    add_tier(document, "Augenbrauen", [(0, 1500, "hoch")], "coded", part="Anna")
    add_tier(document, "Blick", [(0, 500, "links")], "signloom-boundary")
    add_tier(document, "Phase", [(100, 400, "stroke")], "inside", parent="Gloss")
    add_tier(document, "Later", [])
    for name, parent in (("Mundbild", "Gloss"), ("Handform", SIGNS)):
        document.add_tier(name, "value", parent=parent)
        document.add_ref_annotation(name, parent, 400, name.lower())
    document.get_parameters_for_tier(SIGNS)["PARTICIPANT"] = "Anna"
    project.take(document)
    typed = {tier.name: tier for tier in read_eaf(project.file).tiers}
    for _ in range(2):
        assert brief(project.corpus) == [("HAUS", 0, 0.8), ("ROT", 0.9, 1.5)]
        assert not any(clip.flag for clip in records(project.corpus))
        again = project.tiers()
        assert again.keys() == typed.keys()
        for name, tier in typed.items():
            assert (texts(again[name]), again[name].attributes) == (texts(tier), tier.attributes)
        tree = etree.parse(project.file)
        etree.XMLSchema(file=data / "formats/elan/EAFv3.0.xsd").assertValid(tree)
        assert tree.xpath("//CVE_VALUE/text()") == ["hoch"]
        assert project.take(project.export()).decisions == 0

    document = project.export()
    retype(document, "Gloss", 900, 1500, "BLAU")
    document.remove_tier("Blick")
    document.rename_tier("Gloss", "Glossen")
    assert project.take(document).decisions == 1
    again = project.tiers()
    assert again.keys() == typed.keys() - {"Blick", "Gloss"} | {"Glossen"}
    assert (texts(again["Glossen"])[1][2], again["Mundbild"].parent) == ("BLAU", "Glossen")
    assert [label for label, *_ in brief(project.corpus)] == ["BLAU", "HAUS"]


def test_a_value_whose_parent_is_gone_stands_on_a_tier_of_its_own(project):
    document = project.export()
    document.add_linguistic_type("value", "Symbolic_Association", timealignable=False)
    document.add_tier("Mouthing", "value", parent=SIGNS)
    for time, text in ((500, "one"), (2500, "three")):
        document.add_ref_annotation("Mouthing", SIGNS, time, text)
    project.take(document)
    project.propose((0, 1.1))
    document = project.export()
    document.remove_ref_annotation("Mouthing", 500)
    document.add_ref_annotation("Mouthing", SIGNS, 500, "uno")
    project.take(document)
    again = project.tiers()
    assert texts(again["Mouthing"]) == [(0, 1100, "uno")]
    assert texts(again["Mouthing (unattached)"]) == [(2000, 3000, "three")]


def test_subdivisions_of_a_real_file_survive_a_change_to_their_parent(data, tmp_path):
    import_dataset("elan", data / "formats/elan/sample_2.7.eaf.gz", tmp_path / "c")
    [file] = export("elan", tmp_path / "c", tmp_path / "out").files
    file.write_text(file.read_text().replace("brown fox 001", "red fox 001"))
    typed = {tier.name: (tier.parent, texts(tier)) for tier in read_eaf(file).tiers}
    assert import_dataset("elan", file, tmp_path / "c").decisions == 1
    export("elan", tmp_path / "c", tmp_path / "out")
    assert {tier.name: (tier.parent, texts(tier)) for tier in read_eaf(file).tiers} == typed
    etree.XMLSchema(file=data / "formats/elan/EAFv3.0.xsd").assertValid(etree.parse(file))


def test_two_annotators_copies_do_not_undo_each_other(project):
    project.export()
    for place, (name, gloss) in enumerate((("anna", "ONE"), ("ben", "TWO"))):
        document = pympi.Eaf(project.file)
        retype(document, SIGNS, 1000 * place, 1000 * place + 1000, gloss)
        add_tier(document, "Brows", [(0, 500, name)])
        project.take(document, project.folder / f"{name}.eaf")
    assert project.take(document, project.folder / "moved.eaf").decisions == 0
    assert [label for label, *_ in brief(project.corpus)] == ["ONE", "TWO"]
    again = project.tiers()
    assert [texts(again[name])[0][2] for name in ("Brows", "Brows-2")] == ["anna", "ben"]


def test_a_tier_that_was_not_understood_can_be_chosen_later(project):
    document = project.export()
    add_tier(document, "Anna", [(0, 500, "house")])
    assert project.take(document).clips == 0
    project.take(project.export(), sign_tiers=["anna"])
    project.take(project.export())
    assert (brief(project.corpus), list(project.tiers())) == ([("house", 0, 0.5)], [SIGNS, "Anna"])


def test_a_sign_added_to_a_hand_that_had_only_two_handed_ones_is_a_clip(tmp_path):
    tiers = {"RH": [(0, 400, "HOUSE")], "LH": [(0, 400, "HOUSE")]}
    import_dataset("elan", write_eaf(tmp_path / "in/a.eaf", tiers), tmp_path / "c")
    [file] = export("elan", tmp_path / "c", tmp_path / "out").files
    document = pympi.Eaf(file)
    document.add_annotation("LH", 500, 900, "PT")
    document.to_file(tmp_path / "back.eaf")
    assert import_dataset("elan", tmp_path / "back.eaf", tmp_path / "c").decisions == 1
    assert brief(tmp_path / "c") == [("HOUSE", 0, 0.4), ("PT", 0.5, 0.9)]


def test_a_takedown_erases_kept_tiers_and_the_old_file_does_not_bring_them_back(tmp_path):
    project = Project(tmp_path, people=2)
    document = project.export()
    for person in ("signer-1", "signer-2"):
        add_tier(document, f"Brows {person[-1]}", [(0, 500, f"brows-of-{person}")], part=person)
        retype(document, f"{SIGNS} ({person})", 0, 1000, f"gloss-of-{person}")
    add_tier(document, "Notes", [(0, 500, "said-by-nobody-knows")])
    project.take(document, tmp_path / "back.eaf")

    def kept():
        stored = b"".join(f.read_bytes() for f in project.corpus.rglob("*") if f.is_file())
        words = [f"{kind}-of-signer-{n}" for n in (1, 2) for kind in ("brows", "gloss")]
        return [word for word in (*words, "nobody-knows") if word.encode() in stored]

    assert len(kept()) == 5
    remove(project.corpus, signer="signer-1")
    assert kept() == ["brows-of-signer-2", "gloss-of-signer-2"]
    project.take(document, tmp_path / "back.eaf")
    assert kept() == ["brows-of-signer-2", "gloss-of-signer-2"]
    assert list(project.tiers()) == ["clips: added", SIGNS, "Brows 2"]
    remove(project.corpus, video="talk")
    assert kept() == []
