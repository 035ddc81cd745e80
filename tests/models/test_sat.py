import math

import pytest
import torch
from torch import nn
from transformers import BertConfig, BertModel

from signloom.core.errors import InputError
from signloom.models import sat_model
from signloom.models.sat import SAT
from signloom.models.seq2seq import Seq2Seq

TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "bird", "farm"]


def released_layout(text=64, size=12, width=16):
    """The layers under the release's names, from stock modules and with time as the first axis."""
    model = nn.Module()
    model.text_model, model.fc = nn.Module(), nn.Module()
    sizes = {"hidden_size": text, "intermediate_size": 4 * text, "num_attention_heads": 1}
    model.text_model.bert_model = BertModel(BertConfig(vocab_size=7, num_hidden_layers=2, **sizes))
    model.input_proj_txt, model.input_proj_vid = (
        nn.Conv1d(text, width, 1),
        nn.Conv1d(size, width, 1),
    )
    model.ref_vec_embedding = nn.Linear(1, width)
    model.reproject_concatenate = nn.Linear(2 * width, width)
    model.transformer = nn.Transformer(width, 4, 2, 2, 4 * width)
    model.fc.layers = nn.ModuleList([nn.Linear(width, 8), nn.Linear(8, 8), nn.Linear(8, 1)])
    return model.eval()


def by_the_description(model, tokens, video, prior):
    text = model.input_proj_txt(model.text_model.bert_model(tokens)[0].transpose(1, 2)) * 4
    rows = model.input_proj_vid(video.transpose(1, 2)).transpose(1, 2)
    rows = torch.cat([rows, model.ref_vec_embedding(prior[..., None])], -1)
    waves = [
        [(math.cos if c % 2 else math.sin)(t / 10000 ** (c // 2 / 8)) for c in range(16)]
        for t in range(video.shape[1])
    ]
    rows = model.reproject_concatenate(rows) * 4 + torch.tensor(waves)
    rows = model.transformer(text.permute(2, 0, 1), rows.transpose(0, 1))
    first, second, last = model.fc.layers
    return last(second(first(rows).relu()).relu())[:, 0, 0].sigmoid()


@pytest.mark.filterwarnings("ignore:enable_nested_tensor")
def test_the_released_layout_loads_and_batching_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(sat_model, "bert_tokens", lambda: TOKENS)
    torch.manual_seed(0)
    released = released_layout()
    weights = {**released.state_dict(), "loss.pos_weight": torch.ones(1)}
    torch.save({"state_dict": weights, "global_step": 5}, tmp_path / "sat.pt")
    video, prior = torch.randn(2, 20, 12), torch.rand(2, 20).round()
    network = sat_model.load_sat(tmp_path / "sat.pt")
    ours = network.chances(["Bird", "farm bird farm"], video.numpy(), prior.numpy())
    expected = by_the_description(released, torch.tensor([[2, 5, 3]]), video[:1], prior[:1])
    assert ours[0] == pytest.approx(expected.detach().numpy(), abs=1e-5)


def test_the_papers_sizes():
    with torch.device("meta"):
        shapes = {name: tuple(weight.shape) for name, weight in SAT().state_dict().items()}
    assert shapes["input_proj_txt.weight"] == (512, 768, 1)
    assert shapes["input_proj_vid.weight"] == (512, 1024, 1)
    assert shapes["transformer.decoder.layers.1.linear1.weight"] == (2048, 512)
    assert shapes["fc.layers.1.weight"] == (256, 256)


@pytest.mark.parametrize("content", [{"state_dict": {"a": math.sin}}, {"state_dict": {}}, [1]])
def test_other_files_are_refused(tmp_path, content):
    torch.save(content, tmp_path / "sat.pt")
    with pytest.raises(InputError, match=r"SAT|not safe to load"):
        sat_model.load_sat(tmp_path / "sat.pt")


def test_the_translator_sees_neither_padding_nor_later_words():
    torch.manual_seed(0)
    network = Seq2Seq(6, 9, 16, 2, 2).eval()
    features, before = torch.randn(1, 7, 6), torch.tensor([[1, 4, 5]])
    logits, attention = network(features, (torch.arange(7) < 4).float()[None], before)
    shorter, _ = network(features[:, :4], torch.ones(1, 4), before[:, :2])
    assert torch.allclose(logits[:, :2], shorter, atol=1e-5)
    assert attention.shape == (1, 2, 2, 3, 7)
    assert torch.allclose(attention[..., :4].sum(-1), torch.tensor(1.0))
