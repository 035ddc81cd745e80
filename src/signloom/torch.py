"""What you need to use signloom's data, encoder and training loop with your own PyTorch models."""

from signloom.core.errors import require_extra

require_extra("train", "torch")

from signloom.training.collating import SampleBatch, collate  # noqa: E402
from signloom.training.custom_network import NetworkSettings  # noqa: E402
from signloom.training.custom_recipe import recognizer_recipe  # noqa: E402
from signloom.training.recipe import Recipe, Task, TrainingJob, TrainingSettings  # noqa: E402
from signloom.training.torch_encoder import TorchEncoder, load_encoder  # noqa: E402

__all__ = [
    "NetworkSettings",
    "Recipe",
    "SampleBatch",
    "Task",
    "TorchEncoder",
    "TrainingJob",
    "TrainingSettings",
    "collate",
    "load_encoder",
    "recognizer_recipe",
]
