"""What a recipe is: settings, and a task that supplies data, a network and a loss."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, Self, get_origin

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from torch import Tensor, nn

from signloom.core.errors import SignloomError, UsageError
from signloom.core.progress import SILENT, Reporter
from signloom.corpus.store.database import Store
from signloom.models.export import device_of
from signloom.runtime.checkpoint import Description
from signloom.training.recipes import RECIPES

Batch = Sequence[NDArray[Any] | Tensor]


class TrainingSettings(BaseModel):
    """The settings that the loop reads. A recipe's subclass adds its own, with its defaults."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )

    usual: ClassVar[dict[str, Any]] = {}
    """Defaults that replace those of the fields, whose limits stay."""
    when_pretrained: ClassVar[dict[str, Any]] = {}
    """Defaults that replace those in turn when training starts from a model."""

    epochs: int = 25
    """How many times training passes over the examples."""
    batch_size: int = 32
    """The examples in one step, on each device."""
    optimizer: Literal["adamw", "sgd", "muon"] = "adamw"
    learning_rate: float = 1e-3
    momentum: float = 0.9
    """Used by `sgd` and `muon`."""
    weight_decay: float = 0.0
    warmup: float = 0.0
    """The share of the steps over which the rate rises."""
    decay: Literal["cosine", "step", "none"] = "cosine"
    """How the learning rate falls."""
    decay_after: tuple[int, ...] = ()
    """With `step`, the epochs after which the rate falls to a tenth."""
    clip_norm: float = 0.0
    """The largest norm that the gradient may have; 0 sets no limit."""
    max_steps: int = 0
    """Stop after so many steps; 0 runs every epoch."""
    validate_every: int = 1
    """The epochs between scorings of the validation part."""
    loaders: int | None = None
    """Threads that prepare batches ahead; by default none on the CPU, and up to 8 for a GPU."""
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    """`auto` takes CUDA if there is a GPU for it. `cuda` and `mps` fail without their GPU."""
    precision: Literal["auto", "f32", "bf16", "fp16"] = "auto"
    """`auto` is mixed precision on CUDA and f32 elsewhere."""
    threads: int = Field(0, le=1024)
    """The threads that compute; 0 leaves the choice to torch."""

    @classmethod
    def overridden(cls, overrides: Mapping[str, Any], pretrained: bool = False) -> Self:
        """The defaults with some values replaced, which may be given as typed on a command line."""
        values = {}
        for typed, value in overrides.items():
            name = typed.strip().lower().replace("-", "_")
            if name not in cls.model_fields:
                names = get_close_matches(name, cls.model_fields) or sorted(cls.model_fields)
                raise UsageError(f"There is no setting '{typed}'. Try: {', '.join(names)}")
            values[name] = _parsed(value, cls.model_fields[name].annotation)
        defaults = cls.defaults(values) | (cls.when_pretrained if pretrained else {})
        try:
            return cls(**defaults | values)._in_range()
        except ValidationError as error:
            problem = error.errors()[0]
            name = " ".join(map(str, problem["loc"][:1]))
            if problem["type"] == "missing":
                raise UsageError(f"This recipe needs --set {name}=...") from None
            raise UsageError(f"Setting {name}={problem['input']}: {problem['msg']}") from None

    @classmethod
    def defaults(cls, given: Mapping[str, Any]) -> dict[str, Any]:  # noqa: ARG003
        """The defaults in `usual`. A subclass may choose others by the values that are given."""
        return cls.usual

    @classmethod
    def implied_by(cls, start: Path) -> dict[str, Any]:  # noqa: ARG003
        """Values that follow from the model or file that training starts from."""
        return {}

    @property
    def reads_keypoints(self) -> bool:
        """False where these values make a recipe that needs keypoints do without them."""
        return True

    def shareable(self) -> dict[str, Any]:
        """The settings as the plain values that a model's description holds."""
        return self.model_dump(mode="json")

    def _in_range(self) -> Self:
        # Checked here, as a subclass that restates a default drops the field's own limits.
        for name in ("epochs", "batch_size", "validate_every", "learning_rate"):
            if getattr(self, name) <= 0:
                raise UsageError(f"Setting {name} must be above 0")
        for name, most in (("momentum", 1), ("warmup", 1), ("loaders", 256)):
            if (getattr(self, name) or 0) > most:
                raise UsageError(f"Setting {name} must be at most {most}")
        for name in TrainingSettings.model_fields:
            if isinstance(value := getattr(self, name), int | float) and value < 0:
                raise UsageError(f"Setting {name} must not be negative")
        return self


