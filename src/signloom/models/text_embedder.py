"""Frozen BERT, which turns a cue into one vector per token for SAT."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import torch
from tokenizers import BertWordPieceTokenizer
from torch import Tensor, nn
from transformers import BertConfig, BertModel

from signloom.core.errors import ModelUnavailableError
from signloom.models.export import copy_weights

BERT = "google-bert/bert-base-uncased"
_REVISION = "86b5e0934494bd15c9632b12f734a8a67f723594"
_SPECIAL = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]")
_MOST_TOKENS = 128
_HEAD_SIZE = 64


class TextEmbedder(nn.Module):
    """A tokeniser with the first layers of BERT, which are never trained."""

    def __init__(self, tokens: Sequence[str], size: int, layers: int) -> None:
        super().__init__()
        self.tokens = tuple(tokens)
        self._tokenizer = BertWordPieceTokenizer({token: n for n, token in enumerate(tokens)})
        self._tokenizer.enable_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        config = BertConfig(
            vocab_size=len(tokens),
            hidden_size=size,
            num_hidden_layers=layers,
            num_attention_heads=max(1, size // _HEAD_SIZE),
            intermediate_size=4 * size,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.bert_model = BertModel(config, add_pooling_layer=False).requires_grad_(False)

    def tokenise(self, texts: Sequence[str]) -> Tensor:
        """The token ids as (texts, tokens), with 0 beyond the end of each text."""
        return torch.tensor([text.ids for text in self._tokenizer.encode_batch(list(texts))])

    def forward(self, tokens: Tensor) -> Tensor:
        with torch.no_grad():
            vectors: Tensor = self.bert_model(tokens, attention_mask=tokens != 0)[0]
        return vectors


def pretrained_embedder(layers: int) -> TextEmbedder:
    """The first layers of `bert-base-uncased`, which is fetched on first use."""
    from safetensors.torch import load_file

    path = _fetch("model.safetensors")
    embedder = TextEmbedder(bert_tokens(), 768, layers)
    weights = {_modern(name): weight for name, weight in load_file(path).items()}
    copy_weights(embedder.bert_model, weights, path)
    return embedder if layers else _without_positions(embedder)


def untrained_embedder(texts: Iterable[str], size: int) -> TextEmbedder:
    """A fixed random vector for each word of the texts, in any language."""
    splitter = BertWordPieceTokenizer()
    words = {
        word
        for text in texts
        for word, _ in splitter.pre_tokenizer.pre_tokenize_str(splitter.normalize(text))
    }
    return _without_positions(TextEmbedder([*_SPECIAL, *sorted(words)], size, 0))


def embedder_for(weights: Mapping[str, Tensor], tokens: Sequence[str], size: int) -> TextEmbedder:
    """An embedder of the depth that these weights have, still to be filled with them."""
    return TextEmbedder(tokens, size, sum(n.endswith("self.query.bias") for n in weights))


def bert_tokens() -> list[str]:
    return _fetch("vocab.txt").read_text(encoding="utf-8").removesuffix("\n").split("\n")


def _without_positions(embedder: TextEmbedder) -> TextEmbedder:
    """Zero the position embeddings: with no layer to use them, they only blur the words."""
    embeddings = embedder.bert_model.embeddings
    for table in (embeddings.position_embeddings, embeddings.token_type_embeddings):
        table.weight.zero_()
    return embedder


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(BERT, name, revision=_REVISION))
    except OSError as error:
        raise ModelUnavailableError(
            f"Could not get {name} of {BERT} from the Hugging Face hub. Put the model into the "
            "hub's cache, or train with --init none."
        ) from error


def _modern(name: str) -> str:
    return name.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias")
