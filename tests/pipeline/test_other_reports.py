"""The studies `frontier`, `attention`, `drawing` and `general` on small corpora, with tiny models."""

import json
import re

import pandas as pd
import pytest

from pipeline import demo
from pipeline.study.params_file import read_yaml

pytestmark = pytest.mark.slow

BRIEF = {"schedule": {"epochs": 1}}


def test_the_frontier_report_follows_its_parameters(new_checkout, tmp_path, tiny_encoder):
    tiny = {"encoder": tiny_encoder}
    changes = {
        "corpora": {"swda": {"training_conversations": 12}},
        "features": {"distilroberta": tiny | {"layers": 1}},
        "models": {
            "birnn": BRIEF,
            "finetuned": tiny | BRIEF | {"units": 16},
            "roberta": tiny | BRIEF | {"units": 16, "frozen_layers": 1},
            "student": tiny | BRIEF | {"units": 16, "layers": 1, "threads": 1},
        },
        "studies": {
            "frontier": {
                "systems": {"wc_encoder": {"with": {"network": {"context": 3}}}, "student": {"extra": "written"}},
                "probes": {"switchboard_wer30": {"word_error_rate": 0.45}},
            }
        },
    }
    checkout = new_checkout(tmp_path / "frontier", changes)
    checkout.run_in_one_process("frontier")
    page = (checkout.folder / "reports/frontier/README.md").read_text()
    assert "3 preceding" in page
    assert "| 45%" in page
    assert re.search(r"`best` over `roberta` *\| unseen", page)
    extra = pd.read_parquet(checkout.folder / "build/frontier/extra/written/utterances.parquet")
    assert set(extra["split"]) == {"train"}
    assert {("ad",), ("sd", "sv")} < set(extra["allowed"].map(tuple))
    assert f"{len(extra):,} of `written`" in (checkout.folder / "reports/frontier/model_card.md").read_text()


def test_the_attention_report_has_macro_f1_intervals_and_every_search(new_checkout, tmp_path):
    study = read_yaml(demo.PROJECT / "params.yaml")["studies"]["attention"]
    one_trial = {"trials": [{}], "sweep": None}
    changes = {
        "corpora": {"swda": {"training_conversations": 12}},
        "models": {"lsi": {"similarity": {"dimension": 8}}},
        "studies": {"attention": {key: dict.fromkeys(study[key], one_trial) for key in ("systems", "pointers")}},
    }
    checkout = new_checkout(tmp_path / "attention", changes)
    checkout.run_in_one_process("attention")
    page = (checkout.folder / "reports/attention/README.md").read_text()
    assert re.search(r"Macro-F1 \| *95% interval", page)
    assert "Gains in macro-F1" in page
    assert all(f"### `{name}`" in page for name in [*study["systems"], *study["pointers"]])


def test_the_drawing_report_finds_that_a_caption_helps(fresh):
    fresh.run_in_one_process("drawing")
    report = fresh.folder / "reports/drawing"
    page, metrics = (report / "README.md").read_text(), json.loads((report / "metrics.json").read_text())
    # The invented times follow from the caption.
    assert "**The caption helps:**" in page
    assert f"chance is {metrics['no_caption']['test_rank']:g}." in page
    assert metrics["aligndraw"]["test_rank"] < metrics["no_caption"]["test_rank"] / 2
    assert (report / "drawings.png").stat().st_size > 5000
    assert ("aligndraw/1", "FINISHED") in fresh.tracked()


def test_the_general_report_has_every_head_and_corpus(new_checkout, tmp_path, tiny_encoder, corpus_archive):
    params = read_yaml(demo.PROJECT / "params.yaml")
    study, sources = params["studies"]["general"], params["corpora"]["general"]["sources"]
    mix = {"written": 600, "molweni_labelled": 200}
    transfer = {
        "bundles": ["general"],
        "beside": {"switchboard": str(demo.PROJECT / "src/dialact/pretrained/switchboard")},
    }
    changes = {
        "download": {"search": [str(corpus_archive("molweni.zip").parent)]},
        "corpora": {"small": params["corpora"]["general"] | {"sources": {name: sources[name] for name in mix}}},
        "models": {
            "small": params["models"]["general"]
            | {"encoder": tiny_encoder, "units": 16, "mix": mix, "validation_sources": []}
        },
        "studies": {
            "small": study
            | {
                "corpus": "small",
                "judges": {},
                "systems": {"tagger": {"model": "small", "with": BRIEF}},
                "bundles": {"general": study["bundles"]["general"]},
                "transfers": {
                    "written": transfer,
                    "molweni": study["transfers"]["molweni"] | transfer | {"most_rows": 400, "finished": True},
                },
            }
        },
    }
    checkout = new_checkout(tmp_path / "general", changes)
    checkout.run_in_one_process("small")
    page = (checkout.folder / "reports/small/README.md").read_text()
    assert re.search(r"Molweni \([\d,]+ rows\) *\| `general`", page)
    assert page.count("The last question by someone else") == 2
    assert re.search(r"Interruptions *\| *80 ", page)
    assert "nan" not in page.split()
