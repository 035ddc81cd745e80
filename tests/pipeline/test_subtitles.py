"""Finding subtitles, and the sentences and sync stages. The videos are synthetic."""

from fractions import Fraction

import av
import pytest

from benchmarks.sync import joined_speech, write_with_sound
from signloom.core.errors import InputError
from signloom.core.records import Cue, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.decisions.log import add_by_person, decide, list_decisions
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.stages import list_problems
from signloom.corpus.tables.videos import add_video
from signloom.formats.subtitles import read_cues, write_vtt
from signloom.media.audio import RATE
from signloom.media.probe import SubtitleStream
from signloom.media.subtitles import extract_subtitles
from signloom.pipeline.runner import run_stage
from signloom.pipeline.settings import BuildSettings
from signloom.pipeline.stage import Build
from signloom.pipeline.stages import sentences, sync
from signloom.pipeline.subtitles import load_subtitles, on_video_clock
from signloom.sources.sidecars import Sidecars
from signloom.workers.pool import Workers
from tests.drawn import write_word
from tests.media.videos import make_video

TALK = [Cue(0, 1, "This is the first. And"), Cue(1, 2, "this is the second.")]


def beside(folder, video, *names, language=None):
    for name in (video, *names):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    return [(file.path.name, file.language) for file in Sidecars().of(folder / video, language)]


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("my.talk.srt", None),
        ("MY.TALK.SRT", None),
        ("my.talk.mp4.ass", None),
        ("my.talk.en-GB.vtt", "en"),
        ("my.talk.ger.sdh.srt", "de"),
        ("my.talk_English.ttml", "en"),
        ("my.talk (de).sbv", "de"),
        ("my.talk.zh-Hans.vtt", "zh"),
        ("Subs/my.talk.fr.srt", "fr"),
        ("my.talk.pt-Xy9_k-LmN0p.vtt", "pt"),
        ("my.talk.bfi.vtt", None),
        ("my.talk_Abschrift.de.srt", "de"),
    ],
)
def test_names_that_belong_to_a_video(tmp_path, name, language):
    assert beside(tmp_path, "my.talk.mp4", name) == [(name.rpartition("/")[2], language)]


def test_names_that_do_not(tmp_path):
    others = "talk2.srt", "talk.part2.srt", "talk.de.mp4", "talk.de.srt", "._talk.srt", "talk.txt"
    assert beside(tmp_path, "talk.mp4", *others) == []


@pytest.mark.parametrize(
    ("video", "subtitles", "others", "belongs"),
    [
        ("news_720p.mp4", "news.srt", [], True),
        ("news.f137.mp4", "news.transcript.vtt", ["weather.mp4"], True),
        ("meeting_0412_640x360.mp4", "meeting_0412-text.vtt", ["meeting_0413_640x360.mp4"], True),
        ("news.mp4", "news.tekst.srt", ["news 2.mp4"], True),
        ("news (1).mp4", "news final.srt", ["news_features.npy"], True),
        ("news_left.mp4", "news.srt", ["news_right.mp4"], False),
        ("news.mp4", "news_1.srt", ["news_2.srt"], False),
        ("lesson_1.mp4", "lesson_2.srt", [], False),
        ("show.s01e01.mp4", "show.s01e02.en.srt", [], False),
        ("news [abcdefghijk].mp4", "news [zbcdefghijk].vtt", [], False),
        ("my holiday.mp4", "my wedding.srt", [], False),
        ("a_long_title.mp4", "a_different_film.srt", [], False),
    ],
)
def test_stems_that_agree_without_a_suffix(tmp_path, video, subtitles, others, belongs):
    found = beside(tmp_path, video, subtitles, *others)
    assert [name for name, _ in found] == [subtitles] * belongs
    assert (Sidecars().why_unmatched(tmp_path / subtitles) is None) == belongs


def test_a_build_names_each_unused_file_with_the_reason(tmp_path, cli):
    (tmp_path / "texts").mkdir()
    for name in ("a", "b_left", "b_right", "c_720p"):
        write_word(tmp_path / f"{name}.pose", name)
    for name in ("a.en", "a.de", "a_old", "b", "c", "texts/a"):
        write_vtt(tmp_path / f"{name}.vtt", TALK)
    (tmp_path / "camera.xml").write_text("<NonRealTimeMeta/>")
    options = "--corpus", tmp_path / "c", "--workers", 1, "--no-features", "--json"
    done = cli("build", tmp_path, *options)
    unused = {one["file"]: one["cause"] for one in done.json["unused_subtitles"]}
    expected = {
        "a.de.vtt": "a.en.vtt were preferred",
        "a_old.vtt": "a.pose has subtitles of its own name",
        "b.vtt": "fits both b_left.pose and b_right.pose",
        "texts/a.vtt": "no video beside it",
    }
    assert list(unused) == [str(tmp_path / name) for name in expected]
    for name, cause in expected.items():
        assert cause in unused[str(tmp_path / name)]
        assert f"Not used: {tmp_path / name}" in done.err
    assert "c.vtt is taken to be the subtitles of" in done.err
    assert done.json["counts"]["sentences"] == 4


