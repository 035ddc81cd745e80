import shutil
from dataclasses import replace

import numpy as np
import pytest
from lxml import etree
from scipy.spatial.transform import Rotation

import signloom
from signloom.core.skeleton import FACE, RIGHT_HAND, SIGNING
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide
from signloom.corpus.queries.glossing import signs_marked_by_people
from signloom.corpus.store.database import Store
from signloom.datasets.drawn_signer import perform
from signloom.formats.eaf import read_eaf
from signloom.formats.pose import write_pose
from signloom.measures.face import _POINTS, _SHAPE, measure_face
from signloom.measures.non_manuals import find_non_manuals
from signloom.review.poses import track_face
from signloom.tracking.files import keypoints_of

BROWS = SIGNING.indices(FACE, "105", "334", "107", "336")
TIME = np.arange(250) / 25


def during(start, end):
    return (start <= TIME) & (end > TIME)


def turned(mesh, degrees):
    """(frames, points, 2): a mesh, or one for each frame, turned about the picture's axes."""
    return (mesh @ Rotation.from_euler("xyz", degrees, degrees=True).as_matrix().swapaxes(1, 2))[
        ..., :2
    ]


def talking():
    """A synthetic signer who raises the brows at 1 s, shakes the head at 3 s and nods at 6 s."""
    keypoints = perform([(0.5, ["book"] * 20)])[0].frames(0, len(TIME))
    mesh = np.zeros((len(TIME), len(SIGNING), 3))
    mesh[:, _POINTS] = _SHAPE[:, :3]
    mesh[:, BROWS, 1] -= 0.06 * during(1, 2)[:, None]
    swing = np.sin(2 * np.pi * 2 * TIME)
    # Looking aside at 8 s is no head shake.
    turn = 8 * swing * during(3, 4) + np.interp(TIME, (8, 8.4, 9.2, 9.6), (0, -20, -20, 0))
    degrees = np.column_stack([6 * swing * during(6, 7), turn, 0 * TIME])
    keypoints.points[:, _POINTS] = (240, 20) + 30 * turned(mesh, degrees)[:, _POINTS]
    keypoints.confidence[:, _POINTS] = 1
    return keypoints


def measure(keypoints):
    return measure_face(keypoints.during, keypoints.span)


def test_each_non_manual_is_proposed_once_at_its_time():
    face = measure(talking())
    for (found,), true in zip(find_non_manuals(face), [(1, 2), (3, 4), (6, 7)], strict=True):
        assert found.iou(Span(*true)) > 0.8
    assert face.values[37] == pytest.approx([0.06, 0, 0, 0, 0, 0], abs=0.002)
    assert face.values[220] == pytest.approx([0, 0, 0, 20, 0, 0], abs=0.01)


def test_a_real_faces_brows_do_not_follow_its_pitch(data):
    real = keypoints_of(data / "asl-words" / "want.mkv", workers=1)
    frames = np.resize(np.arange(10), 90)
    mesh = np.dstack([real.points, real.depth * real.width])[frames]
    degrees = np.repeat([[-20, 0, 0], [0, 0, 0], [20, 0, 0]], 30, axis=0)
    face = SIGNING.components[FACE]
    centred = mesh - mesh[:, face].mean(axis=1, keepdims=True)
    seen = np.zeros(mesh.shape[:2], np.float32)
    seen[:, face] = 1
    moved = replace(
        real, points=turned(centred, degrees), confidence=seen, depth=None, handshape=None
    )
    thirds = np.nanmedian(measure(moved).values.reshape(3, 30, -1), axis=1)
    assert np.abs(thirds[:, 0]).max() < 0.04 / 5
    assert thirds[:, 4] == pytest.approx([20, 0, -20], abs=3)


def test_a_face_that_is_unseen_or_covered_has_no_values():
    bare = measure(perform([(0.5, ["book"])])[0])
    assert np.isnan(bare.values).all() and find_non_manuals(bare) == ([], [], [])
    keypoints = talking()
    keypoints.points[10:20, SIGNING.components[RIGHT_HAND]] = (240, 25)
    assert np.isnan(measure(keypoints).values[:30, 0]).nonzero()[0].tolist() == [*range(10, 20)]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("face")
    write_pose(folder / "talk.pose", [talking()])
    signloom.build([folder / "talk.pose"], folder / "corpus", workers=1)
    return folder / "corpus"


@pytest.fixture
def corpus(built, tmp_path):
    return signloom.Corpus(shutil.copytree(built, tmp_path / "corpus"))


def test_elan_gets_tiers_and_linked_time_series(corpus, tmp_path):
    signloom.export("elan", corpus.folder, out := tmp_path / "out", workers=1)
    tiers = {tier.name: len(tier.entries) for tier in read_eaf(out / "talk.eaf").tiers}
    assert tiers.items() >= {"face: raised brows": 1, "face: head shake": 1, "face: nod": 1}.items()
    table, settings = out / "talk.face.csv", out / "talk_tsconf.xml"
    links = etree.parse(out / "talk.eaf").xpath("//LINKED_FILE_DESCRIPTOR/@LINK_URL")
    assert links == [table.as_uri(), settings.as_uri()]
    described = etree.parse(settings)
    assert described.xpath("/timeseries/tracksource/@source-url") == links[:1]
    samples, face = np.loadtxt(table, delimiter=","), corpus.face(corpus.tracks()[0].id)
    assert samples[:, 0] == pytest.approx(TIME) == face.pop("time")
    for name, values in face.items():
        (column,) = described.xpath(f"//track[@name='{name}']/sample-position/pos/@col")
        assert samples[:, int(column)] == pytest.approx(values, abs=1e-4)
    settings.write_text("as ELAN saved it")
    signloom.export("elan", corpus.folder, out, workers=1)
    assert settings.read_text() == "as ELAN saved it"


def test_footage_marked_inappropriate_leaves_the_time_series(corpus, tmp_path):
    raised = min(corpus.records("boundaries"), key=lambda record: record.span)
    with Store(corpus.folder) as store:
        decide(store, "anna", "annotation", raised.id, verdict="inappropriate")
    signloom.export("elan", corpus.folder, tmp_path / "out", workers=1)
    samples = np.loadtxt(tmp_path / "out/talk.face.csv", delimiter=",")
    assert (np.isnan(samples[:, 1:]).all(axis=1) == during(*np.subtract(raised.span, 0.01))).all()


def test_a_note_on_a_non_manual_is_no_gloss(corpus, tmp_path):
    signloom.export("elan", corpus.folder, out := tmp_path / "out", workers=1)
    tree = etree.parse(out / "talk.eaf")
    tree.xpath("TIER[@TIER_ID='face: raised brows']//ANNOTATION_VALUE")[0].text = "question"
    tree.write(out / "talk.eaf")
    signloom.import_dataset("elan", out, corpus.folder, author="anna")
    (noted,) = (record for record in corpus.records("boundaries") if record.label)
    with Store(corpus.folder) as store:
        decide(store, "anna", "annotation", noted.id, verdict="correct")
        assert signs_marked_by_people(store) == []
    assert noted.label == "question"
    assert not any(sign.label for sign in (*corpus.records("clips"), *corpus.measures()))


def test_the_timeline_gets_a_span_against_the_whole_tracks_neutral_face(corpus):
    with Store(corpus.folder) as store:
        found = track_face(store, corpus.tracks()[0].id, Span(1.2, 1.8))
    assert found.curves["brow_height"] == pytest.approx([60] * 15, abs=2)
