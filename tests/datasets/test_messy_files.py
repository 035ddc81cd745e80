"""Data sets as people, spreadsheets and other programs spell them."""

import unicodedata

import pytest

from signloom.api.corpus import Corpus
from signloom.api.importing import import_dataset
from signloom.corpus.store.database import Store
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.records import programme_length
from signloom.formats.via import read_segments
from tests.datasets.making import (
    EPISODES,
    brief,
    msasl_record,
    records,
    spotted,
    video,
    wlasl_instance,
    write_json,
)

DECOMPOSED = unicodedata.normalize("NFD", "café")


def quoted(value):
    """With every number as text."""
    if isinstance(value, dict):
        return {key: quoted(inner) for key, inner in value.items()}
    return list(map(quoted, value)) if isinstance(value, list) else str(value)


@pytest.fixture
def imported(tmp_path, cli):
    def run(column, *cells):
        other = {"label": "signer", "signer": "label"}[column]
        rows = "".join(f"{number}.mp4,{cell},x\n" for number, cell in enumerate(cells))
        (tmp_path / "a.csv").write_text(f"file,{column},{other}\n{rows}", encoding="utf-8")
        said = cli("import", "clips", tmp_path / "a.csv", "--corpus", tmp_path / "c").err
        return records(tmp_path / "c"), said

    return run


@pytest.mark.parametrize("slip", ["THANK YOU", "thank you.", "ｔhank you"])
def test_a_label_typed_differently_once_gets_its_usual_spelling(imported, slip):
    clips, said = imported("label", slip, "thank you", "book")
    assert [clip.label for clip in clips] == ["thank you", "thank you", "book"]
    assert clips[0].meta["label as typed"] == slip
    assert repr(slip) in said


def test_in_a_table_of_glosses_capitals_are_usual(imported):
    clips, _ = imported("label", "book", "BOOK", "CAT")
    assert [clip.label for clip in clips] == ["BOOK", "BOOK", "CAT"]


def test_spellings_that_recur_stay_apart_and_are_named(imported):
    clips, said = imported("label", "essen", "Essen", "essen", "Essen")
    assert [clip.label for clip in clips] == ["essen", "Essen"] * 2
    assert "'Essen' and 'essen'" in said


def test_spaces_padding_and_accents_make_no_new_label(imported):
    clips, _ = imported("label", f"{DECOMPOSED}\xa0noir", "café  noir\0\0")
    assert [clip.label for clip in clips] == ["café noir"] * 2


def test_a_spreadsheets_numbers_and_errors_make_no_new_signer(imported, tmp_path, cli):
    clips, said = imported("signer", "1", "1.0", "#N/A", "#REF!")
    assert len(clips) == 3
    assert "line 5: its signer is #REF!" in said
    assert cli("stats", "--corpus", tmp_path / "c", "--json").json["signers"] == 1


def test_a_folder_is_found_however_its_accent_is_stored(tmp_path):
    video(tmp_path / DECOMPOSED / "1.mp4", 5)
    (tmp_path / "a.csv").write_text("file,label\ncafé/1.mp4,café\n", encoding="utf-8")
    assert import_dataset("clips", tmp_path / "a.csv", tmp_path / "c").coverage == 100


def test_numbers_in_quotes_are_numbers(tmp_path):
    instance = wlasl_instance(frame_start=26, frame_end=50, split="Train.")
    write_json(tmp_path / "msasl/MSASL_train.json", quoted([msasl_record(text="hello ")]))
    write_json(tmp_path / "wlasl/WLASL.json", quoted([{"gloss": "cat", "instances": [instance]}]))
    spottings = {"train": {"cat": spotted(EPISODES[0], 10.5)}}
    write_json(tmp_path / "bobsl/spottings/mouthings.json", quoted(spottings))
    for name in ("msasl", "wlasl", "bobsl"):
        import_dataset(name, tmp_path / name, tmp_path / f"{name} corpus")
    assert brief(tmp_path / "msasl corpus") == [("hello", 0.2, 0.8)]
    assert brief(tmp_path / "wlasl corpus") == [("cat", 1, 2)]
    (spotting,) = Corpus(tmp_path / "bobsl corpus").records("spottings")
    assert (spotting.peak, spotting.score) == pytest.approx((10.5, 0.9))


@pytest.mark.parametrize(
    "text",
    [
        "FILENAME\tTITLE\tDURATION (MINUTES)\n{}\tcafé\t29.5\n",
        f"filename;title;Duration （minutes）\n-;;min\n{{}};{DECOMPOSED};29,5\n",
        "Filename,Title,Duration (minutes)\n{}.mp4,café,2.95E+01\n",
    ],
)
def test_bobsls_metadata_however_it_was_saved(tmp_path, text):
    (tmp_path / "b").mkdir()
    (tmp_path / "b/metadata_public_episodes.tsv").write_text(text.format(EPISODES[0]), "utf-8")
    import_dataset("bobsl", tmp_path / "b", tmp_path / "c")
    with Store(tmp_path / "c") as store:
        found = [(v.name, v.meta["title"], programme_length(v)) for v in list_videos(store)]
    assert found == [(EPISODES[0], "café", 1770)]


@pytest.mark.parametrize("spoilt", ["5.13066E+18", "5,130,659,699,728,860,000", "51306597.0"])
def test_an_episode_id_that_became_a_number_is_refused(tmp_path, cli, spoilt):
    (tmp_path / "b").mkdir()
    (tmp_path / "b/metadata_public_episodes.tsv").write_text(f"Filename\tTitle\n{spoilt}\ta\n")
    outcome = cli("import", "bobsl", tmp_path / "b", "--corpus", tmp_path / "c")
    assert (outcome.code, "line 2: has no episode id" in outcome.err) == (1, True)


def test_via_ids_with_a_decimal_point(tmp_path):
    project = {
        "file": {"1": {"fname": "a.mp4"}},
        "view": {"1": {"fid_list": [1.0]}},
        "metadata": {"1_a": {"vid": 1.0, "z": ["1", 2], "av": {"1": DECOMPOSED}}},
    }
    (segment,) = read_segments(write_json(tmp_path / "a.json", project), [])
    assert (segment.file, segment.span, segment.values) == ("a.mp4", (1, 2), {"1": "café"})