def test_a_removal_deletes_uploaded_subtitles_of_another_name(tmp_path, cli):
    corpus = tmp_path / "c"
    Store(corpus, create=True).close()
    (uploads := corpus / "sources" / "uploads").mkdir(parents=True)
    for name in ("book", "tree"):
        write_word(uploads / f"{name}_720p.pose", name)
        write_vtt(uploads / f"{name}-text.vtt", TALK)
    assert cli("build", uploads, "--corpus", corpus, "--workers", 1, "--no-features").code == 0
    assert cli("remove", "--video", "book_720p", "--corpus", corpus, "--yes").code == 0
    assert sorted(file.name for file in uploads.iterdir()) == ["tree-text.vtt", "tree_720p.pose"]


@pytest.mark.parametrize("is_removed", [True, False])
def test_what_a_video_left_behind_goes_to_no_other(tmp_path, cli, is_removed):
    for name in ("book", "tree"):
        write_word(tmp_path / f"talk_{name}.pose", name)
    write_vtt(tmp_path / "talk_book.en.vtt", TALK)
    corpus = "--corpus", tmp_path / "c"
    command = "build", tmp_path, *corpus, "--workers", 1, "--no-features", "--json"
    assert cli(*command).json["counts"]["sentences"] == 2
    if is_removed:
        assert cli("remove", "--video", "talk_book", *corpus, "--yes").code == 0
    (tmp_path / "talk_book.pose").unlink()
    assert cli(*command).json["counts"]["sentences"] == (0 if is_removed else 2)


def test_the_best_comes_first(tmp_path):
    names = "a.de.srt", "a.en.forced.srt", "a.en.srt", "a.srt"
    assert [n for n, _ in beside(tmp_path, "a.mp4", *names)] == [
        "a.srt",
        "a.en.srt",
        "a.de.srt",
        "a.en.forced.srt",
    ]
    assert beside(tmp_path, "a.mp4", language="de")[0] == ("a.de.srt", "de")


def with_streams(path, **texts):
    """A video that starts at 5 s on its own clock, with one subtitle at 6 s for each language."""
    source = make_video(path.with_name("source.mkv"), times=[5 + n / 25 for n in range(50)])
    with av.open(str(source)) as pictures, av.open(str(path), "w") as output:
        copy = output.add_stream_from_template(pictures.streams.video[0])
        packets = []
        for language, text in texts.items():
            path.with_name("made.srt").write_text(
                f"1\n00:00:06,000 --> 00:00:06,500\n{text}\n", encoding="utf-8"
            )
            with av.open(str(path.with_name("made.srt"))) as cues:
                stream = output.add_stream_from_template(cues.streams[0])
                stream.metadata["language"] = language
                packets.append((next(cues.demux()), stream))
        packets = [*((packet, copy) for packet in pictures.demux() if packet.size), *packets]
        for packet, stream in packets:
            packet.stream, packet.time_base = stream, Fraction(1, 1000)
            output.mux(packet)
    return path


def test_subtitles_inside_a_video_and_a_file_that_replaces_them(tmp_path, cli):
    video = with_streams(tmp_path / "a.mkv", ger="<i>Schön</i>,\noder?", eng="Nice.")
    assert load_subtitles(video, "de").cues == [Cue(1, 1.5, "Schön,\noder?")]
    assert load_subtitles(video).language == "en"
    assert cli("sentences", video, "--out", tmp_path / "out.vtt").code == 0
    assert read_cues(tmp_path / "out.vtt") == [Cue(1, 1.5, "Nice.")]
    write_vtt(tmp_path / "a.vtt", TALK)
    assert load_subtitles(video).cues == TALK


def test_bitmap_streams_are_refused_by_name(tmp_path):
    with pytest.raises(InputError, match=r"bitmap subtitles \(dvb_subtitle\)"):
        extract_subtitles(
            make_video(tmp_path / "a.ts", 9), SubtitleStream(1, "dvb_subtitle", None, False)
        )


def test_a_cameras_xml_is_no_subtitle_file(tmp_path):
    (tmp_path / "a.xml").write_text("<NonRealTimeMeta/>")
    assert load_subtitles(make_video(tmp_path / "a.mp4", 3)) is None


def test_a_clock_that_starts_at_a_whole_hour(tmp_path):
    assert on_video_clock([Cue(3601, 3602, "a")], 60, tmp_path) == [Cue(1, 2, "a")]
    assert on_video_clock([Cue(3601, 3602, "a")], 7200, tmp_path) == [Cue(3601, 3602, "a")]
    with pytest.raises(InputError, match="after the video ends"):
        on_video_clock([Cue(900, 901, "a")], 60, tmp_path)


