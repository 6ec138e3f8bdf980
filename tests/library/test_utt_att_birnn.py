import pytest
import torch
from torch import nn

from dialact.models.base import Windows
from dialact.models.utt_att_birnn import UttAttBiRNN

FEATURES, UNITS = 6, 4


def torchs_own(model, cell):
    """torch's recurrent layer with the model's weights."""
    layer = {"elman": nn.RNN, "gru": nn.GRU, "lstm": nn.LSTM}[cell](FEATURES, UNITS, bidirectional=True)
    scale = torch.ones(model.recurrent.shape[-1], 1)
    if cell == "lstm":
        scale[2 * UNITS : 3 * UNITS] = 0.5  # the model's candidate is 2 sigmoid(x) - 1 = tanh(x / 2)
    for direction, suffix in enumerate(["l0", "l0_reverse"]):
        layer.get_parameter(f"weight_ih_{suffix}").copy_(model.input.weight.chunk(2)[direction] * scale)
        layer.get_parameter(f"bias_ih_{suffix}").copy_(model.input.bias.chunk(2)[direction] * scale[:, 0])
        layer.get_parameter(f"weight_hh_{suffix}").copy_(model.recurrent[direction].T * scale)
        layer.get_parameter(f"bias_hh_{suffix}").zero_()
    return layer


@pytest.mark.parametrize("cell", ["elman", "gru", "lstm"])
@torch.no_grad()
def test_it_equals_the_equations_on_copied_unpadded_windows(cell):
    torch.manual_seed(0)
    config = UttAttBiRNN.Config(units=UNITS, cell=cell, projection=None, speaker_flag=False)
    model = UttAttBiRNN(config, FEATURES, 3).eval()
    vectors = torch.randn(7, FEATURES)
    rows = torch.arange(7)[:, None] + torch.arange(-4, 1)
    output = model(Windows(vectors, rows % 7, rows >= 0, rows >= 0))

    layer = torchs_own(model, cell)
    for now in range(7):
        h, _ = layer(vectors[max(0, now - 4) : now + 1])
        a = torch.softmax(torch.tanh(h @ model.attend.weight.T) @ model.score.weight[0], dim=0)
        torch.testing.assert_close(output.logits[now], model.classify(torch.tanh(a @ h)))
        torch.testing.assert_close(output.attention[now], torch.cat([torch.zeros(5 - len(a)), a]))


@pytest.mark.parametrize("flag", [True, False])
@torch.no_grad()
def test_speakers_matter_only_with_the_flag(flag):
    torch.manual_seed(0)
    model = UttAttBiRNN(UttAttBiRNN.Config(speaker_flag=flag), FEATURES, 3).eval()
    for weight in model.parameters():
        weight.normal_(std=0.2)
    present = torch.ones(1, 5, dtype=torch.bool)
    windows = Windows(torch.randn(5, FEATURES), torch.arange(5)[None], present, present)
    other = windows._replace(same_speaker=torch.tensor([[False] * 4 + [True]]))
    assert torch.equal(model(windows).logits, model(other).logits) != flag
