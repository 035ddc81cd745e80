"""How2Sign, PHOENIX and ASL Citizen, as small synthetic trees in the layouts of their releases."""

import pytest

from signloom.api.corpus import Corpus
from signloom.api.importing import import_dataset
from signloom.core.errors import InputError
from tests.datasets.making import brief, records, video
from tests.media.frames import make_frames

TALK = "-abcdefghij"
HEADER = "VIDEO_ID\tVIDEO_NAME\tSENTENCE_ID\tSENTENCE_NAME\tSTART{0}\tEND{0}\tSENTENCE\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def people(corpus, kind):
    """The signer and part of each record that has its video."""
    return sorted((one["signer"], one["split"]) for one in Corpus(corpus).samples(kind, load=()))


@pytest.fixture
def how2sign(tmp_path):
    for part, signer in (("train", 5), ("val", 11)):
        folder = tmp_path / f"How2Sign/sentence_level/{part}/text/en/raw_text"
        for name, suffix, lag in (
            ("how2sign", "", 0),
            ("re_aligned/how2sign_realigned", "_REALIGNED", 0.25),
        ):
            rows = [
                f"{TALK}\t{TALK}-{signer}-rgb_front\t{TALK}_{n}\t{TALK}_{n}-{signer}-rgb_front"
                f"\t{start + lag}\t{start + 0.5 + lag}\t{text}\n"
                for n, start, text in ((10, 1, '"Later, he said.'), (2, 0, "Hi."))
            ]
            write(folder / f"{name}_{part}.csv", HEADER.format(suffix) + "".join(rows))
    return tmp_path / "How2Sign"


def test_how2sign_with_whole_videos(how2sign, tmp_path):
    for part, signer in (("train", 5), ("val", 11)):
        video(
            how2sign / f"video_level/{part}/rgb_front/raw_videos/{TALK}-{signer}-rgb_front.mp4", 50
        )
    for _ in range(2):
        counts = import_dataset("how2sign", how2sign, tmp_path / "c")
    assert (counts.videos, counts.sentences, counts.coverage, counts.problems) == (2, 4, 100, [])
    first, second = records(tmp_path / "c", "sentences")[:2]
    assert (first.text, first.timings) == ("Hi.", {"manual": (0.25, 0.75), "subtitle": (0, 0.5)})
    assert (second.text, second.cue_index) == ('"Later, he said.', 1)
    assert people(tmp_path / "c", "sentences") == [("11", "val")] * 2 + [("5", "train")] * 2


def test_how2signs_sentences_move_to_clips_that_arrive_later(how2sign, tmp_path):
    import_dataset("how2sign", how2sign, tmp_path / "c")
    clips = how2sign / "sentence_level/train/rgb_front"
    for n, frames in ((2, 10), (10, 20)):
        video(clips / f"features/openpose_output/video/{TALK}_{n}-5-rgb_front.mp4", 5)
        video(clips / f"raw_videos/{TALK}_{n}-5-rgb_front.mp4", frames)
    assert import_dataset("how2sign", how2sign, tmp_path / "c").coverage == 50
    spans = [span[1:] for span in brief(tmp_path / "c", "sentences")]
    assert sorted(spans) == [(0, 0.4), (0, 0.8), (0.25, 0.75), (1.25, 1.75)]


def test_asl_citizen(tmp_path, cli):
    for number, (part, gloss) in enumerate(
        (("train", "BOOK"), ("val", "BOOK"), ("test", "NOT MIND"))
    ):
        video(tmp_path / f"ASL_Citizen/videos/{number}7-{gloss}.mp4")
        header = "Participant ID,Video file,Gloss,ASL-LEX Code"
        row = f"P{number},{number}7-{gloss}.mp4,{gloss},A_1"
        write(tmp_path / f"ASL_Citizen/splits/{part}.csv", f"{header}\n{row}\n")
    outcome = cli("import", "asl-citizen", tmp_path / "ASL_Citizen", "--corpus", tmp_path / "c")
    assert "'Participant ID' as signer" in outcome.err
    assert brief(tmp_path / "c") == [("BOOK", 0, 1), ("BOOK", 0, 1), ("NOT MIND", 0, 1)]
    assert people(tmp_path / "c", "clips") == [("P0", "train"), ("P1", "val"), ("P2", "test")]
    one = import_dataset("asl-citizen", tmp_path / "ASL_Citizen/splits/val.csv", tmp_path / "d")
    assert (one.clips, one.coverage) == (1, 100)


def test_phoenix_2014t_has_glosses_and_text(tmp_path, cli):
    root = tmp_path / "PHOENIX-2014-T-release-v3/PHOENIX-2014-T"
    for count, part in enumerate(("train", "dev", "test", "train-complex-annotation"), 5):
        make_frames(
            root / f"features/fullFrame-210x260px/{part}/{part}-1", range(count), "images{:04}.png"
        )
        row = f"{part}-1|{part}-1/1/*.png|-1|-1|Signer0{count}|WIND  KÜHL|es weht kühl"
        header = "name|video|start|end|speaker|orth|translation"
        write(root / f"annotations/manual/PHOENIX-2014-T.{part}.corpus.csv", f"{header}\n{row}\n")
    said = cli("import", "phoenix", root.parent, "--corpus", tmp_path / "c").err
    assert "Not read, as they repeat the sentences: PHOENIX-2014-T.train-complex" in said
    assert brief(tmp_path / "c", "sentences") == [("es weht kühl", 0, n / 25) for n in (5, 6, 7)]
    assert records(tmp_path / "c", "sentences")[0].meta["glosses"] == ["WIND", "KÜHL"]
    expected = [("Signer05", "train"), ("Signer06", "val"), ("Signer07", "test")]
    assert people(tmp_path / "c", "sentences") == expected


def test_phoenix_2014_has_glosses_alone_and_comes_in_two_splits(tmp_path):
    for form, suffix, count in (("multisigner", "", 5), ("signerindependent-SI5", ".SI5", 10)):
        root = tmp_path / f"release/phoenix-2014-{form}"
        make_frames(root / "features/fullFrame-210x260px/dev/a-0/1", range(count))
        make_frames(root / "features/trackedRightHand-92x132px/dev/a-0/1", range(20))
        text = "id|folder|signer|annotation\na-0|a-0/1/*.png|Signer04|__ON__ loc-NORD WIND\n"
        write(root / f"annotations/manual/dev{suffix}.corpus.csv", text)
    for folder, corpus, end in ((root.parent, "c", 0.2), (root, "d", 0.4)):
        assert import_dataset("phoenix", folder, tmp_path / corpus).coverage == 100
        (sentence,) = records(tmp_path / corpus, "sentences")
        assert (sentence.text, sentence.span) == ("", (0, end))
        assert sentence.meta["glosses"] == ["__ON__", "loc-NORD", "WIND"]


@pytest.mark.parametrize("dataset", ["how2sign", "phoenix", "asl-citizen"])
def test_another_layout_is_refused(tmp_path, dataset):
    table = write(tmp_path / "in/list.csv", "a,b\n1,2\n")
    for path, cause in ((table, "has no column"), (table.parent, "holds no table such as")):
        with pytest.raises(InputError, match=cause):
            import_dataset(dataset, path, tmp_path / "c")
    assert not (tmp_path / "c").exists()
