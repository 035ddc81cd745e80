"""The P2G keyword spotter: is this string of phonemes on the lips, and when does it end?

It follows the baseline of KWS-Net, with a small front end for lip points where that has a
pretrained lip reader, and with the product of keyword and video among what is fused.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

_SYMBOL_SIZE = 64
_LOCALISER = 16


def _both_ways(inputs: int, width: int) -> nn.LSTM:
    return nn.LSTM(inputs, width, batch_first=True, bidirectional=True)


class KeywordEncoder(nn.Module):
    """Turns a word's phonemes into one vector."""

    def __init__(self, phonemes: int, width: int) -> None:
        super().__init__()
        self.symbols = nn.Embedding(phonemes, _SYMBOL_SIZE)
        self.reader = _both_ways(_SYMBOL_SIZE, width)
        self.outputs = nn.Linear(2 * width, width)
        self.out = nn.Linear(2 * width, width)
        self.norm = nn.LayerNorm(width)

    def forward(self, phonemes: Tensor, lengths: Tensor | None = None) -> Tensor:
        """Vectors (words, width) from (words, phonemes). Without lengths, no word is padded."""
        symbols = self.symbols(phonemes)
        if lengths is None:
            outputs, (_, cells) = self.reader(symbols)
            mean = outputs.mean(dim=1)
        else:
            packed = pack_padded_sequence(symbols, lengths.cpu(), True, enforce_sorted=False)
            outputs, (_, cells) = self.reader(packed)
            mean = pad_packed_sequence(outputs, True)[0].sum(dim=1) / lengths[:, None]
        keywords: Tensor = self.norm(self.out(torch.cat([self.outputs(mean), cells.mean(0)], 1)))
        return keywords


class Speller(nn.Module):
    """Spells a word from its vector, which keeps apart words that look alike on the lips."""

    def __init__(self, letters: int, width: int) -> None:
        super().__init__()
        self.symbols = nn.Embedding(letters, _SYMBOL_SIZE)
        self.start = nn.Linear(width, 2 * width)
        self.writer = nn.LSTM(_SYMBOL_SIZE, width, batch_first=True)
        self.out = nn.Linear(width, letters)

    def forward(self, keywords: Tensor, letters: Tensor) -> Tensor:
        """The logits of each letter, given those before it."""
        hidden, cell = self.start(keywords)[None].chunk(2, dim=-1)
        before = self.symbols(functional.pad(letters[:, :-1], (1, 0)))
        logits: Tensor = self.out(self.writer(before, (hidden.contiguous(), cell.contiguous()))[0])
        return logits


class LipReader(nn.Module):
    """Turns the measures of the lips into one vector per frame."""

    def __init__(self, inputs: int, width: int, dropout: float) -> None:
        super().__init__()
        self.front = nn.Sequential(
            nn.BatchNorm1d(inputs),
            nn.Conv1d(inputs, width, 3, padding=1),
            nn.BatchNorm1d(width),
            nn.SiLU(),
            nn.Conv1d(width, width, 5, padding=2),
            nn.BatchNorm1d(width),
            nn.SiLU(),
            nn.Dropout1d(dropout),
        )
        self.reader = _both_ways(width, width)
        self.out = nn.Linear(2 * width, width)
        self.norm = nn.LayerNorm(width)

    def forward(self, lips: Tensor) -> Tensor:
        """Vectors (clips, frames, width) from measures (clips, frames, inputs)."""
        frames = self.front(lips.transpose(1, 2)).transpose(1, 2)
        read: Tensor = self.norm(self.out(self.reader(frames)[0]))
        return read


class Detector(nn.Module):
    """Gives the logit that each keyword ends at each frame."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.video = nn.Linear(inputs, width)
        self.keyword = nn.Linear(inputs, width, bias=False)
        self.product = nn.Linear(inputs, width, bias=False)
        self.fusion = _both_ways(width, width)
        self.narrow = nn.Linear(2 * width, _LOCALISER)
        self.localiser = _both_ways(_LOCALISER, _LOCALISER)
        self.out = nn.Linear(2 * _LOCALISER, 1)

    def forward(self, video: Tensor, keywords: Tensor) -> Tensor:
        """Logits (clips, queries, frames), from vectors of each clip's frames and queries."""
        weights = keywords[:, :, None] * self.product.weight
        fused = video[:, None] @ weights.transpose(2, 3)
        fused = fused + self.video(video)[:, None] + self.keyword(keywords)[:, :, None]
        frames = functional.leaky_relu(self.narrow(self.fusion(fused.flatten(0, 1))[0]))
        logits: Tensor = self.out(self.localiser(frames)[0])
        return logits.reshape(fused.shape[:3])


class P2G(nn.Module):
    """The whole spotter, with the spelling and phoneme outputs that only training uses."""

    def __init__(
        self, inputs: int, phonemes: int, letters: int, width: int, fusion: int, dropout: float
    ) -> None:
        super().__init__()
        self.keywords = KeywordEncoder(phonemes, width)
        self.speller = Speller(letters, width)
        self.lips = LipReader(inputs, width, dropout)
        self.sounds = nn.Linear(width, phonemes)
        self.detector = Detector(width, fusion)

    def forward(
        self, lips: Tensor, phonemes: Tensor, lengths: Tensor, letters: Tensor, queries: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Logits of each clip's queries by frame, of each word's letters, and of frames' phonemes.

        `queries` holds positions among the words that `phonemes` and `letters` describe.
        """
        keywords, video = self.keywords(phonemes, lengths), self.lips(lips)
        found = self.detector(video, keywords[queries])
        return found, self.speller(keywords, letters), self.sounds(video)
