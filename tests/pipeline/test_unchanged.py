"""A build skips its stages only if nothing that they plan from has changed. All is synthetic."""

import os
import shutil

import pytest

from signloom.api.build import build
from signloom.api.importing import import_dataset
from signloom.core.errors import SignloomError
from signloom.core.progress import Reporter
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.corpus.store.export_lock import exporting
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.sentences import list_sentences
from signloom.pipeline import build as stages
from signloom.workers.pool import Workers
from tests.drawn import write_talk, write_word


class Heard(Reporter):
    def __init__(self):
        self.lines = []

    def note(self, message):
        self.lines.append(message)


class Built:
    """A corpus that has just been built, which counts the builds that ran their stages."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.sources, self.corpus = folder, folder / "in", folder / "corpus"
        self.full_builds = 0
        self.meanwhile = lambda: None
        run_build = stages.run_build

        def counted(*arguments):
            self.full_builds += 1
            tracked = run_build(*arguments)
            self.meanwhile()
            return tracked

        monkeypatch.setattr(stages, "run_build", counted)
        monkeypatch.setattr("signloom.api.build.Workers", lambda *_: Workers.in_this_process())
        write_talk(self.sources / "talk.pose", "Rain falls today.")
        write_word(self.sources / "words" / "hello.pose", "hello")
        build(self.sources, self.corpus)

    def plans(self, sources=(), **options):
        before = self.full_builds
        self.summary = build(sources, self.corpus, **options)
        return self.full_builds > before

    def settle(self):
        self.plans()
        assert not self.plans()

    def correct_a_sentence(self):
        with Store(self.corpus) as store:
            decide(store, "a", "sentence", next(list_sentences(store)).id, text="Corrected.")

    def array(self):
        with Store(self.corpus) as store:
            return next(iter(list_arrays(store).values())).path


@pytest.fixture
def built(tmp_path, monkeypatch):
    return Built(tmp_path, monkeypatch)


def edit(path):
    path.write_text(path.read_text().replace("Rain", "Snow"))


def test_the_first_build_with_nothing_changed_runs_no_stage(built):
    assert not built.plans()
    assert not built.plans(built.sources)
    assert (built.summary.tracked, built.summary.counts["clips"]) == (0, 1)


def test_videos_are_tracked_again_only_on_request_and_keep_peoples_work(built):
    built.correct_a_sentence()
    for sources, tracked in (built.sources / "words", 1), ((), 2):
        assert built.plans(sources, track_again=True) and built.summary.tracked == tracked
        built.settle()
    (built.sources / "talk.pose").unlink()
    assert built.plans(track_again=True) and built.summary.tracked == 1
    with Store(built.corpus) as store:
        assert [sentence.text for sentence in list_sentences(store)] == ["Corrected."]


def test_each_kind_of_change_is_noticed(built, monkeypatch):
    words, code = built.sources / "words", built.folder / "code"
    code.mkdir()
    changes = {
        "subtitles edited": lambda: edit(built.sources / "talk.vtt"),
        "subtitles moved": lambda: shutil.move(built.sources / "talk.vtt", words),
        "a new source": lambda: write_word(words / "deeper" / "thanks.pose", "thanks"),
        "a source rewritten": lambda: write_word(words / "hello.pose", "other"),
        "a source renamed": lambda: (words / "hello.pose").rename(words / "bye.pose"),
        "a source deleted": lambda: (words / "bye.pose").unlink(),
        "a description above": lambda: (built.folder / "keypoints.json").write_text("{}"),
        "an array deleted": lambda: built.array().unlink(),
        "an array cut short": lambda: os.truncate(built.array(), 200),
        "another program": lambda: monkeypatch.setattr(
            "signloom.pipeline.unchanged._PACKAGE", code
        ),
        "an upgrade": lambda: (code / "stage.py").write_text("_VERSION = 2"),
    }
    for name, change in {"a decision": built.correct_a_sentence, **changes}.items():
        change()
        assert built.plans(), name
        built.settle()


def test_settings_and_the_files_that_they_name_are_noticed(built):
    synonyms = built.folder / "lists" / "synonyms.json"
    synonyms.parent.mkdir()
    synonyms.write_text('[["hello", "hi"]]')
    for options in ({"precision": 0.5}, {"labels": "none"}, {"synonyms": synonyms}):
        assert built.plans(**options), options
        built.settle()
    synonyms.write_text('[["hello", "hey"]]')
    assert built.plans()


def test_files_outside_the_named_folders_are_watched_too(built):
    write_word(clip := built.folder / "clips" / "rain" / "1.pose", "rain")
    import_dataset("clips", built.folder / "clips", built.corpus)
    assert built.plans() and built.summary.tracked == 1
    write_talk(lone := built.folder / "lone" / "news.pose", "Rain comes soon.")
    (lone.parent / "subs").mkdir()
    subtitles = lone.with_suffix(".vtt").rename(lone.parent / "subs" / "news.vtt")
    built.plans(lone)
    built.settle()
    edit(subtitles)
    assert built.plans()
    built.settle()
    write_word(clip, "other")
    assert built.plans() and built.summary.tracked == 1


@pytest.mark.parametrize("is_a_decision", [True, False])
def test_a_change_during_a_build_is_left_for_the_next(built, is_a_decision):
    subtitles = built.sources / "talk.vtt"
    built.meanwhile = built.correct_a_sentence if is_a_decision else lambda: edit(subtitles)
    assert built.plans(precision=0.5)
    built.meanwhile = lambda: None
    assert built.plans()


def test_what_failed_or_had_to_wait_is_tried_again(built, monkeypatch):
    def fail(*_):
        raise SignloomError("for now")

    write_word(built.sources / "thanks.pose", "thanks")
    with monkeypatch.context() as patch:
        patch.setattr("signloom.pipeline.stages.embed._embed", fail)
        assert built.plans() and built.plans() and built.summary.problems
    with Store(built.corpus) as store, exporting(store):
        assert built.plans() and not built.summary.problems
    assert built.plans() and not built.plans()
    (built.sources / "broken.pose").write_bytes(b"no pose")
    assert built.plans() and built.plans() and built.summary.skipped


def test_a_skipped_build_reports_what_a_full_one_does(built):
    shutil.copy(built.sources / "talk.vtt", built.sources / "words" / "stray.vtt")
    (built.sources / "notes.eaf").write_text("")
    (built.sources / "words" / "hello.pose").unlink()
    built.settle()
    assert not built.plans(reporter=(repeated := Heard()))
    summary = built.summary
    shutil.rmtree(built.corpus / "cache")
    assert built.plans(reporter=(full := Heard()))
    assert (summary, repeated.lines) == (built.summary, full.lines)
    assert (len(summary.missing), len(summary.unused_subtitles), len(full.lines)) == (1, 1, 2)
