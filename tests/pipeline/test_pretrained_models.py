"""The stages that make the models in the package, with their own settings but a tiny encoder and little talk."""

import json
import re

import onnx
import pytest
from ruamel.yaml import YAML
from safetensors.numpy import load_file

from dialact import Tagger, summarise
from dialact.corpora.written import Written
from pipeline import demo
from pipeline.stages.stretches import SPLITS
from pipeline.study.params_file import read_yaml

pytestmark = pytest.mark.xdist_group("pretrained models")

SUMMARY = {"class": "pipeline.reporting.summary:SummaryReport"}
TALK = [("Ana", "Do you have a dog?"), ("Ben", "No.")]


def labels(folder):
    """In each conversation, the first line is said to be an unanswered question, and the second a commitment."""
    table = Written(Written.Config(folder=folder / "talk")).read(folder / "talk")
    for part, split in SPLITS.items():
        names = table.loc[(table["split"] == split) & (table["index"] == 4), "conversation"]
        (folder / "labels" / part).mkdir(parents=True)
        lines = (f"{name}|0-4|read\n{name}|0|question|ignored\n{name}|1|commitment||1:0-2\n" for name in names)
        (folder / "labels" / part / "written.txt").write_text("".join(lines))


def judging(study, name, **shape):
    trainer = study["judges"][name]["trainer"] | shape | {"units": 12}
    trainer["phases"] = [phase | {"schedule": phase["schedule"] | {"epochs": 1}} for phase in trainer["phases"]]
    return {"talk": {"labels": ["labels"], "corpora": {"written": 100}}, "trainer": trainer}


@pytest.fixture(scope="module")
def built(new_checkout, tmp_path_factory, tiny_encoder):
    checkout = new_checkout(tmp_path_factory.mktemp("pretrained") / "both")
    for split in ("train", "validation", "test"):
        (checkout.folder / "talk" / split).mkdir(parents=True)
        conversations = min((demo.PROJECT / "pipeline/data/written" / split).iterdir()).read_text().split("\n#")
        # So many questions that even this tagger is sure of some, whose replies the judge's training swaps.
        talk = re.sub(r"\|(?!commitment|thanks)[a-z_/]+\|", "|open_question|", "\n#".join(conversations[:12]))
        (checkout.folder / "talk" / split / "a.txt").write_text(talk)

    params = read_yaml(checkout.folder / "params.yaml")
    params["corpora"]["swda"] |= {"training_conversations": 12, "exchanges": 8}
    params["corpora"]["written"]["folder"] = "talk"
    for mixture in ("general", "multilingual", "languages"):
        params["corpora"][mixture]["sources"] = {"written": {"corpus": "written", "held_out": True}}
    general, multilingual, frontier = (params["studies"][name] for name in ("general", "multilingual", "frontier"))
    for name, study in (("general", general), ("multilingual", multilingual), ("switchboard", frontier)):
        systems, system = {}, study["bundles"][name]["system"]
        while system:
            systems[system] = study["systems"][system]
            model = params["models"][systems[system]["model"]]
            schedule = model["schedule"] | {"epochs": 1, "learning_rate": 0.02}
            model |= {"encoder": tiny_encoder, "units": 16, "layers": 1, "frozen_layers": 0, "schedule": schedule}
            model |= {"mix": {"written": 2000}, "validation_sources": []} if "mix" in model else {}
            system = systems[system].get("teacher")
        kept = {key: study[key] for key in ("corpus", "split", "seeds")}
        probes = {key: probe for key, probe in study["probes"].items() if probe["of"] == name}
        kept |= {"systems": systems, "bundles": {name: study["bundles"][name]}, "probes": probes, "report": SUMMARY}
        params["studies"][name] = kept
    params["studies"]["general"]["transfers"] = {"written": {"bundles": ["general"], "finished": True}}
    labels(checkout.folder)
    params["studies"]["general"] |= {
        "judges": {"general": judging(general, "general", layers=1)},
        "report": general["report"],
    }
    params["models"]["multilingual"] |= {"layers": 2, "frozen_layers": 1, "vocabulary": None}
    params["studies"]["multilingual"] |= {
        "judges": {"multilingual": judging(multilingual, "multilingual", layers=2, shared_layers=1)},
        "transfers": {"languages": {"bundles": ["multilingual"], "finished": True}},
        "report": multilingual["report"] | {"languages": {"Any": ["written"]}},
    }
    del params["studies"]["frontier"]
    YAML().dump(params, checkout.folder / "params.yaml")
    checkout.run_in_one_process("general", "multilingual", "switchboard", leaving_out=["track", "register"])
    return checkout.folder


@pytest.mark.parametrize(("name", "terms"), [("general", "CC BY-SA"), ("switchboard", "CC BY-NC-SA")])
def test_the_bundle_has_the_acts_and_heads_of_the_model_in_the_package(built, name, terms):
    folder = built / "build" / name / "bundle" / name
    acts = Tagger(name).acts
    assert Tagger(folder).acts == acts
    assert {row.act for row in Tagger(folder).tag(TALK)} <= {act.code for act in acts}
    manifest = json.loads((folder / "bundle.json").read_text())
    assert (manifest["name"], manifest["licence"].startswith(terms)) == (name, True)
    assert set(manifest["heads"]) == ({"link", "finished"} if name == "general" else set())
    assert f"{name}_asr" in json.loads((built / "reports" / name / "metrics.json").read_text())


def test_the_judge_comes_with_its_measures_and_without_a_second_copy_of_the_word_embeddings(built):
    folder = built / "build/general/measure/general/bundle"
    assert {row["measured_on"] for row in summarise(TALK, model=folder).rows("accuracy")} == {
        "model-labelled test talk"
    }
    weights = onnx.load(folder / "judge_encoder.onnx").graph.initializer
    assert not [weight.name for weight in weights if "word_embeddings" in weight.name]
    assert "| Commitments " in (built / "reports/general/README.md").read_text()


def test_layers_that_the_judge_shares_are_stored_once(built):
    folder = built / "build/multilingual/measure/multilingual/bundle"
    names = " ".join(weight.name for weight in onnx.load(folder / "judge_encoder.onnx").graph.initializer)
    assert ("layer.0." in names, "layer.1." in names) == (False, True)
    assert json.loads((folder / "bundle.json").read_text())["languages"][:2] == ["en", "de"]
    assert "| Any: model-written" in (built / "reports/multilingual/README.md").read_text()


def test_frozen_layers_stay_as_they_were(built, tiny_encoder):
    trained = load_file(next((built / "build/multilingual/train").rglob("weights.safetensors")))
    first = load_file(f"{tiny_encoder}/model.safetensors")
    names = [f"encoder.layer.{layer}.output.dense.weight" for layer in (0, 1)]
    assert [(trained[f"encoder.{name}"] == first[name]).all() for name in names] == [True, False]
