import pytest
import torch

from dialact import hardware


@pytest.mark.parametrize(
    ("flag", "has_onednn", "setting", "used"),
    [
        ("avx512_bf16", True, "", True),
        ("bf16", True, "", True),
        ("bf16", False, "", False),  # Apple Silicon
        ("avx2", True, "", False),
        ("amx_bf16", True, "0", False),
    ],
)
def test_bfloat16_needs_both_the_instructions_and_onednn(monkeypatch, flag, has_onednn, setting, used):
    monkeypatch.setenv("DIALACT_BFLOAT16", setting)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {flag: True})
    monkeypatch.setattr(torch.backends.mkldnn, "is_available", lambda: has_onednn)
    assert hardware.uses_bfloat16() == used
    with hardware.fast_precision():
        assert (torch.ones(2, 2) @ torch.ones(2, 2)).dtype == (torch.bfloat16 if used else torch.float32)
