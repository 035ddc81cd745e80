"""The sign encoder: a small temporal network whose outputs add up to the embedding of a window.

Both hands pass through the same weights and are then combined without regard to order, which
makes the network exactly indifferent to handedness. It consists of several members, each with
its own share of the embedding and its own loss: they err on different clips.
"""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

KERNEL = 5
SHAPE = ("width", "depth", "size", "members")


class TemporalBlock(nn.Module):
    """Mixes neighbouring steps, then channels. Steps without hands act as padding."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.time = nn.Conv2d(width, width, (KERNEL, 1), padding=(KERNEL // 2, 0), groups=width)
        self.widen = nn.Linear(width, 2 * width)
        self.narrow = nn.Linear(2 * width, width)
        self.dropout = dropout
        with torch.no_grad():
            self.time.weight[:, 0, KERNEL // 2] += 0.5

    def forward(self, steps: Tensor, seen: Tensor) -> Tensor:
        """The steps with this block's change added. Both are (batch, steps, hands, channels)."""
        mixed = self.time((self.norm(steps) * seen).permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        change = self.narrow(functional.silu(self.widen(mixed)))
        if self.training and self.dropout:
            # Whole steps are dropped: a random number for each value costs more than the layer.
            change = change * functional.dropout(torch.ones_like(seen), self.dropout)
        return torch.add(steps, change)


class EnsembleMember(nn.Module):
    """One of the small networks that each give a share of the embedding."""

    def __init__(
        self, inputs: int, details: int, width: int, depth: int, size: int, dropout: float
    ) -> None:
        super().__init__()
        hand = 2 * width // 3 // 16 * 16
        self.measures = nn.Linear(inputs, hand)
        # Zero, so that an encoder trained without detail ignores it.
        self.detail = nn.Parameter(torch.zeros(hand, details))
        self.shape = nn.Linear(hand, hand)
        self.hand = TemporalBlock(hand, dropout)
        self.join = nn.Linear(2 * hand, width)
        self.blocks = nn.ModuleList(TemporalBlock(width, dropout) for _ in range(depth))
        self.norm = nn.LayerNorm(width)
        self.out = nn.Linear(width, size)
        self.gate = nn.Linear(width, 1)

    def forward(self, measures: Tensor, detail: Tensor | None, seen: Tensor) -> Tensor:
        hands = self.measures(measures)
        if detail is not None:
            hands = hands + functional.linear(detail, self.detail)
        hands = self.hand(self.shape(functional.silu(hands)), seen) * seen
        left, right = hands[:, :, :1], hands[:, :, 1:]
        steps = self.join(torch.cat([left + right, (left - right).abs()], dim=-1))
        active = torch.maximum(seen[:, :, :1], seen[:, :, 1:])
        for block in self.blocks:
            steps = block(steps, active)
        steps = self.norm(steps)
        return torch.mul(self.out(steps), torch.sigmoid(self.gate(steps)) * active).squeeze(2)


class SignEncoder(nn.Module):
    """The members side by side, behind the standardising of their inputs."""

    mean: Tensor
    spread: Tensor

    def __init__(self, inputs: int, details: int, shape: Mapping[str, int], dropout: float) -> None:
        """`shape` has a value for each name in `SHAPE`."""
        super().__init__()
        width, depth, self.size, members = (shape[name] for name in SHAPE)
        self.register_buffer("mean", torch.zeros(inputs))
        self.register_buffer("spread", torch.ones(inputs))
        self.members = nn.ModuleList(
            EnsembleMember(inputs, details, width, depth, self.size // members, dropout)
            for _ in range(members)
        )

    def forward(self, measures: Tensor, detail: Tensor | None, seen: Tensor) -> Tensor:
        """One row per step, as (batch, steps, size).

        The more telling a step, the longer its row.
        """
        measures = ((measures - self.mean) / self.spread).clamp(-6, 6)
        return torch.cat([member(measures, detail, seen) for member in self.members], dim=-1)


class SignClassifier(nn.Module):
    """The encoder, with one prototype per word."""

    def __init__(self, encoder: SignEncoder, words: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.prototypes = nn.Parameter(torch.randn(words, encoder.size) * 0.02)

    def forward(
        self, measures: Tensor, detail: Tensor | None, seen: Tensor, owners: Tensor, count: int
    ) -> Tensor:
        """Cosines (members, signs, words). `owners` has each step's sign, or `count`."""
        rows = self.encoder(measures, detail, seen)[0].float()
        totals = rows.new_zeros(count + 1, rows.shape[1]).index_add(0, owners, rows)
        signs, words = self._shares(totals[:count]), self._shares(self.prototypes)
        return torch.einsum("smv,wmv->msw", signs, words)

    def _shares(self, vectors: Tensor) -> Tensor:
        return functional.normalize(
            vectors.view(len(vectors), len(self.encoder.members), -1), dim=2
        )
