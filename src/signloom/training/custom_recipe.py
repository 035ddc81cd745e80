"""Making a recipe of someone else's network, which then gets our splits, loop and scores."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar, get_args

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from signloom.core.arrays import Floats
from signloom.core.errors import InputError, UsageError
from signloom.data.samples import Sample
from signloom.metrics.recognition import accuracies, ranks_of
from signloom.recognition.calibration import for_cosines, for_lookup
from signloom.runtime.checkpoint import load_checkpoint
from signloom.training.custom_network import (
    KIND,
    NetworkInput,
    NetworkRecipe,
    NetworkSettings,
    PrototypeNetwork,
    reads,
)
from signloom.training.labelled import choose
from signloom.training.recipe import Batch, Recipe, Task, TrainingJob
from signloom.training.torch_encoder import TorchEncoder

Settings = TypeVar("Settings", bound=NetworkSettings)
Augment = Callable[[NDArray[Any], np.random.Generator], NDArray[Any]]
Loss = Callable[[Tensor, Tensor], Tensor]

_NEEDS = {
    "hands": "keypoints of a signer with a raised hand",
    "keypoints": "keypoints of a signer",
    "frames": "a video on this machine",
}
_CLIPS_KEPT = 4096
"""Reading a clip's keypoints takes longer than a small network's step on them."""


def recognizer_recipe(
    network: Callable[[Settings], nn.Module],
    settings: type[Settings] = NetworkSettings,  # type: ignore[assignment]
    *,
    load: NetworkInput = "hands",
    augment: Augment | None = None,
    loss: Loss = functional.cross_entropy,
) -> Recipe:
    """Make a recipe of your own network, to name in the entry point group `signloom.recipes`.

    The network is called with a padded batch and its mask, and gives one vector for each clip.
    signloom learns a prototype for each word with it, and a clip's word is the nearest one.

    Args:
        network: Makes the torch module from the settings. It is called again to run the model.
        settings: `NetworkSettings` or a subclass, whose fields can be given with `--set`.
        load: What it reads, as in `Corpus.samples`: `hands`, normalized `keypoints`, or `frames`.
        augment: Varies one training clip's array. Take all randomness from the generator given.
        loss: The loss, from the scores (batch, words) and the targets; by default cross-entropy.

    Example:
        import signloom.torch

        RECIPE = signloom.torch.recognizer_recipe(lambda settings: signloom.torch.load_encoder())
    """
    if load not in get_args(NetworkInput):
        raise UsageError(f"A network reads hands, keypoints or frames, not {load!r}.")
    if not (isinstance(settings, type) and issubclass(settings, NetworkSettings)):
        raise UsageError("A network's settings must be NetworkSettings or a subclass of it.")
    task = partial(NetworkTask, network, load, augment, loss)
    return NetworkRecipe(settings, task, network=network, load=load)


class NetworkTask(Task):
    """Trains someone's network on a corpus's labelled signs."""

    network: PrototypeNetwork

    def __init__(
        self,
        make: Callable[[Any], nn.Module],
        load: NetworkInput,
        augment: Augment | None,
        loss: Loss,
        job: TrainingJob,
        settings: NetworkSettings,
    ) -> None:
        self.settings, self._augment, self._loss = settings, augment, loss
        self.network = PrototypeNetwork(make(settings), load, settings)
        self._steps = lru_cache(0 if load == "frames" else _CLIPS_KEPT)(self._read)
        self.data = choose(job, settings, self._is_usable, _NEEDS[load])
        self.targets = self.data.targets(self.data.train)
        self.size = len(self.targets)
        # One batch shows how long the vectors are, and gives lazy layers their sizes.
        first = self.network.batch(map(self._steps, self.data.train[:2]))
        with torch.no_grad():
            size = self.network.eval().vectors(*map(torch.from_numpy, first)).shape[1]
        self.network.add_prototypes(len(self.data.labels), size)
        self._start(job)
        self.data_fingerprint = f"{self.data.fingerprint} {self.network.own}"
        self.description = self.data.describe(KIND, reads(load, size))

    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:
        clips = [self._steps(self.data.train[index]) for index in indices]
        if self._augment:
            clips = [np.asarray(self._augment(one.copy(), rng), one.dtype) for one in clips]
        return *self.network.batch(clips), self.targets[indices]

    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        values, mask, targets = batch
        return self._loss(self.settings.scale * network(values, mask).float(), targets)

    def validate(self) -> dict[str, float]:
        if not self.data.val:
            return {}
        targets = self.data.targets(self.data.val)
        cosines = self._embed(self.data.val) @ self.network.words().T
        return accuracies(ranks_of(cosines, targets), targets)

    def finish(self, folder: Path) -> None:
        words, targets = self.network.words().T, self.data.targets(self.data.val)
        some, val = (
            self._embed(self.data.train[:: 1 + self.size // 200]),
            self._embed(self.data.val),
        )
        calibration = {
            "words": for_cosines(some @ words, self.settings.scale).fitted(val @ words, targets),
            "examples": for_lookup(val, targets),
        }
        stored = {name: asdict(one) for name, one in calibration.items()}
        self.description = replace(self.description, calibration=stored)
        self.data.write_seen(folder)

    def _start(self, job: TrainingJob) -> None:
        """Load `--init`. The model also inherits the terms and footage of any encoder inside it."""
        for part in self.network.modules():
            if isinstance(part, TorchEncoder):
                if job.from_nothing:
                    raise UsageError("This network holds a trained encoder; leave out --init none.")
                self.data.other_starts.append(part.checkpoint.folder)
        if job.init:
            start = load_checkpoint(job.init, KIND)
            self.network.load_model(start, with_words=start.description.labels == self.data.labels)

    def _is_usable(self, example: Sample) -> bool:
        if self.network.load != "frames":
            return bool(self._steps(example).any())
        return example.video.has_pixels and example.span.start < (example.video.duration or np.inf)

    def _read(self, example: Sample) -> NDArray[Any]:
        steps = self.network.read(example.track.clip(example.span))
        if self.network.load == "frames" and not len(steps):
            raise InputError(example.video.name, f"has no frame at {example.span.start:g} s")
        return steps

    def _embed(self, examples: Sequence[Sample]) -> Floats:
        return self.network.embed(map(self._steps, examples))
