"""One measured training run of `benchmarks.gpu`. It takes JSON, and prints its row as JSON."""

import json
import math
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from statistics import mean
from typing import NamedTuple
from unittest.mock import patch

import torch

import signloom
from signloom.training import recipe as recipes


class TimeIsUpError(Exception):
    pass


class Step(NamedTuple):
    asked: float
    """When the loop was ready for the step's batch."""
    began: float
    ended: float


class Meter(signloom.Reporter):
    """Times the steps of a run. Tracking, validation and export lie between or around them."""

    def __init__(self, device: str, seconds: float) -> None:
        self.device, self.seconds = device, seconds
        self.steps: list[Step] = []
        self.batch_sizes: list[int] = []
        self.scores = ""
        self.busy: list[int] = []
        self._asked = self._began = 0.0
        self._sampler: subprocess.Popen[str] | None = None

    def watching(self, task: recipes.Task) -> recipes.Task:
        batch, loss, before_epoch = task.batch, task.loss, task.before_epoch

        def counted_batch(indices, rng):
            self.batch_sizes.append(len(indices))
            return batch(indices, rng)

        def timed_loss(*arguments):
            self._began = time.perf_counter()
            return loss(*arguments)

        def timed_epoch(epoch):
            before_epoch(epoch)
            self._asked = time.perf_counter()

        task.batch, task.loss, task.before_epoch = counted_batch, timed_loss, timed_epoch
        return task

    def log(self, line: str) -> None:
        self.scores = line

    @contextmanager
    def task(self, title, _total):
        try:
            yield self._advance if title == "Training" else lambda _: None
        finally:
            if self._sampler and title == "Training":
                self._sampler.terminate()
                self.busy = [int(n) for n in self._sampler.communicate()[0].split() if n.isdigit()]

    def _advance(self, steps: float) -> None:
        if not steps:
            return
        getattr(torch, self.device).synchronize()
        self.steps.append(Step(self._asked, self._began, time.perf_counter()))
        if len(self.steps) == 1 and self.device == "cuda":
            self._sampler = sample_busy_share(f"GPU-{torch.cuda.get_device_properties(0).uuid}")
        self._asked = time.perf_counter()
        if self._asked - self.steps[0].ended > self.seconds:
            raise TimeIsUpError

    def cells(self) -> list[str]:
        """The first step is left out, as the GPU's libraries are loaded during it."""
        rate = waiting = ""
        if steps := self.steps[1:]:
            seconds = sum(step.ended - step.asked for step in steps)
            rate = f"{mean(self.batch_sizes) * len(steps) / seconds:,.1f}"
            waiting = f"{sum(step.began - step.asked for step in steps) / seconds:.0%}"
        busy = f"{mean(self.busy):.0f}%" if self.busy else "not measured"
        memory = (
            f"{torch.cuda.max_memory_allocated() / 1e9:.1f} GB" if self.device == "cuda" else ""
        )
        return [f"{len(self.steps):,}", rate, waiting, busy, memory, self.scores]


def sample_busy_share(gpu: str) -> "subprocess.Popen[str] | None":
    """Start printing, five times a second, the percentage of time in which a kernel ran."""
    if not shutil.which("nvidia-smi"):
        return None
    query = "--query-gpu=utilization.gpu", "--format=csv,noheader,nounits", "--loop-ms=200"
    return subprocess.Popen(
        ["nvidia-smi", f"--id={gpu}", *query], stdout=subprocess.PIPE, text=True
    )


def measure(recipe: str, seconds: float = math.inf, **arguments) -> list[str]:
    meter, plain = Meter(arguments["settings"]["device"], seconds), recipes.find_recipe(recipe)
    watched = replace(plain, task=lambda *given: meter.watching(plain.task(*given)))
    with patch.object(recipes, "find_recipe", lambda _: watched), suppress(TimeIsUpError):
        signloom.train(recipe, reporter=meter, **arguments)
    return meter.cells()


if __name__ == "__main__":
    print(json.dumps(measure(**json.loads(sys.argv[1]))))
