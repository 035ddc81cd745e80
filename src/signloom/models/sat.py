"""The Subtitle Aligner Transformer (Bull et al., 2021). Weights are named as in its release."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from signloom.models.positions import sinusoids

_LONGEST = 1024


class SAT(nn.Module):
    """A Transformer that tells which rows of a window of video belong to a subtitle.

    Text goes into the encoder, with no positions; video and the prior go into the decoder.
    """

    positions: Tensor

    def __init__(
        self,
        text_size: int = 768,
        size: int = 1024,
        width: int = 512,
        heads: int = 4,
        layers: int = 2,
        dropout: float = 0.1,
    ) -> None:
        super().__init__()
        self.gain = width**0.5
        self.input_proj_txt = nn.Conv1d(text_size, width, 1)
        self.input_proj_vid = nn.Conv1d(size, width, 1)
        self.ref_vec_embedding = nn.Linear(1, width)
        self.reproject_concatenate = nn.Linear(2 * width, width)
        self.register_buffer("positions", sinusoids(_LONGEST, width), persistent=False)
        self.transformer = nn.Transformer(
            width, heads, layers, layers, 4 * width, dropout, batch_first=True
        )
        self.transformer.encoder.use_nested_tensor = False
        self.fc = _OutputHead(width)

    def forward(self, text: Tensor, padding: Tensor, video: Tensor, prior: Tensor) -> Tensor:
        """One logit per row of video. `padding` is True beyond the end of each text."""
        words = _pointwise(self.input_proj_txt, text) * self.gain
        parts = _pointwise(self.input_proj_vid, video), self.ref_vec_embedding(prior[..., None])
        rows = self.reproject_concatenate(torch.cat(parts, dim=-1)) * self.gain
        rows = self.transformer(
            words,
            rows + self.positions[: rows.shape[1]],
            src_key_padding_mask=padding,
            memory_key_padding_mask=padding,
        )
        logits: Tensor = self.fc(rows)[..., 0]
        return logits


def shape_of(weights: Mapping[str, Tensor]) -> dict[str, int]:
    """The sizes that weights were made for. The number of heads leaves no trace in them."""
    width, size, _ = weights["input_proj_vid.weight"].shape
    layers = sum(name.endswith("multihead_attn.in_proj_bias") for name in weights)
    text_size = weights["input_proj_txt.weight"].shape[1]
    return {"text_size": text_size, "size": size, "width": width, "layers": layers}


class _OutputHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        half = width // 2
        self.layers = nn.ModuleList(map(nn.Linear, (width, half, half), (half, half, 1)))

    def forward(self, rows: Tensor) -> Tensor:
        rows = self.layers[1](self.layers[0](rows).relu()).relu()
        logits: Tensor = self.layers[2](rows)
        return logits


def _pointwise(layer: nn.Conv1d, rows: Tensor) -> Tensor:
    return nn.functional.linear(rows, layer.weight[..., 0], layer.bias)
