"""The release's models give the release's acts, confidences and splits."""

import csv
import json
from importlib.resources import files

import pytest

from dialact import Tagger


@pytest.fixture(params=["tiny", "shipped"])
def model(request, expected, old_bundle):
    folder = old_bundle if request.param == "tiny" else files("dialact") / "shipped"
    recorded = expected[request.param]
    if request.param == "shipped" and json.loads((folder / "bundle.json").read_text())["sha256"] != recorded["sha256"]:
        pytest.skip("the shipped model has been retrained since the release")
    return str(folder), recorded


def close_to(confidence):
    return pytest.approx(float(confidence), abs=2e-3)


@pytest.mark.parametrize(("name", "segment"), [("whole", False), ("split", True)])
def test_turns(model, expected, name, segment):
    folder, recorded = model
    tagged = Tagger(folder).tag(map(tuple, expected["turns"]), segment=segment)
    # The release gave a sound the confidence 1, which came from a rule and not from the model.
    assert [(each.text, each.act, each.confidence) for each in tagged] == [
        (text, act, None if text == "<laughter>" else close_to(confidence)) for text, act, confidence in recorded[name]
    ]


def test_files(model, dialact, samples):
    folder, recorded = model
    for name, lines in recorded["files"].items():
        written = dialact("tag", samples / name, "--model", folder, "--format", "csv").splitlines()
        assert written[0] == lines[0]
        assert [row | {"confidence": float(row["confidence"])} for row in csv.DictReader(written)] == [
            row | {"confidence": close_to(row["confidence"])} for row in csv.DictReader(lines)
        ]
