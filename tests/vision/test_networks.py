import numpy as np

from signloom.runtime.inference import compile_model, core
from signloom.runtime.kernels import with_blocked_kernels
from signloom.runtime.mediapipe import MEDIAPIPE
from signloom.runtime.pruning import prune_unused_channels


def widest_layer(model):
    layers = [op for op in model.get_ops() if op.get_type_name() == "GroupConvolution"]
    return sorted(layer.output(0).shape[1] for layer in layers)[-2]


def test_the_pruned_hand_network_is_narrower_and_gives_the_same_points():
    whole, pruned = (core().read_model(MEDIAPIPE.file("hand_landmark_full.tflite")) for _ in "ab")
    prune_unused_channels(pruned)
    assert widest_layer(pruned) < 0.6 * widest_layer(whole)
    picture = np.random.default_rng(0).random((1, 224, 224, 3), np.float32)
    models = whole, with_blocked_kernels(pruned)
    expected, found = (compile_model(model, exact=True)(picture)[0] for model in models)
    assert np.abs(found - expected).max() < 0.01
