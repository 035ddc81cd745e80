"""Recipes as a researcher's own package would hold them. They use only what is public."""

from torch import nn

import signloom
from signloom.torch import NetworkSettings, Recipe, Task, collate, load_encoder, recognizer_recipe


class Settings(NetworkSettings):
    epochs: int = 30
    learning_rate: float = 0.003
    threads: int = 1
    size: int = 16
    width: int = 16
    """The length of a clip's vector."""


class MeanOfSteps(nn.Module):
    def __init__(self, settings):
        super().__init__()
        self.step = nn.Sequential(nn.Flatten(2), nn.LazyLinear(32), nn.GELU())
        self.out = nn.Linear(32, settings.width)

    def forward(self, values, mask):
        return self.out((self.step(values.float()) * mask[..., None]).sum(1) / mask.sum(1)[:, None])


def jitter(steps, rng):
    steps += rng.normal(0, 0.01, steps.shape).astype(steps.dtype)
    return steps


HANDS = recognizer_recipe(MeanOfSteps, Settings, augment=jitter)
KEYPOINTS = recognizer_recipe(MeanOfSteps, Settings, load="keypoints")
FRAMES = recognizer_recipe(MeanOfSteps, Settings, load="frames")
TUNED = recognizer_recipe(lambda _: load_encoder(), Settings)


class EveryStep(MeanOfSteps):
    def forward(self, values, _mask):
        return self.step(values)


UNPOOLED = recognizer_recipe(EveryStep, Settings)


class Durations(Task):
    """A task that names no signs: it learns how long a clip is."""

    def __init__(self, job, settings):
        corpus = signloom.Corpus(job.corpus)
        self.samples = corpus.samples("clips", "train", split=job.split, normalize=True)
        self.network, self.size = nn.Linear(1, settings.width), len(self.samples)
        self.description = signloom.Description(kind="durations")

    def batch(self, indices, _rng):
        batch = collate([self.samples[index] for index in indices])
        return batch["keypoints_mask"], batch["end"] - batch["start"]

    def loss(self, network, mask, seconds):
        return (network(mask.sum(1, keepdim=True) / 25).mean(1) - seconds).square().mean()


DURATIONS = Recipe(Settings, Durations)
