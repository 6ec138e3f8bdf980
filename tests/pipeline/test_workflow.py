"""The real rules on the demo corpus, under both tools."""

import json
import re
import zipfile
from pathlib import Path

import pytest

pytestmark = [pytest.mark.workflow, pytest.mark.slow, pytest.mark.xdist_group("workflow")]

FINAL = {"report", "track"}
BIRNNS = {"train-wc_char-1", "train-wc_word-1", "train-wc_concat-1", "train-flagless_concat-1"}
AFTER_BIRNNS = {"ensemble-wc_avg2", "ensemble-wc_avg3", "occlude-wc_concat"}


def test_after_snakemake_neither_tool_has_anything_to_do(built):
    assert "Running stage" not in built.run("dvc", "repro")
    assert "Nothing to be done" in built.snakemake("all")


@pytest.mark.parametrize("options", [[], ["--profile", "profiles/slurm"]])
def test_a_dry_run_needs_no_cores(fresh, options):
    assert "rule char_model" in fresh.run("snakemake", "all", "--dry-run", *options)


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
        ("src/dialact/models/utt_att_birnn.py", BIRNNS | AFTER_BIRNNS | FINAL),
    ],
)
def test_an_edit_reruns_only_what_reads_the_file(copy, file, expected):
    copy.edit(file)
    assert copy.would_run() == {"check"} | expected


def test_a_parameter_reruns_only_what_reads_it(copy):
    copy.set({"models": {"birnn": {"network": {"units": 8}}, "exact_baseline": {"run_length": 2}}})
    assert copy.would_run() == {"check"} | BIRNNS | AFTER_BIRNNS | FINAL


def test_a_new_seed_adds_only_its_jobs(copy):
    copy.set({"studies": {"paper": {"seeds": [1, 2]}}})
    assert "has been rewritten" in copy.run("dvc", "repro", succeeds=False)
    trained = {stage for stage in copy.would_run() if not stage.startswith(("ensemble", "occlude"))} - FINAL - {"check"}
    assert len(trained) == 7
    assert all(re.fullmatch(r"train-\w+-2", stage) for stage in trained)


def test_a_misspelt_key_stops_both_tools_before_any_work(fresh):
    fresh.run("python", "-m", "pipeline.study.dvc_file")
    fresh.set({"models": {"birnn": {"network": {"unit": 8}}}})
    for output in (fresh.snakemake("all", succeeds=False), fresh.run("dvc", "repro", succeeds=False)):
        assert "models.birnn.network: unknown key 'unit'. Did you mean 'units'?" in output
        assert "Traceback" not in output
    assert not (fresh.folder / "build/paper/download").exists()


def test_dvcs_own_commands(copy, tmp_path):
    assert max(map(len, copy.run("dvc", "metrics", "show").splitlines())) <= 80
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
    assert after["wc_word"]["test_accuracy"] == before["wc_word"]["test_accuracy"]


def test_a_queued_experiment_runs_its_own_code_and_is_named_in_mlflow(copy):
    from mlflow import MlflowClient

    source = copy.folder / "src/dialact/models/baseline.py"
    original = source.read_text()
    source.write_text(f"{original}\nprint('The queued code')\n")
    copy.run("dvc", "exp", "run", "--queue", "--name", "queued", "train-nc_word-1")
    source.write_text(f"{original}\nprint('The later code')\n")
    copy.variables["PYTHONPATH"] = str(copy.folder / "src")
    output = copy.run("dvc", "exp", "run", "--run-all")
    assert "The queued code" in output
    assert "The later code" not in output
    client = MlflowClient(f"sqlite:///{copy.folder}/mlflow.db")
    runs = client.search_runs([client.get_experiment_by_name("paper").experiment_id], "tags.dvc_experiment = 'queued'")
    assert [run.info.run_name for run in runs] == ["nc_word/1"]


def test_snakemakes_report_holds_the_results(copy):
    copy.snakemake("all", "--report", "report.zip")
    with zipfile.ZipFile(copy.folder / "report.zip") as archive:
        assert {"README.md", "figure_2.png", "metrics.json"} <= {Path(name).name for name in archive.namelist()}
