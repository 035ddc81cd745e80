"""No byte of a corpus or of any export tells of someone who was removed. All footage is drawn."""

import shutil
from dataclasses import replace

import av
import cv2
import numpy as np
import pyarrow.parquet as pq
import pytest

from signloom.api.build import build
from signloom.api.corpus import Corpus
from signloom.api.exporting import export
from signloom.api.importing import import_dataset
from signloom.api.remove import remove
from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.decisions.log import decide, undo
from signloom.corpus.store.database import Store
from signloom.corpus.store.export_lock import exporting
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.drawn_signer import WIDTH, draw, perform
from signloom.exports.registry import EXPORTS
from signloom.formats.pose import write_people, write_pose
from signloom.formats.subtitles import write_vtt
from signloom.media.decode import read_frames
from signloom.review.history import UndoOrRedo, redo_action, undo_action
from signloom.review.marks import NewClip, add_clip
from signloom.review.signers import Renaming, rename_signer
from signloom.workers.pool import Workers
from tests.datasets.making import write_eaf
from tests.drawn import swaying_take
from tests.media.videos import make_video

HERS = ("zelda", "quuxley", "zebra", "secret", "giraffe", "acacia")
"""Her name, words and address. None may outlast her removal."""
TAG = "Kitchen of 99 Birch Lane"
RED = (255, 0, 0)


class Notes(Reporter):
    def __init__(self):
        self.text = ""

    def note(self, message):
        self.text += message + "\n"


@pytest.fixture(scope="module", autouse=True)
def in_this_process():
    with pytest.MonkeyPatch.context() as patch:
        for module in (
            "api.build",
            "api.remove",
            "api.exporting",
            "api.importing",
            "datasets.importer",
        ):
            patch.setattr(f"signloom.{module}.Workers", lambda *_: Workers.in_this_process())
        # Searching drawn pictures for bystanders would take most of the time.
        patch.setattr("signloom.vision.blur.face_trails.FaceTrails.see", lambda *_: None)
        yield


def encode(path, pictures, title=TAG, crf=20):
    def name_it(stream):
        stream.container.metadata["title"] = title

    path.parent.mkdir(parents=True, exist_ok=True)
    size = pictures[0].shape[1::-1]
    options = {"crf": str(crf), "preset": "ultrafast"}
    shown = lambda number, *_: np.ascontiguousarray(pictures[number])  # noqa: E731
    return make_video(path, len(pictures), size=size, draw=shown, prepare=name_it, options=options)


def film(path, *people, title=TAG, red=(0, 0)):
    """People side by side, each with phrases to sign. Keypoints beside it stand in for tracking."""
    performances = [perform([(pause, text.split()) for pause, text in one]) for one in people]
    length = min(len(keypoints) for keypoints, _ in performances)
    figures = [keypoints.frames(0, length) for keypoints, _ in performances]
    pictures = [
        cv2.resize(np.hstack(row), None, fx=0.2, fy=0.2, interpolation=cv2.INTER_AREA)
        for row in zip(*(draw(figure, (40, 90, 160)) for figure in figures), strict=True)
    ]
    for picture in pictures[slice(*red)]:
        picture[:] = RED
    encode(path, pictures, title)
    placed = [
        [replace(one, points=one.points + np.float32([n * WIDTH, 0]), width=len(people) * WIDTH)]
        for n, one in enumerate(figures)
    ]
    write_people(path.with_suffix(".keypoints.pose"), placed)
    return [spans for _, spans in performances]


def pictures_of(path):
    return [frame.rgb() for frame in read_frames(path)]


def title_of(path):
    with av.open(str(path)) as source:
        return source.metadata["title"]


def remux(path):
    other = path.with_name("remuxed.mkv")
    with av.open(str(path)) as source, av.open(str(other), "w") as copy:
        copy.metadata.update(source.metadata)
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet in (one for one in source.demux(video=0) if one.dts is not None):
            packet.stream = stream
            copy.mux(packet)
    other.replace(path)


def reencode(path, target=None, skip=0):
    """The keypoints and subtitles go along."""
    encode(target or path, pictures_of(path)[skip:], title_of(path), crf=30)
    for ending in (".keypoints.pose", ".vtt") if target else ():
        shutil.copy(path.with_suffix(ending), target.with_suffix(ending))


def contents(folder):
    """Each file's name and bytes in lower case, with what Parquet compresses laid open."""
    for path in folder.rglob("*"):
        data = path.read_bytes() if path.is_file() else b""
        if path.suffix == ".parquet":
            data += str(pq.read_table(path).to_pylist()).encode()
        yield path, (str(path.relative_to(folder)).encode() + data).lower()


