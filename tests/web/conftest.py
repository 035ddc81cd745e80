import shutil
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from fastapi.testclient import TestClient

from signloom.core.box import Box
from signloom.core.records import Annotation, Layer, Sentence, Signer, Track, Video
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.sentences import add_sentences
from signloom.corpus.tables.signers import ensure_signer, replace_faces
from signloom.corpus.tables.splits import save_split
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.datasets.drawn_signer import perform
from signloom.web.app import create_app
from tests.media.videos import make_video

TOKEN = "secret"
PARTS = ("train", "train", "val", "test")
FACES = (0.0, 1.0, 5.0, 1.2)
SPOTTINGS = (("cat", 0.95), ("cat", 0.85), ("dog", 0.75), ("cat", 0.55), ("bird", 0.82))
TEXTS = ("The cat sleeps.", "A dog barks at night.", "Birds sing.")


@pytest.fixture(scope="session", autouse=True)
def _own_state_folder(tmp_path_factory):
    """Servers keep their keys for tickets there."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """Synthetic: four videos with one signer each, all with ids 1 to 4. The last has no file."""
    folder = tmp_path_factory.mktemp("web")
    paths = [
        make_video(folder / "plain.mp4", 200),
        make_video(folder / "old.mpg", 200, codec="mpeg2video"),
        make_video(folder / "deep.mkv", 200, pixel_format="yuv420p10le"),
        None,
    ]
    with Store(folder / "corpus", create=True) as store:
        for number, path in enumerate(paths, 1):
            name = path.stem if path else "absent"
            add_video(store, Video(name=name, path=path, duration=8.0, width=96, height=64))
            _fill(store, number)
        save_split(store, Split(name="signers", tracks=dict(enumerate(PARTS, 1))))
    return folder / "corpus"


def _fill(store, number):
    signer = ensure_signer(store, Signer(key=f"signer-{number}"))
    add_track(store, Track(video_id=number, span=Span(0, 8), signer_id=signer))
    face = np.full(128, FACES[number - 1], np.float32)
    replace_faces(store, number, [(1.0, face, Box(0.4, 0.1, 0.6, 0.4))])
    keypoints, _ = perform([(0.5, ["one", "two"]), (0.5, ["three", "four"]), (0.5, ["five"])])
    save_keypoints(store, number, Span(0, 8), [keypoints])

    def layer(kind, name):
        return store, number, ensure_layer(store, Layer(kind=kind, name=name))

    sentences = [
        Sentence(
            text=text,
            cue_index=n,
            track_id=number,
            timings={"subtitle": Span(2 * n, 2 * n + 1.5), "aligned": Span(2 * n + 1, 2 * n + 2.5)},
            confidence=(0.9, 0.1, 0.6)[n] + number / 100,
        )
        for n, text in enumerate(TEXTS)
    ]
    add_sentences(*layer("sentence", "subtitles"), sentences)
    spottings = [
        Annotation(span=Span(n + 1, n + 1.6), label=label, score=score, track_id=number)
        for n, (label, score) in enumerate(SPOTTINGS)
    ]
    add_annotations(*layer("spotting", "dictionary"), spottings)
    label, flag = [("colour", None), ("color", None), ("color", "too long"), (None, None)][
        number - 1
    ]
    clip = Annotation(span=Span(1, 3), label=label, flag=flag, track_id=number)
    add_annotations(*layer("clip", "mined"), [clip])


@pytest.fixture
def corpus(template, tmp_path):
    return Path(shutil.copytree(template, tmp_path / "corpus"))


@dataclass
class Api:
    """Calls that must succeed, unless another status is named."""

    client: TestClient

    def get(self, path, status=200, /, **query):
        return self._json(self.client.get(f"/api{path}", params=query), status)

    def post(self, path, status=200, /, **body):
        return self._json(self.client.post(f"/api{path}", json=body), status)

    def edit(self, path, seen, status=200, /, author="a", **changes):
        return self.post(path, status, author=author, edits=[{"seen": seen, **changes}])

    def undo(self, saved):
        return self.post("/undo", author="a", decisions=saved["decisions"])

    def _json(self, response, status):
        assert response.status_code == status, response.text
        return response.json()


def open_client(corpus, **options):
    app = create_app(corpus, TOKEN, **options)
    return TestClient(app, "http://127.0.0.1:8765", headers={"Authorization": f"Bearer {TOKEN}"})


@pytest.fixture
def client(corpus):
    with open_client(corpus) as opened:
        yield opened


@pytest.fixture
def api(client):
    return Api(client)
