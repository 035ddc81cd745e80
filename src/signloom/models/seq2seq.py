"""A Transformer from sign features to words, whose attention to the video can be read."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from signloom.models.positions import sinusoids
from signloom.text.tokens import END, PAD, START

LONGEST_SEQUENCE = 1024
_HIDDEN = -1e4


class Seq2Seq(nn.Module):
    """A video encoder with a word decoder.

    `features` is (batch, rows, size), and `present` (batch, rows) is 0 on padding.
    """

    def __init__(
        self, size: int, tokens: int, width: int, heads: int, layers: int, dropout: float = 0.0
    ) -> None:
        super().__init__()
        self.encoder = VideoEncoder(size, width, heads, layers, dropout)
        self.decoder = WordDecoder(tokens, width, heads, layers, dropout)

    def forward(self, features: Tensor, present: Tensor, before: Tensor) -> tuple[Tensor, Tensor]:
        """The logits and attention of `WordDecoder`. `before` is the target behind a START."""
        outputs: tuple[Tensor, Tensor] = self.decoder(
            self.encoder(features, present), present, before
        )
        return outputs


class VideoEncoder(nn.Module):
    """The Transformer's encoder, over rows of sign features."""

    positions: Tensor

    def __init__(self, size: int, width: int, heads: int, layers: int, dropout: float) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.Dropout(dropout), nn.Linear(size, width))
        self.register_buffer("positions", sinusoids(LONGEST_SEQUENCE, width), persistent=False)
        self.layers = nn.ModuleList(
            _TransformerLayer(width, heads, dropout, False) for _ in range(layers)
        )
        self.norm = nn.LayerNorm(width)

    def forward(self, features: Tensor, present: Tensor) -> Tensor:
        rows = self.project(features) + self.positions[: features.shape[1]]
        for layer in self.layers:
            rows = layer(rows, _padding(present))[0]
        video: Tensor = self.norm(rows)
        return video


class WordDecoder(nn.Module):
    """The Transformer's decoder, which gives its attention to the video beside its logits."""

    positions: Tensor
    pace = 0.0
    """Rows per word. If set, the first head of each layer leans to where a word falls at it."""

    def __init__(self, tokens: int, width: int, heads: int, layers: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.embed = nn.Embedding(tokens, width)
        nn.init.normal_(self.embed.weight, std=0.5)
        self.register_buffer("positions", sinusoids(LONGEST_SEQUENCE, width), persistent=False)
        self.layers = nn.ModuleList(
            _TransformerLayer(width, heads, dropout, True) for _ in range(layers)
        )
        self.predict = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, tokens))

    def forward(self, video: Tensor, present: Tensor, before: Tensor) -> tuple[Tensor, Tensor]:
        """Logits (batch, words, tokens), and attention (batch, layers, heads, words, rows)."""
        words = self.embed(before) + self.positions[: before.shape[1]]
        order = torch.ones_like(before[0]).cumsum(0)
        future = (order[None] > order[:, None]) * _HIDDEN
        attention, bias = [], _padding(present)
        if self.pace:
            bias = bias + self._leaning(order, torch.ones_like(present[0]).cumsum(0))
        for layer in self.layers:
            words, weights = layer(words, future, video, bias)
            attention.append(weights)
        return self.predict(words), torch.stack(attention, dim=1)

    def _leaning(self, words: Tensor, rows: Tensor) -> Tensor:
        """An attention bias (heads, words, rows) towards where each word falls at an even pace.

        It spares a small corpus from having to teach where to look.
        """
        distances = (rows[None] - 0.5) / self.pace - (words[:, None] - 0.5)
        bias = (-distances * distances / (0.3 + 0.06 * words[:, None])).clamp(min=-12.0)
        return torch.stack([bias, *[torch.zeros_like(bias)] * (self.heads - 1)])


def pad_features(clips: Sequence[NDArray[Any]]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """`features` and `present` for a batch of (rows, size) arrays."""
    features = np.zeros((len(clips), max(map(len, clips)), clips[0].shape[1]), np.float32)
    present = np.zeros(features.shape[:2], np.float32)
    for number, clip in enumerate(clips):
        features[number, : len(clip)], present[number, : len(clip)] = clip, 1
    return features, present


def pad_tokens(sentences: Sequence[Sequence[int]]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The decoder's input and its target, which ends in END and then PAD."""
    tokens = np.full((len(sentences), max(map(len, sentences)) + 2), PAD, np.int64)
    for number, sentence in enumerate(sentences):
        tokens[number, : len(sentence) + 2] = [START, *sentence, END]
    return tokens[:, :-1].copy(), tokens[:, 1:].copy()


class _Attention(nn.Module):
    """Attention with its residual connection, normalised first so that it needs no long warm-up."""

    def __init__(self, width: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads, self.depth = heads, width // heads
        self.norm = nn.LayerNorm(width)
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))
        self.dropout = nn.Dropout(dropout)

    def forward(self, rows: Tensor, source: Tensor | None, bias: Tensor) -> tuple[Tensor, Tensor]:
        asking = self.norm(rows)
        source = asking if source is None else source
        query, key, value = (
            part.reshape(part.shape[0], part.shape[1], self.heads, self.depth).transpose(1, 2)
            for part in (self.query(asking), self.key(source), self.value(source))
        )
        weights = (query @ key.transpose(2, 3) * self.depth**-0.5 + bias).softmax(dim=-1)
        return rows + self.dropout(self.out((weights @ value).transpose(1, 2).flatten(2))), weights


class _TransformerLayer(nn.Module):
    def __init__(self, width: int, heads: int, dropout: float, looks: bool) -> None:
        super().__init__()
        self.attention = _Attention(width, heads, dropout)
        self.look = _Attention(width, heads, dropout) if looks else None
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width),
            nn.Linear(width, 4 * width),
            nn.ReLU(),
            nn.Linear(4 * width, width),
            nn.Dropout(dropout),
        )

    def forward(
        self, rows: Tensor, bias: Tensor, video: Tensor | None = None, padding: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        rows, weights = self.attention(rows, None, bias)
        if self.look is not None:
            rows, weights = self.look(rows, video, padding)
        return rows + self.feed_forward(rows), weights


def _padding(present: Tensor) -> Tensor:
    return (1 - present[:, None, None]) * _HIDDEN