def test_the_sentences_command(tmp_path, cli):
    write_vtt(tmp_path / "a.vtt", TALK)
    found = cli("sentences", tmp_path / "a.vtt", "--out", tmp_path / "b.vtt", "--json").json
    assert [Cue(**cue) for cue in found] == read_cues(tmp_path / "b.vtt")
    assert [cue["text"] for cue in found] == ["This is the first.", "And this is the second."]
    assert cli("sentences", tmp_path / "a.vtt", "--out", tmp_path / "a.vtt").code == 1
    assert cli("sentences", tmp_path / "a.vtt", "--out", tmp_path / "b.mp4").code == 2
    assert read_cues(tmp_path / "a.vtt") == TALK


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "corpus", create=True) as store:
        yield store


def run(store, stage):
    return run_stage(Build(store, BuildSettings()), stage, Workers.in_this_process())


def test_the_stage_follows_the_files_beside_a_video(tmp_path, store):
    video = make_video(tmp_path / "a.mp4")
    with store.transaction():
        add_video(store, Video(name="a", path=video, duration=3))
    assert run(store, sentences) == 0
    (tmp_path / "a.srt").write_text("1\n00:00:0x,000 --> 00:00:02,000\nBroken\n")
    run(store, sentences)
    assert "line 2: cannot read the times" in list_problems(store)[0].cause
    write_vtt(tmp_path / "a.de.vtt", TALK)
    assert (run(store, sentences), run(store, sentences), run(store, sync)) == (1, 0, 0)
    assert (len(list(list_sentences(store))), len(list_problems(store))) == (2, 1)
    (tmp_path / "a.srt").unlink()
    (tmp_path / "a.de.vtt").rename(tmp_path / "a.vtt")
    run(store, sentences)
    languages = {layer.id: layer.language for layer in list_layers(store)}
    assert [languages[sentence.layer_id] for sentence in list_sentences(store)] == ["en", "en"]
    assert list_problems(store) == []
    (tmp_path / "a.vtt").unlink()
    video.rename(tmp_path / "away")
    assert (run(store, sentences), len(list(list_sentences(store)))) == (0, 2)
    (tmp_path / "away").rename(video)
    assert (run(store, sentences), list(list_sentences(store))) == (1, [])


def test_corrections_outlast_a_new_language_code_and_a_missing_file(tmp_path, store):
    with store.transaction():
        video_id = add_video(store, Video(name="a", path=make_video(tmp_path / "a.mp4")))
    write_vtt(tmp_path / "a.vtt", [Cue(0, 1, "Guten Tag."), Cue(1, 2, "Gute Nacht.")])
    run(store, sentences)
    first = next(list_sentences(store))
    decide(store, "a", "sentence", first.id, text="Guten Morgen.")
    place = {"video_id": video_id, "layer_id": first.layer_id}
    add_by_person(store, "a", Sentence(text="Ende.", timings={"human": Span(2, 3)}, **place))

    def shown():
        run(store, sentences)
        languages = {layer.id: layer.language for layer in list_layers(store)}
        return {s.text: languages[s.layer_id] for s in list_sentences(store)}

    (tmp_path / "a.vtt").rename(tmp_path / "a.de.vtt")
    assert shown() == {"Guten Morgen.": "de", "Gute Nacht.": "de", "Ende.": "de"}
    write_vtt(tmp_path / "a.de.vtt", [Cue(0, 0.1, "Ja."), Cue(0.1, 1, "Guten Tag.")])
    assert shown() == {"Ja.": "de", "Guten Morgen.": "de", "Ende.": "de"}
    assert all(decision.row_id for decision in list_decisions(store))
    (tmp_path / "a.de.vtt").unlink()
    assert shown() == {"Ja.": "de", "Guten Morgen.": "de", "Ende.": "de"}
    assert "subtitles are gone" in list_problems(store)[0].cause
    kept = {"Guten Morgen.": "de", "Ende.": "de"}
    write_vtt(tmp_path / "a.fr.vtt", [Cue(0, 1, "Bonjour.")])
    assert (shown(), list_problems(store)) == ({"Bonjour.": "fr", **kept}, [])


def test_a_synced_timing_is_added_only_where_the_speech_matches(tmp_path, store, data):
    sound, truth, _ = joined_speech(data / "grid")
    late = [Cue(*cue.span.shifted(3), cue.text.capitalize() + ".") for cue in truth[:5]]
    for name, cues in (("same", late), ("other", TALK)):
        path = write_with_sound(tmp_path / f"{name}.mp4", sound[: 27 * RATE])
        write_vtt(path.with_suffix(".en.vtt"), cues)
        with store.transaction():
            add_video(store, Video(name=name, path=path, meta={"has_audio": True}))
    assert (run(store, sentences), run(store, sync), run(store, sync)) == (2, 2, 0)
    found = list(list_sentences(store))
    assert [s.timings["subtitle"].start for s in found[:5]] == pytest.approx(
        [c.start for c in late]
    )
    assert [s.span.start for s in found[:5]] == pytest.approx(
        [c.start for c in truth[:5]], abs=0.15
    )
    assert [list(s.timings) for s in found[5:]] == [["subtitle"]] * 2
