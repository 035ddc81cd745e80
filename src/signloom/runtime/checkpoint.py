"""A trained model on disk: a description, weights for training on, and networks for running.

model.json            what it is, what it reads, what it was trained on, under which licence,
                      and the checksums of the other files
weights.safetensors   every weight, for `--init`
<name>.xml, .bin      networks exported for OpenVINO, so that running them needs no torch
"""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, get_origin

from numpy.typing import NDArray

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike, hash_of, read_limited

FORMAT = "signloom-model-1"
DESCRIPTION_FILE = "model.json"
WEIGHTS_FILE = "weights.safetensors"
DESCRIPTION_LIMIT = 64 * MEGABYTE
_CHECKED_SUFFIXES = (".safetensors", ".xml", ".bin", ".onnx")

Network = Callable[..., list[NDArray[Any]]]


@dataclass(frozen=True)
class Description:
    """The contents of `model.json`: what a model is, what it reads and what it was trained on."""

    kind: str
    """Which code can run and evaluate the model."""
    recipe: str = ""
    labels: tuple[str, ...] = ()
    input: dict[str, Any] = field(default_factory=dict)
    """What the network reads, and how that is prepared."""
    extractor: str = ""
    """The tracker, with its version, whose keypoints it was trained on."""
    data: dict[str, Any] = field(default_factory=dict)
    licence: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    scores: dict[str, Any] = field(default_factory=dict)
    """Its scores on the validation part."""
    training: dict[str, Any] = field(default_factory=dict)
    """The seed, the starting model, and the steps and time taken."""
    calibration: dict[str, Any] = field(default_factory=dict)
    sign_language: str = ""
    checksums: dict[str, Any] = field(default_factory=dict)
    """The SHA-256 of each file by its name. Models of the first release have none."""

    def write(self, folder: PathLike) -> None:
        """Write `model.json`. Do so last, as it records the checksums of the files beside it."""
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        files = sorted(path for path in folder.iterdir() if path.suffix in _CHECKED_SUFFIXES)
        described = replace(self, checksums={path.name: hash_of(path) for path in files})
        text = json.dumps({"format": FORMAT, **asdict(described)}, indent=1, allow_nan=False)
        (folder / DESCRIPTION_FILE).write_text(text + "\n", encoding="utf-8")


@dataclass(frozen=True)
class Checkpoint:
    """A trained model: its folder, and the description of what it is."""

    folder: Path
    description: Description
    _hashes: dict[str, str] = field(default_factory=dict, init=False, compare=False, repr=False)

    @cached_property
    def identity(self) -> str:
        """A short hash of the weights, which changes whenever they do."""
        return self._checked_hash(WEIGHTS_FILE)[:16]

    def file(self, name: str) -> Path:
        """The path of one of the model's files. A missing or damaged one is refused."""
        self._checked_hash(name)
        return self.folder / name

    def _checked_hash(self, name: str) -> str:
        path = self.folder / name
        if name not in self._hashes:
            if not path.is_file():
                raise InputError(self.folder, f"is an incomplete model: it has no {name}")
            found = hash_of(path)
            if found != self.description.checksums.get(name, found):
                cause = f"is damaged: it does not have the checksum in {DESCRIPTION_FILE}"
                raise InputError(path, f"{cause}; restore it from a copy, or train again")
            self._hashes[name] = found
        return self._hashes[name]

    def arrays(self, name: str) -> dict[str, NDArray[Any]]:
        """The arrays in one of its safetensors files."""
        from safetensors import SafetensorError
        from safetensors.numpy import load_file

        try:
            return load_file(self.file(name))
        except (SafetensorError, TypeError) as error:
            raise InputError(self.folder / name, f"is damaged: {error}") from error

    def network(
        self, name: str = "network", *, exact: bool = True, cached: bool = False
    ) -> Network:
        """An exported network, as a function of arrays. Unless `exact`, it may run in bf16.

        With `cached`, a compiled copy stays in the user's cache, and starts sooner next time.
        """
        from signloom.runtime.inference import compile_cached, compile_model, core

        weights, path = self.file(f"{name}.bin"), self.file(f"{name}.xml")
        try:
            if cached:
                key = self._checked_hash(path.name) + self._checked_hash(weights.name)
                compiled = compile_cached(key, lambda: core().read_model(path), exact=exact)
            else:
                compiled = compile_model(path, exact=exact)
        except RuntimeError as error:
            raise InputError(path, "is damaged: OpenVINO cannot read it") from error
        # A request of its own for each call lets threads share the network.
        return lambda *inputs: list(compiled.create_infer_request().infer(list(inputs)).values())


def load_checkpoint(folder: Path, *kinds: str) -> Checkpoint:
    """Open a model folder; with `kinds`, only a model of one of them."""
    if folder.name in (DESCRIPTION_FILE, WEIGHTS_FILE) and folder.is_file():
        folder = folder.parent
    if not (folder / DESCRIPTION_FILE).is_file():
        cause = f"is not a signloom model: it is no folder with a {DESCRIPTION_FILE}"
        raise InputError(folder, cause if folder.exists() else "no such folder")
    description = _read_description(folder / DESCRIPTION_FILE)
    if kinds and description.kind not in kinds:
        made = f" (recipe {description.recipe})" if description.recipe else ""
        cause = f"is a model of kind {description.kind}{made}, but this needs {' or '.join(kinds)}"
        raise InputError(folder, cause)
    return Checkpoint(folder, description)


def _read_description(path: Path) -> Description:
    try:
        stored = json.loads(read_limited(path, DESCRIPTION_LIMIT))
    except (ValueError, RecursionError) as error:
        raise InputError(path, f"is not valid JSON: {error}") from error
    if not isinstance(stored, dict) or stored.get("format") != FORMAT or "kind" not in stored:
        raise InputError(path, f"does not describe a model in the format {FORMAT}")
    values = {}
    for entry in fields(Description):
        if entry.name in stored:
            value = stored[entry.name]
            value = tuple(value) if isinstance(value, list) else value
            expected: Any = get_origin(entry.type) or entry.type
            if not isinstance(value, expected):
                raise InputError(path, f"is damaged: '{entry.name}' has the wrong type")
            values[entry.name] = value
    if not all(isinstance(label, str) for label in values.get("labels", ())):
        raise InputError(path, "is damaged: a label is not text")
    return Description(**values)