def _parsed(value: Any, annotation: Any) -> Any:
    if not isinstance(value, str):
        return value
    if get_origin(annotation) in (tuple, list):
        with suppress(ValueError):
            if isinstance(items := json.loads(value), list):
                return items
        return [item.strip() for item in value.split(",") if item.strip()]
    return value.strip()


@dataclass(frozen=True)
class TrainingJob:
    """What one run trains on and starts from, apart from the recipe's settings."""

    store: Store
    split: str | None = None
    init: Path | None = None
    """The model to start from."""
    seed: int = 0
    reporter: Reporter = SILENT
    from_nothing: bool = False
    """Whether the user asked for no pretrained weights at all, a hub's included."""

    @property
    def corpus(self) -> Path:
        """The corpus's folder, which `signloom.Corpus` opens."""
        return self.store.folder


class Epoch(NamedTuple):
    """One pass over a task's examples."""

    size: int
    """How many examples it has."""
    rate: float = 1.0
    """A factor on the learning rate."""


class Task(ABC):
    """One recipe's data, network and loss.

    A subclass sets `network`, `size` and `description` as it is made.
    """

    network: nn.Module
    size: int
    """Training examples in one epoch."""
    description: Description

    data_fingerprint = ""
    """Changes with the training data, so that a killed run resumes only on the same data."""
    compact = False
    """Whether the weights are stored in half precision."""

    @abstractmethod
    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:
        """The given examples, augmented with `rng` alone so that a run can be repeated."""

    @abstractmethod
    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        """The loss of a batch. `network` is the task's own, perhaps wrapped for several devices."""

    def validate(self) -> dict[str, float]:
        """Scores on the validation part. The highest first score selects the weights."""
        return {}

    def schedule(self, epochs: int) -> list[Epoch]:
        """The epochs of a run that is asked for so many. A task that has stages varies them."""
        return [Epoch(self.size)] * epochs

    def before_epoch(self, epoch: int) -> None:  # noqa: B027
        """Called before each epoch, so that a task can relabel its data."""

    def finish(self, folder: Path) -> None:  # noqa: B027
        """Export the selected weights, which are still on their device, and write other files."""

    @cached_property
    def memory(self) -> dict[str, NDArray[Any]]:
        """Arrays that change during training and must survive a resume."""
        return {}

    def tensor(self, array: NDArray[Any] | Tensor) -> Tensor:
        """An array on the network's device. float64, which Apple's GPUs lack, becomes float32."""
        values = torch.as_tensor(array)
        kind = torch.float32 if values.dtype == torch.float64 else values.dtype
        return values.to(kind).to(device_of(self.network))


@dataclass(frozen=True)
class Recipe:
    """A kind of model that can be trained: its settings, and what makes its task."""

    settings: type[TrainingSettings]
    task: Callable[[TrainingJob, Any], Task]
    needs_keypoints: bool = True
    starts_from_shipped: bool = False
    """Whether `--init` is the shipped encoder unless the user names another model."""


def find_recipe(name: str) -> Recipe:
    recipe: object = RECIPES.load(name)
    if not isinstance(recipe, Recipe):
        raise SignloomError(
            f"The entry point '{name}' names {RECIPES.find(name).target}, which is not a recipe."
            " Make one with signloom.torch.recognizer_recipe."
        )
    return recipe
