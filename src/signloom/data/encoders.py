"""What a sign encoder is, and the one place where encoders are registered."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from signloom.core.arrays import Clip, Features, Floats
from signloom.core.errors import InputError
from signloom.core.registry import Registry
from signloom.runtime.checkpoint import Checkpoint, load_checkpoint
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import load_encoder

if TYPE_CHECKING:
    from signloom.data.track_reader import TrackReader

_KEPT = "encoder"


class Encoder(Protocol):
    """Turns signing into vectors, so that signs that look alike lie close together."""

    checkpoint: Checkpoint
    name: str
    """Stored with its features. It must change whenever its weights do."""

    def encode(self, track: "TrackReader") -> Features:
        """Rows for a whole track. The sum of the rows in a span stands for what is signed there."""

    def embed_sign(self, clip: Clip, continuous: bool) -> Floats:
        """A clip of one sign as a unit vector, or as zeros if it shows no signing.

        `continuous` asks for the sign as it would look in a sentence, where it is made faster.
        """

    def vocabulary(self) -> Dictionary | None:
        """The words that it knows without a dictionary, if any."""


MakeEncoder = Callable[[Checkpoint, int], Encoder]
"""An encoder's class, which takes its model and the number of threads that it may use."""

ENCODERS: Registry[MakeEncoder] = Registry("encoder", "signloom.encoders")
"""By the `kind` in a model's description."""
ENCODERS.register("recognizer", "signloom.signs.encoder:HandsEncoder")
ENCODERS.register("classifier", "signloom.recognition.i3d_features:I3DEncoder")
ENCODERS.register("custom", "signloom.training.custom_network:CustomEncoder")


def open_encoder(folder: Path | None = None, threads: int | None = None) -> Encoder:
    """The encoder in a model folder; by default the ASL one that comes with signloom."""
    if folder is None:
        return load_encoder()
    return encoder_of(load_checkpoint(folder), threads)


def encoder_of(checkpoint: Checkpoint, threads: int | None = None) -> Encoder:
    kind = checkpoint.description.kind
    if kind not in ENCODERS.registered and kind not in ENCODERS.available():
        raise InputError(
            checkpoint.folder,
            f"is a model of kind {kind}, but this needs a sign encoder or a recogniser. If another"
            " package made it, install that package",
        )
    return ENCODERS.load(kind)(checkpoint, threads or 1)


def keep_encoder(encoder: Encoder, folder: Path) -> None:
    """Copy the encoder into a model's folder, which then works whatever becomes of the original."""
    (folder / _KEPT).mkdir()
    for name, content in encoder_files(encoder.checkpoint.folder, encoder.name).items():
        (folder / _KEPT / name).write_bytes(content)


@lru_cache(maxsize=1)
def encoder_files(folder: Path, _name: str) -> dict[str, bytes]:
    """An encoder's files. Call it before training, as its folder may be replaced meanwhile."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def kept_encoder(checkpoint: Checkpoint) -> Encoder:
    """The encoder that `keep_encoder` put beside a model."""
    return open_encoder(checkpoint.folder / _KEPT)
