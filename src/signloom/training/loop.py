"""The one training loop."""

import hashlib
import json
import math
import os
import time
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, replace
from datetime import timedelta
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs, InitProcessGroupKwargs
from accelerate.state import AcceleratorState
from accelerate.utils import parse_flag_from_env
from safetensors.torch import save

import signloom
from signloom.core.errors import SignloomError, UsageError
from signloom.core.progress import SILENT
from signloom.runtime.checkpoint import WEIGHTS_FILE, Checkpoint, load_checkpoint
from signloom.training.curves import write_curves
from signloom.training.optimizers import learning_rate, make_optimizers
from signloom.training.output import WORK, locked_output, publishing
from signloom.training.recipe import Batch, Recipe, Task, TrainingJob, TrainingSettings
from signloom.training.state import RunState, snapshot

SAVE_EVERY = 20.0
"""Seconds of work that a kill can cost, unless saving itself is slow."""
_LONGEST_WAIT = timedelta(days=20)
"""The other processes wait while the first tracks a corpus or scores the finished model."""


def train(
    name: str, recipe: Recipe, settings: TrainingSettings, job: TrainingJob, out: Path
) -> Checkpoint:
    """Run a recipe, going on from where the same run was killed, and write its model to `out`."""
    accelerator = _accelerator(settings)
    if settings.threads:
        torch.set_num_threads(settings.threads)
    if not accelerator.is_main_process:
        job = replace(job, reporter=SILENT)
    with locked_output(out) if accelerator.is_main_process else nullcontext():
        torch.manual_seed(job.seed)
        task = recipe.task(job, settings)
        task.description = replace(
            task.description,
            recipe=name,
            settings=settings.shareable(),
            training={"seed": job.seed, "init": _start(job.init), "signloom": signloom.__version__},
        )
        run = _Run(task, settings, job, accelerator, out)
        run.fit()
        if accelerator.is_main_process:
            run.publish()
    accelerator.wait_for_everyone()
    return load_checkpoint(out)


@contextmanager
def main_process_first(settings: TrainingSettings) -> Iterator[bool]:
    """With several devices, lets one process prepare the corpus while the others wait."""
    accelerator = _accelerator(settings)
    with accelerator.main_process_first():
        yield accelerator.is_main_process


def _accelerator(settings: TrainingSettings) -> Accelerator:
    device = _device(settings)
    precision = {"f32": "no"}.get(settings.precision, settings.precision)
    if precision == "auto":
        precision = "no"
        if device == "cuda":
            precision = "bf16" if torch.cuda.is_bf16_supported(False) else "fp16"
    # Accelerate keeps its first choice for the life of a process, which may train again.
    AcceleratorState._reset_state(reset_partial_state=True)
    handlers = [
        DistributedDataParallelKwargs(find_unused_parameters=True),
        InitProcessGroupKwargs(timeout=_LONGEST_WAIT),
    ]
    return Accelerator(cpu=device == "cpu", mixed_precision=precision, kwargs_handlers=handlers)


def _device(settings: TrainingSettings) -> str:
    # `accelerate launch --cpu` overrules whatever Accelerate is told here.
    is_launched_on_cpu = parse_flag_from_env("ACCELERATE_USE_CPU")
    if settings.device == "auto":
        return "cuda" if torch.cuda.is_available() and not is_launched_on_cpu else "cpu"
    if is_launched_on_cpu and settings.device != "cpu":
        raise UsageError(f"Setting device={settings.device}: accelerate is set to use the CPU")
    if not getattr(torch, settings.device).is_available():
        raise SignloomError(
            f"Setting device={settings.device}: torch {torch.__version__} finds no such GPU here."
            " Install a torch that supports yours, or train with --set device=cpu"
        )
    return settings.device


def _start(init: Path | None) -> str | None:
    if init is None or not init.is_dir():
        return init.name if init else None
    return f"{init.resolve().name} {load_checkpoint(init).identity}"


