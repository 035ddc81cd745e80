"""SAT with its text embedder, from a signloom model or a checkpoint of its authors."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.models.export import copy_weights, read_tensors
from signloom.models.sat import SAT, shape_of
from signloom.models.text_embedder import TextEmbedder, bert_tokens, embedder_for
from signloom.runtime.checkpoint import WEIGHTS_FILE, load_checkpoint

KIND = "sat"


class TextSAT(SAT):
    """SAT joined to its text embedder, so that it reads tokens and not vectors."""

    def __init__(self, embedder: TextEmbedder, **shape: int | float) -> None:
        super().__init__(embedder.bert_model.config.hidden_size, **shape)  # type: ignore[arg-type]
        self.text_model = embedder

    def forward(self, tokens: Tensor, video: Tensor, prior: Tensor) -> Tensor:  # type: ignore[override]
        return super().forward(self.text_model(tokens), tokens == 0, video, prior)

    def chances(self, texts: Sequence[str], video: Floats, prior: Floats) -> Floats:
        """For a batch of windows, the chance that each row belongs to the text."""
        inputs = self.text_model.tokenise(texts), torch.from_numpy(video), torch.from_numpy(prior)
        with torch.no_grad():
            logits = self(*(tensor.to(self.positions.device) for tensor in inputs))
        return np.asarray(logits.float().sigmoid().cpu().numpy())


def load_sat(path: Path, dropout: float = 0.0) -> TextSAT:
    """Load SAT from a signloom model folder, or from a checkpoint file of its authors."""
    if path.is_dir():
        checkpoint = load_checkpoint(path, KIND)
        weights = {n: torch.from_numpy(a) for n, a in checkpoint.arrays(WEIGHTS_FILE).items()}
        heads, tokens = checkpoint.description.input.get("heads", 4), checkpoint.description.labels
    elif path.exists():
        weights, heads, tokens = read_tensors(path), 4, ()
    else:
        raise InputError(path, "no such model")
    try:
        shape = shape_of(weights)
        embedder = embedder_for(weights, tokens or bert_tokens(), shape.pop("text_size"))
        network = TextSAT(embedder, heads=heads, dropout=dropout, **shape)
    except (KeyError, ValueError, TypeError, AssertionError, ZeroDivisionError) as error:
        raise InputError(path, "does not hold the weights of SAT") from error
    copy_weights(network, weights, path)
    return network.eval()
