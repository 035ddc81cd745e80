from itertools import combinations

import numpy as np
import pytest

from signloom.core.errors import ModelUnavailableError
from signloom.core.time import Span
from signloom.curation.signers import PERHAPS_SAME, SAME_PERSON
from signloom.runtime import cache
from signloom.vision.faces import embeddings as faces
from signloom.vision.tracker.follow import follow_people
from tests import face_weights


@pytest.fixture(scope="module", autouse=True)
def weights():
    face_weights.install()


def test_the_graph_gives_what_dlib_gives():
    y, x = np.mgrid[:150, :150]
    chip = np.stack([x + y // 2, y * 3 // 2, x * y % 256], -1).astype(np.uint8)
    from_dlib_20 = [-0.04286, 0.11345, 0.0737, -0.00862, -0.12198, -0.03845]
    np.testing.assert_allclose(faces.embed_chip(chip)[:6], from_dlib_20, atol=1e-4)


def test_one_second_gives_faces_that_tell_people_apart(data):
    def mean_face(talk):
        sampler = faces.FaceSampler()
        path = data / "how2sign" / "episodes" / f"{talk}.mp4"
        (segment,) = follow_people(path, Span(1, 2), observers=[sampler])
        found = sampler.faces()[segment.number]
        assert 2 <= len(found) <= 3
        assert all(1 <= face.time < 2 and 0 < face.box.area < 0.1 for face in found)
        return np.mean([face.vector for face in found], 0)

    pairs = combinations(map(mean_face, ("talk06", "talk07", "talk01")), 2)
    same, *different = (np.linalg.norm(one - other) for one, other in pairs)
    assert same < SAME_PERSON < PERHAPS_SAME < min(different)


def test_missing_weights_say_how_to_supply_them(tmp_path, monkeypatch):
    def offline(url):
        raise OSError("no network")

    monkeypatch.setenv(cache.CACHE_VARIABLE, str(tmp_path))
    monkeypatch.delenv(cache.MODELS_VARIABLE, raising=False)
    monkeypatch.setattr(cache, "_opened", offline)
    with pytest.raises(ModelUnavailableError, match=rf"dlib\.net.*{cache.MODELS_VARIABLE}"):
        faces.ensure_face_model()
