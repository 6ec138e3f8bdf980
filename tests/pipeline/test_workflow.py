"""The real rules on the demo corpus, under both tools."""

import json
import re

import pandas as pd
import pytest

pytestmark = [pytest.mark.workflow, pytest.mark.xdist_group("workflow")]

SYSTEMS = [f"{context}_{name}" for context in ("nc", "wc") for name in ("char", "word", "concat", "avg2", "avg3")]
FINAL = {"report", "track"}
BIRNNS = {"train-wc_char-1", "train-wc_word-1", "train-wc_concat-1", "train-flagless_concat-1"}
CONTEXT_ENSEMBLES = {"ensemble-wc_avg2", "ensemble-wc_avg3"}


def test_the_report_is_whole_and_its_scores_follow_from_its_predictions(built):
    report = built.folder / "reports/paper"
    predictions = pd.read_csv(report / "test_predictions.csv")
    assert list(predictions) == ["conversation", "index", *(f"{system}/1" for system in SYSTEMS)]
    rows = predictions.merge(pd.read_parquet(built.folder / "build/paper/split/utterances.parquet"))
    assert set(rows["split"]) == {"test"}
    metrics = json.loads((report / "metrics.json").read_text())
    for system in SYSTEMS:
        assert metrics[system]["test_accuracy"] == round(100 * (rows[f"{system}/1"] == rows["act"]).mean(), 2)
    assert metrics["wc_avg3"]["test_accuracy"] > metrics["nc_avg3"]["test_accuracy"] + 2

    page = (report / "README.md").read_text()
    assert built.run("git", "rev-parse", "HEAD~").strip()[:12] in page
    pictures = re.findall(r"!\[.*\]\((.*)\)", page)
    assert len(pictures) == 3
    assert all((report / picture).stat().st_size > 5000 for picture in pictures)


def test_after_snakemake_neither_tool_has_anything_to_do(built):
    assert "Running stage" not in built.run("dvc", "repro")
    assert "Nothing to be done" in built.snakemake("all")


@pytest.mark.parametrize("options", [[], ["--profile", "profiles/slurm"]])
def test_a_dry_run_needs_no_cores(fresh, options):
    assert "rule char_model" in fresh.run("snakemake", "all", "--dry-run", *options)


def test_mlflow_has_every_run_once_with_all_that_it_should_show(built):
    from mlflow import MlflowClient

    built.run("python", "-m", "pipeline.tracking.from_saved", "paper")
    client = MlflowClient(f"sqlite:///{built.folder}/mlflow.db")
    runs = client.search_runs([client.get_experiment_by_name("paper").experiment_id])
    names = ["small_mlstm", *(f"{system}/1" for system in [*SYSTEMS, "flagless_concat"])]
    assert sorted(run.info.run_name for run in runs) == sorted(names)
    assert {run.info.status for run in runs} == {"FINISHED"}
    (run,) = (run for run in runs if run.info.run_name == "wc_word/1")
    metrics = json.loads((built.folder / "reports/paper/metrics.json").read_text())
    assert round(run.data.metrics["test_accuracy"], 2) == metrics["wc_word"]["test_accuracy"]
    assert run.data.params["network.context"] == "4"
    assert (len(run.data.tags["commit"]), len(run.data.tags["data_hash"])) == (40, 64)
    assert len(client.get_metric_history(run.info.run_id, "curve/validation_accuracy")) > 1
    assert "confusion_matrix.png" in [artifact.path for artifact in client.list_artifacts(run.info.run_id)]


def test_dvc_from_nothing_gives_snakemakes_bits_and_leaves_it_nothing_to_do(built, fresh):
    fresh.run("python", "-m", "pipeline.study.dvc_file")
    fresh.run("dvc", "repro", "train-wc_concat-1")
    target = "build/paper/train/wc_concat/1"
    predictions = f"{target}/predictions.safetensors"
    assert (fresh.folder / predictions).read_bytes() == (built.folder / predictions).read_bytes()
    assert "Nothing to be done" in fresh.snakemake(target)


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("pipeline/reporting/paper_figures.py", FINAL),
        ("src/dialact/models/utt_att_birnn.py", BIRNNS | CONTEXT_ENSEMBLES | FINAL),
    ],
)
def test_an_edit_reruns_only_what_reads_the_file(copy, file, expected):
    copy.edit(file)
    assert copy.would_run() == expected


def test_a_parameter_reruns_only_what_reads_it(copy):
    copy.set({"models": {"birnn": {"network": {"units": 8}}, "exact_baseline": {"run_length": 2}}})
    assert copy.would_run() == {"check"} | BIRNNS | CONTEXT_ENSEMBLES | FINAL


def test_a_new_seed_adds_only_its_jobs(copy):
    copy.set({"studies": {"paper": {"seeds": [1, 2]}}})
    assert "has been rewritten" in copy.run("dvc", "repro", succeeds=False)
    trained = {stage for stage in copy.would_run() if not stage.startswith("ensemble")} - FINAL - {"check"}
    assert len(trained) == 7
    assert all(re.fullmatch(r"train-\w+-2", stage) for stage in trained)


def test_a_misspelt_key_stops_both_tools_before_any_work(fresh):
    fresh.run("python", "-m", "pipeline.study.dvc_file")
    fresh.set({"models": {"birnn": {"network": {"unit": 8}}}})
    for output in (fresh.snakemake("all", succeeds=False), fresh.run("dvc", "repro", succeeds=False)):
        assert "models.birnn.network: unknown key 'unit'. Did you mean 'units'?" in output
        assert "Traceback" not in output
    assert not (fresh.folder / "build/paper/download").exists()


@pytest.mark.slow
def test_dvcs_own_commands(copy, tmp_path):
    assert "wc_avg3.test_accuracy" in copy.run("dvc", "metrics", "show")
    copy.run("dvc", "plots", "show")
    assert "confusions.csv" in (copy.folder / "dvc_plots/index.html").read_text()

    # A study that was never run must not get in the way.
    copy.run("python", "-m", "pipeline.study.dvc_file", "frontier")
    copy.run("dvc", "remote", "add", "--default", "store", str(tmp_path / "store"))
    copy.commit()
    copy.run("dvc", "push")
    copy.run("git", "clone", "-q", ".", str(tmp_path / "clone"))
    clone = type(copy)(tmp_path / "clone")
    assert "Get the results with `dvc pull`" in clone.run(
        "python", "-m", "pipeline.tracking.from_saved", "paper", succeeds=False
    )
    clone.run("dvc", "pull")
    clone.run("python", "-m", "pipeline.tracking.from_saved", "paper")
    assert clone.tracked() == copy.tracked()
    assert clone.would_run() == set()

    metrics = copy.folder / "reports/paper/metrics.json"
    before = json.loads(metrics.read_text())
    output = copy.run("dvc", "exp", "run", "-S", "models.baseline.schedule.learning_rate=0.0000001", "report")
    assert set(re.findall(r"Running stage 'train-(\w+)-1'", output)) == {"nc_char", "nc_word", "nc_concat"}
    after = json.loads(metrics.read_text())
    assert after["nc_word"]["test_accuracy"] < before["nc_word"]["test_accuracy"]
    assert after["wc_word"] == before["wc_word"]