class _Run:
    def __init__(
        self,
        task: Task,
        settings: TrainingSettings,
        job: TrainingJob,
        accelerator: Accelerator,
        out: Path,
    ) -> None:
        if task.size == 0:
            raise SignloomError("There is nothing to train on.")
        self.task, self.settings, self.job, self.out = task, settings, job, out
        self.accelerator = accelerator
        task.network.to(accelerator.device)
        self.optimizers = make_optimizers(task.network, settings)
        self.epochs = task.schedule(settings.epochs)
        per_step = settings.batch_size * accelerator.num_processes
        self.first_steps = [0, *accumulate(math.ceil(e.size / per_step) for e in self.epochs)]
        steps = self.first_steps[-1] if self.optimizers else 0
        self.steps = min(steps, settings.max_steps or steps)
        self.state_path = out / WORK / f"{self._fingerprint()}.safetensors"
        self.state = RunState()
        if self.state_path.exists():
            self.state = RunState.restore(self.state_path, task, self.optimizers)
            job.reporter.note(f"Going on from step {self.state.step} of {self.steps}.")
        # Accelerate's optimisers each update the scale, which is wrong when there are two.
        self.scaler = accelerator.scaler or torch.amp.GradScaler("cpu", enabled=False)
        if self.state.scaler:
            self.scaler.load_state_dict(self.state.scaler)
        self.network = accelerator.prepare(task.network) if self.optimizers else task.network
        self.cpu_origin = time.process_time() - self.state.cpu_seconds
        self.next_save = time.monotonic() + SAVE_EVERY

    def fit(self) -> None:
        with self.job.reporter.task("Training", self.steps) as advance:
            advance(self.state.step)
            while self.state.step < self.steps:
                self._epoch(self._epoch_of(self.state.step), advance)

    def publish(self) -> None:
        task, state = self.task, self.state
        task.network = self.accelerator.unwrap_model(self.network, keep_fp32_wrapper=False)
        task.network.eval()
        weights = state.best or snapshot(task.network.state_dict())
        if task.compact:
            weights = {n: w.half() if w.is_floating_point() else w for n, w in weights.items()}
        task.network.load_state_dict(weights)
        spent = {"steps": state.step, "cpu_seconds": round(time.process_time() - self.cpu_origin)}
        training = task.description.training | spent
        task.description = replace(task.description, scores=state.scores, training=training)
        with publishing(self.out) as draft, torch.no_grad():
            task.finish(draft)
            (draft / WEIGHTS_FILE).write_bytes(save(weights))
            write_curves(state.history, draft)
            task.description.write(draft)
        self.state_path.unlink(missing_ok=True)

    def _fingerprint(self) -> str:
        described = asdict(self.task.description)
        for name in ("threads", "loaders"):
            described["settings"].pop(name)
        run = [described, self.task.data_fingerprint, self.task.size, self.first_steps[1]]
        return hashlib.sha256(json.dumps(run, sort_keys=True).encode()).hexdigest()[:16]

    def _epoch_of(self, step: int) -> int:
        return bisect_right(self.first_steps, step) - 1

    def _epoch(self, epoch: int, advance: Callable[[float], None]) -> None:
        stop = min(self.first_steps[epoch + 1], self.steps)
        if self.state.step == self.first_steps[epoch]:
            self.task.network.eval()
            self.task.before_epoch(epoch)
        self.network.train()
        for batch in self._batches(epoch, range(self.state.step, stop)):
            self._step(batch, epoch)
            advance(1)
            if self.state.step == stop:
                self._end_epoch(epoch + 1)
            if time.monotonic() >= self.next_save and self.accelerator.is_main_process:
                self._save()

    def _batches(self, epoch: int, steps: range) -> Iterator[Batch]:
        seed, rank = self.job.seed, self.accelerator.process_index
        first = self.first_steps[epoch]
        count = self.first_steps[epoch + 1] - first
        order = np.random.default_rng([seed, epoch]).permutation(self.epochs[epoch].size)
        # Batches of nearly equal size, so that none is too small for batch normalisation.
        parts = count * self.accelerator.num_processes
        shares = np.array_split(np.resize(order, max(len(order), parts)), parts)

        def make(step: int) -> Batch:
            indices = shares[step - first + rank * count]
            return self.task.batch(indices, np.random.default_rng([seed, epoch, step, rank, 1]))

        if (loaders := self.settings.loaders) is None:
            # A GPU would otherwise stand idle while each batch is made.
            loaders = 0 if self.accelerator.device.type == "cpu" else min(os.cpu_count() or 1, 8)
        if not loaders:
            yield from map(make, steps)
            return
        with ThreadPoolExecutor(loaders) as pool:
            ahead: deque[Future[Batch]] = deque()
            for step in steps:
                ahead.append(pool.submit(make, step))
                if len(ahead) > loaders:
                    yield ahead.popleft().result()
            while ahead:
                yield ahead.popleft().result()

    def _step(self, batch: Batch, epoch: int) -> None:
        accelerator, state = self.accelerator, self.state
        seeds = np.random.SeedSequence([self.job.seed, state.step, accelerator.process_index])
        torch.manual_seed(int(seeds.generate_state(1)[0]))
        tensors = list(map(self.task.tensor, batch))
        with accelerator.autocast():
            loss = self.task.loss(self.network, *tensors)
        if not math.isfinite(value := loss.item()):
            raise SignloomError(
                f"Training diverged at step {state.step + 1}. Try a lower rate, such as "
                f"--set learning_rate={self.settings.learning_rate / 10:g}"
            )
        accelerator.backward(loss)
        for optimizer in self.optimizers:
            self.scaler.unscale_(optimizer)
        if self.settings.clip_norm:
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), self.settings.clip_norm)
        rate = self.epochs[epoch].rate * learning_rate(self.settings, state.step, self.steps, epoch)
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = rate
            self.scaler.step(optimizer)
            optimizer.zero_grad()
        self.scaler.update()
        state.losses.append(value)
        state.step += 1

    def _end_epoch(self, epoch: int) -> None:
        state, scores = self.state, {}
        is_due = epoch % self.settings.validate_every == 0 or state.step == self.steps
        if is_due:
            self.task.network.eval()
            with torch.no_grad():
                scores = {name: float(value) for name, value in self.task.validate().items()}
        if scores and next(iter(scores.values())) >= next(iter(state.scores.values()), -math.inf):
            state.scores = scores | {"epoch": epoch}
            state.best = snapshot(self.task.network.state_dict())
        row = {"loss": float(np.mean(state.losses))} | {f"val {n}": v for n, v in scores.items()}
        state.history.append({"epoch": epoch} | row)
        state.losses.clear()
        if is_due:
            values = ", ".join(f"{name} {value:.3g}" for name, value in row.items())
            epochs = self._epoch_of(self.steps - 1) + 1
            self.job.reporter.log(f"Epoch {epoch} of {epochs}: {values}")

    def _save(self) -> None:
        began = time.monotonic()
        self.state.cpu_seconds = time.process_time() - self.cpu_origin
        self.state.scaler = self.scaler.state_dict()
        self.state.save(self.state_path, self.task, self.optimizers)
        self.next_save = time.monotonic() + max(SAVE_EVERY, 50 * (time.monotonic() - began))