def found(folder, words):
    wanted = {word: word.lower().encode() for word in words}
    return {
        (p.name, word) for p, data in contents(folder) for word in words if wanted[word] in data
    }


def export_all(corpus, out, **options):
    for format in EXPORTS.registered:
        result = export(format, corpus, out / format, blur=False, crop=False, **options)
        assert result.files, format


class Scene:
    """Zelda alone, Zelda talking with Bo, Bo alone, and an imported ELAN session of the two."""

    def __init__(self, root):
        self.root, self.corpus, self.out = root, root / "corpus", root / "out"
        self.solo, self.dialogue = root / "Zelda Quuxley/zelda.mp4", root / "in/dialogue.mp4"
        self.session = root / "session/session.eaf"
        hers = "Zelda at home, 12 Acacia Avenue"
        [[span]] = film(self.solo, [(0.5, "zebras hold secrets")], title=hers)
        write_vtt(self.solo.with_suffix(".vtt"), [Cue(*span, "Zebras hold secrets.")])
        [first, third], [second, _] = film(
            self.dialogue,
            [(0.3, "giraffes are tall too"), (3.6, "keep my secret now")],
            [(3.6, "rain falls all day"), (4.0, "unseen")],
            title=hers,
        )
        self.cues = [
            Cue(*first, "ZELDA: Giraffes are tall too."),
            Cue(first.end, second.start, "[Zelda laughs]"),
            Cue(*second, "[to Zelda] Rain falls all day."),
            Cue(*third, "Keep my secret now."),
        ]
        write_vtt(self.dialogue.with_suffix(".vtt"), self.cues)
        glosses = {
            ("Gloss Zelda", "Zelda"): [(800, 1400, "GIRAFFE"), (1500, 2000, "SECRET")],
            ("Gloss Bo", "Bo"): [(4000, 4600, "RAIN")],
            "Gloss": [(800, 1400, "ZEBRA"), (4000, 4600, "DAY")],
            ("Mouth Zelda", "Zelda"): [(800, 1400, "giraffe")],
        }
        write_eaf(self.dialogue.with_suffix(".eaf"), glosses, [("dialogue.mp4", 0)])
        film(root / "in/snow.mp4", [(0.5, "snow melts fast")], red=(50, 60))
        write_vtt(root / "in/snow.vtt", [Cue(0.5, 2.9, "Snow melts fast.")])
        encode(root / "session/talk.mp4", pictures_of(self.dialogue)[:30])
        tiers = {
            ("Gloss Quuxley", "Quuxley"): [(0, 400, "ZEBRA")],
            ("Gloss Bo", "Bo"): [(600, 1000, "HOUSE")],
        }
        write_eaf(self.session, tiers)
        self.update()
        self.name_people()

    def update(self):
        notes = Notes()
        sources = [self.solo, self.solo.parent, self.dialogue.parent]
        places = {"Quuxley": "left", "Bo": "right"}
        build(sources, self.corpus, reporter=notes)
        import_dataset("elan", self.session, self.corpus, participants=places, reporter=notes)
        return notes.text

    def name_people(self):
        with Store(self.corpus) as store:
            names = {video.id: video.name for video in list_videos(store)}
            for track in list_tracks(store):
                name = names[track.video_id]
                is_her = name == "zelda" or (name != "snow" and track.box.x1 < 0.6)
                if name == "snow":
                    undo(store, "a", decide(store, "a", "track", track.id, signer="Quuxley"))
                    _, marked = add_gloss(
                        store, "a", track.video_id, track.id, Span(2, 2.4), "RUDE"
                    )
                    decide(store, "a", "annotation", marked, verdict="inappropriate")
                decide(store, "a", "track", track.id, signer="Quuxley" if is_her else "Bo")
                gloss = "SECRET" if is_her else "RAIN"
                place = {"video_id": track.video_id, "track_id": track.id, "span": (0.5, 1.0)}
                add_clip(store, NewClip(author="a", id=f"r{track.id}", label=gloss, **place))
                undo_action(store, UndoOrRedo(author="a"))
                redo_action(store, UndoOrRedo(author="a"))
            her = next(signer for signer in list_signers(store) if signer.key == "Quuxley")
            naming = {"seen": {"id": her.id, "name": None}, "name": "Zelda Quuxley"}
            rename_signer(store, Renaming(author="a", id="named", edits=[naming]))

    def check(self, **options):
        assert found(self.corpus, HERS) == set()
        assert {"RAIN", "DAY"} <= {one.label for one in Corpus(self.corpus).records("clips")}
        export_all(self.corpus, self.out, **options)
        assert found(self.out, HERS) == set()
        assert {one.text for one in Corpus(self.corpus).records("sentences")} == {
            "Rain falls all day.",
            "Snow melts fast.",
        }


