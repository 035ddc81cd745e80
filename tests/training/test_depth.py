import numpy as np

from signloom.signs.detail import DETAIL_SIZE
from signloom.signs.hands import Hands
from signloom.training.depth import joint_depths
from signloom.training.splicing import Splicer

FLAT = np.random.default_rng(0).normal(0, 0.1, (21, 2)) @ (1, 1j)
FLAT -= FLAT.mean()


def leaning(angles):
    """A synthetic flat right hand that leans back by each angle, and its true depths."""
    cosines, sines = np.cos(angles)[:, None], np.sin(angles)[:, None]
    solid = np.stack([FLAT.real + 0 * sines, FLAT.imag * cosines, FLAT.imag * sines], axis=-1)
    points = np.zeros((len(angles), 2, 21), np.complex64)
    points[:, 1] = solid[..., :2] @ (1, 1j) + 0.5j
    detail = np.zeros((len(angles), 2, DETAIL_SIZE), np.float32)
    detail[:, 1, :63] = 3 * solid.reshape(-1, 63)
    return Hands(points, np.tile([False, True], (len(angles), 1)), detail), solid[..., 2]


def test_depth_comes_from_the_handshape_in_the_picture_s_unit():
    hands, depths = leaning(np.array([-0.8, 0, 0.5]))
    np.testing.assert_allclose(joint_depths(hands)[:, 1], depths, atol=1e-3)


def test_depth_of_bare_hands_is_learnt_from_enough_tracked_ones():
    teachers, _ = leaning(np.linspace(0.3, 1.2, 6000))
    hands, depths = leaning(np.array([0.5, 1.0]))
    bare = Hands(hands.points, hands.seen)
    np.testing.assert_allclose(joint_depths(bare, teachers)[:, 1], depths, atol=0.005)
    assert not joint_depths(bare, teachers[:100]).any()


def test_only_a_hand_with_depth_is_ever_turned_to_show_more_of_itself():
    hands, _ = leaning(np.full(12, 1.3))

    def tallest(clip):
        splicer = Splicer([clip], continuous=0, strength=1, teachers=None)
        steps, _ = splicer.batch(np.zeros(300, np.intp), np.random.default_rng(0))
        shapes = steps.points[steps.seen[:, 1], 1]
        planes = (shapes - shapes.mean(axis=1, keepdims=True))[..., None].view(np.float32)
        long, short = np.linalg.svd(planes, compute_uv=False).T
        return np.quantile(short / long, 0.95)

    assert tallest(hands) > 1.5 * tallest(Hands(hands.points, hands.seen))
