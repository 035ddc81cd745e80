"""The sign encoder as a torch module, for use inside people's own networks."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.core.errors import UsageError
from signloom.core.files import PathLike
from signloom.models.export import load_weights
from signloom.models.sign_encoder import SHAPE, SignEncoder
from signloom.runtime.checkpoint import Checkpoint
from signloom.signs import encoder as encoders
from signloom.signs.hands import Hands
from signloom.signs.inputs import encoder_inputs
from signloom.signs.sequences import network_shape


class TorchEncoder(nn.Module):
    """The sign encoder as a torch module, which reads the `hands` of samples.

    Calling it gives one embedding for each clip, and `rows` gives one for each step. Padding
    changes neither, so the mask may be left out wherever the padding is zeros.
    """

    def __init__(self, checkpoint: Checkpoint, dropout: float = 0.0) -> None:
        super().__init__()
        still = Hands(np.zeros((1, 2, 21), np.complex64), np.ones((1, 2), bool))
        self._widths = [values.shape[-1] for values in encoder_inputs(still)]
        measures, details, _ = self._widths
        self.encoder = SignEncoder(measures, details, network_shape(checkpoint, *SHAPE), dropout)
        load_weights(self, checkpoint)
        self.checkpoint = checkpoint
        """The model that its weights came from."""
        self.size: int = self.encoder.size
        """The length of an embedding."""

    def rows(self, hands: Tensor, mask: Tensor | None = None) -> Tensor:
        """The features that a build stores, as (batch, steps, size); zeros without raised hands."""
        if hands.shape[2:] != (2, sum(self._widths)):
            raise UsageError(
                f"The encoder reads a batch of samples' `hands`, of shape (batch, steps, 2,"
                f" {sum(self._widths)}), and was given {tuple(hands.shape)}."
            )
        if mask is not None:
            hands = hands.masked_fill(~mask.bool()[:, :, None, None], 0)
        rows: Tensor = self.encoder(*torch.split(hands, self._widths, dim=-1))
        return rows

    def forward(self, hands: Tensor, mask: Tensor | None = None) -> Tensor:
        """Each clip's embedding, as (batch, size): the sum of its rows, scaled to length 1."""
        return unit_vectors(self.rows(hands, mask).float().sum(dim=1))


def unit_vectors(vectors: Tensor) -> Tensor:
    """Vectors scaled to length 1. One of zeros stays so, and has no gradient to overflow fp16."""
    return functional.normalize(vectors.float(), dim=-1) * vectors.any(dim=-1, keepdim=True)


def load_encoder(model: PathLike | None = None, *, dropout: float = 0.0) -> TorchEncoder:
    """Load a sign encoder as a torch module, on the CPU and in eval mode. It can be fine-tuned.

    Args:
        model: A folder that `train recognizer` wrote; by default the built-in encoder.
        dropout: The share of steps whose changes each block drops in training mode.

    Example:
        import signloom.torch

        encoder = signloom.torch.load_encoder()
        batch = signloom.torch.collate(signloom.Corpus("words").samples("clips", load="hands")[:4])
        print(encoder(batch["hands"]).shape)
    """
    folder = None if model is None or str(model) == "shipped" else Path(model)
    return TorchEncoder(encoders.load_encoder(folder).checkpoint, dropout).eval()