def test_a_takedown_is_complete_and_lasts(tmp_path):
    scene = Scene(tmp_path)
    assert {word for _, word in found(scene.corpus, HERS)} == set(HERS)
    export_all(scene.corpus, scene.out)
    export("srt", scene.corpus, scene.out / "clips")
    assert {word for _, word in found(scene.out, HERS)} == set(HERS) - {"acacia"}
    assert found(scene.out, [TAG]) == set()
    assert {name.rpartition(".")[2] for name, _ in found(scene.out, [f"{tmp_path}/"])} == {"eaf"}
    videos = list(scene.out.rglob("*.mp4"))
    assert any(path.name == "snow.mp4" for path in videos)
    colours = np.array([p.mean((0, 1)) for path in videos for p in pictures_of(path)])
    assert np.abs(colours - RED).sum(1).min() > 150

    remove(scene.corpus, signer="Zelda Quuxley")
    scene.corpus = scene.corpus.rename(tmp_path / "moved")
    scene.check(split="none")
    assert (scene.out / "clips/snow.srt").exists()

    for video in (scene.solo, scene.dialogue, scene.session.with_name("talk.mp4")):
        remux(video)
    assert f"{scene.solo} is left out" in scene.update()
    scene.check()

    reencode(scene.solo, scene.dialogue.with_name("copy.mp4"))
    reencode(scene.dialogue, scene.dialogue.with_name("second.mp4"))
    reencode(scene.solo, skip=10)
    reencode(scene.dialogue)
    retyped = [Cue(c.start + 0.3, c.end + 0.3, c.text.replace("now", "then")) for c in scene.cues]
    write_vtt(scene.dialogue.with_suffix(".vtt"), retyped)
    scene.update()
    scene.check()
    with Store(scene.corpus) as store:
        names = {video.id: video.name for video in list_videos(store)}
        shown = [(names[track.video_id], track.box.x1 > 0.6) for track in list_tracks(store)]
    assert sorted(shown) == [(name, True) for name in ("dialogue", "second", "snow", "talk")]


@pytest.fixture
def removed(tmp_path):
    """The path of a video that was removed from the corpus beside it."""
    for name, words in (("first", "zebras hold secrets"), ("other", "snow melts")):
        film(tmp_path / f"in/{name}.mp4", [(0.5, words)])
    build(tmp_path / "in", tmp_path / "corpus")
    remove(tmp_path / "corpus", video="first")
    return tmp_path / "in/first.mp4"


def rebuilt(tmp_path):
    notes = Notes()
    return build([], tmp_path / "corpus", reporter=notes).counts["videos"], notes.text


def test_another_video_may_take_a_removed_ones_name(removed, tmp_path):
    film(removed, [(0.5, "rain falls all day long")])
    count, notes = rebuilt(tmp_path)
    assert (count, "shows something else" in notes) == (2, True)


def test_a_file_that_may_be_a_copy_is_named_until_it_is_renamed(removed, tmp_path):
    film(removed, [(0.5, "rain falls today")])
    for _ in range(2):
        count, notes = rebuilt(tmp_path)
        assert (count, f"{removed} lies where a removed video lay" in notes) == (1, True)
    for path in removed.parent.glob("first.*"):
        path.rename(path.with_name(path.name.replace("first", "rain")))
    assert rebuilt(tmp_path)[0] == 2


def test_an_import_does_not_bring_a_copy_back(removed, tmp_path):
    encode(tmp_path / "clips/word.mp4", pictures_of(removed), crf=30)
    counts = import_dataset("clips", tmp_path / "clips", tmp_path / "corpus")
    assert (counts.videos, counts.removed) == (0, 1)


def test_copies_in_the_corpus_go_too_and_a_longer_video_is_named(tmp_path):
    words = ["zebras", "hold", "their", "secrets", "very", "well", "indeed"]
    longer = swaying_take(words, seed=1)
    first = longer.frames(0, 80)
    takes = {"first": first, "smaller": replace(first, points=first.points * 0.9), "longer": longer}
    for name, take in (takes | {"again": swaying_take(words, seed=2)}).items():
        write_pose(tmp_path / f"in/{name}.pose", [take])
    takedown = remove(build(tmp_path / "in", tmp_path / "corpus").corpus, video="first")
    assert (takedown.videos, takedown.also_in) == (["first", "smaller"], ["longer"])


def test_a_removal_is_refused_during_an_export(removed, tmp_path):
    with Store(tmp_path / "corpus") as store, exporting(store):
        with pytest.raises(InputError, match="is being exported"):
            remove(store.folder, video="other")
        assert len(list_videos(store)) == 1
