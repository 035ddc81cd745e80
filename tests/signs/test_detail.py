import numpy as np

from signloom.core.arrays import HANDSHAPE_SIZE
from signloom.signs.hands import Hands
from tests.recognition.corpora import real_clips, synthetic_sign


def test_a_mirrored_signer_has_the_same_detail_with_the_sides_exchanged(data):
    sign = real_clips(data)[0].keypoints
    detail = Hands.of(sign).detail
    assert detail[..., HANDSHAPE_SIZE:].any(axis=(0, 1)).all()
    np.testing.assert_allclose(Hands.of(sign.mirrored()).detail[:, ::-1], detail, atol=1e-3)


def test_keypoints_without_handshape_elbows_or_face_have_no_detail():
    hands = Hands.of(synthetic_sign("word"))
    assert hands.seen[:, 1].all()
    assert not hands.detail.any()
