import re
from pathlib import Path


def test_every_encoder_of_the_studies_is_pinned_to_a_commit():
    encoders = re.findall(r"\bencoder: ([^\s,}]+)", (Path(__file__).parents[2] / "params.yaml").read_text())
    assert encoders
    assert [name for name in encoders if not re.search(r"@[0-9a-f]{40}$", name)] == []
