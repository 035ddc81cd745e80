"""Starting weights with which SAT learns in minutes.

From random weights, attention takes the paper's millions of windows to find out which word goes
with which sign, and at a rate high enough to hurry that, the network collapses to a constant.
"""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor, nn

from signloom.core.arrays import Floats
from signloom.models.sat_model import TextSAT

_LOUDNESS = 2.0
"""How large a sign's features are made, beside the position codes."""
_MATCH, _NO_MATCH = 11.0, 4.0
"""Attention logits of a word that fits a row exactly, and of the tokens around the text."""


@torch.no_grad()
def start_gently(network: TextSAT) -> None:
    """Undo the gain on the inputs, and let each layer begin by passing its rows on."""
    for layer in (network.input_proj_txt, network.reproject_concatenate):
        for weight in layer.parameters():
            weight.mul_(2 / network.gain)
    for name, weight in network.transformer.named_parameters():
        if name.endswith(("self_attn.out_proj.weight", "linear2.weight")):
            weight.zero_()


@torch.no_grad()
def start_matching(network: TextSAT, signs: Mapping[str, Floats]) -> None:
    """Map each word and its sign's features to one vector, and have attention compare the two.

    The last channel marks the tokens around the text, to which a row attends if no word fits it.
    """
    width = network.input_proj_vid.out_channels
    features = torch.from_numpy(np.stack(list(signs.values())))
    centre = features.mean(dim=0)
    axes = torch.linalg.svd(features - centre, full_matrices=False)[2][: min(len(signs), width) - 1]
    # A random turn gives every head its share of the main axes.
    turn = torch.linalg.qr(torch.randn(width - 1, len(axes)))[0]
    project = nn.functional.pad(turn @ axes, (0, 0, 0, 1))
    project *= _LOUDNESS / ((features - centre) @ project.T).std().clamp(min=1e-6)
    network.input_proj_vid.weight.copy_(project[..., None])
    network.input_proj_vid.bias.copy_(-project @ centre)  # type: ignore[union-attr]
    network.reproject_concatenate.weight[:, :width] = torch.eye(width) / network.gain
    _fit_words(network, list(signs), (features - centre) @ project.T)
    for layer in network.transformer.decoder.layers:
        _compare(layer.multihead_attn)


def _fit_words(network: TextSAT, words: list[str], vectors: Tensor) -> None:
    tokens = network.text_model.tokenise(words)
    embedded = torch.cat([network.text_model(part) for part in torch.split(tokens, 64)])
    places, last = torch.arange(tokens.shape[1]), (tokens != 0).sum(dim=1, keepdim=True) - 1
    targets = vectors[:, None].repeat(1, tokens.shape[1], 1)
    marker = torch.eye(vectors.shape[1])[-1] * _LOUDNESS * network.gain
    targets[(places == 0) | (places == last)] = marker
    inputs, targets = embedded[tokens != 0].double(), targets[tokens != 0].double()
    gram = inputs.T @ inputs
    ridge = 0.01 * gram.diagonal().mean() * torch.eye(len(gram))
    weight = torch.linalg.solve(gram + ridge, inputs.T @ targets).T / network.gain
    network.input_proj_txt.weight.copy_(weight[..., None])


def _compare(attention: nn.MultiheadAttention) -> None:
    width, depth = attention.embed_dim, attention.head_dim
    query, key, _ = attention.in_proj_weight.chunk(3)
    for weight in (query, key):
        weight.copy_(torch.eye(width) * (_MATCH / depth**0.5) ** 0.5)
    lasts = slice(depth - 1, width, depth)
    query[lasts], key[lasts] = 0, torch.eye(width)[-1]
    attention.in_proj_bias[lasts] = _NO_MATCH * (depth / width) ** 0.5
