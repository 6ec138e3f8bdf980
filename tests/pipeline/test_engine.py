"""Snakemake, DVC and the launcher, on a study that takes few stages and no gradient."""

import re
import shutil

import pytest

from dialact.errors import DialactError
from pipeline import demo
from pipeline.engine.stale import verdict
from pipeline.engine.unrecorded import Unrecorded
from pipeline.engine.workflow import _changed_stages, read_config
from pipeline.study.layout import Address
from pipeline.study.params import load_params

pytestmark = [pytest.mark.workflow, pytest.mark.xdist_group("engine")]

STUDY = {
    "corpus": "swda",
    "split": {"validation": 0.2, "seed": 0},
    "seeds": [1],
    "systems": {"rule": {"model": "rule"}},
    "report": {"class": "pipeline.reporting.summary:SummaryReport"},
}
LOOKUP = "src/dialact/training/lookup.py"


@pytest.fixture(scope="module")
def ran(new_checkout, tmp_path_factory):
    checkout = new_checkout(tmp_path_factory.mktemp("engine") / "dépôt one", {"studies": {"small": STUDY}})
    checkout.snakemake("reports/small")
    return checkout


@pytest.fixture
def small(ran, tmp_path, monkeypatch):
    checkout = ran.copy(tmp_path / "small")
    monkeypatch.chdir(checkout.folder)
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "dvc-site"))
    return checkout


@pytest.mark.slow
def test_after_snakemake_dvc_finds_only_the_stage_that_was_left_out(small):
    assert "# Study `small`" in (small.folder / "reports/small/README.md").read_text()
    assert "launch small train rule 1" in (small.folder / "logs/small/train/rule/1.log").read_text()
    assert _changed_stages("small") == {"track"}


@pytest.mark.slow
def test_the_checkouts_own_code_runs_and_a_failure_names_its_log(small):
    with (small.folder / LOOKUP).open("a") as file:
        file.write("import os\nos.write(1, b'Below Python')\nraise RuntimeError('The edit ran')\n")
    output = small.run("python", "-m", "pipeline.engine.launch", "small", "train", "rule", "1", succeeds=False)
    assert "RuntimeError: The edit ran\nIts log is logs/small/train/rule/1.log." in output
    assert (small.folder / "logs/small/train/rule/1.log").read_text() == output


@pytest.mark.slow
def test_an_empty_rwlock_is_named_and_deleting_it_is_enough(small):
    rwlock = small.folder / ".dvc/tmp/rwlock"
    rwlock.write_text("")
    with pytest.raises(DialactError, match=r"\.dvc/tmp/rwlock is damaged") as error:
        _changed_stages("small")
    assert "dvc.lock" not in str(error.value)
    rwlock.unlink()
    assert _changed_stages("small") == {"track"}


@pytest.mark.slow
def test_a_finished_stage_is_put_back_only_if_it_is_unrecorded_and_unchanged(small, monkeypatch):
    monkeypatch.setenv("DVC_STAGE", "train-rule-1")
    address, predictions = Address("small", "train", "rule", 1), small.predictions("small")

    def is_put_back_after(change):
        stage = Unrecorded(address)
        shutil.rmtree(stage.kept, ignore_errors=True)
        stage.keep()
        change()
        return Unrecorded(address).restore()

    # As when a run is forced.
    assert not is_put_back_after(lambda: None)
    # Another attempt's record, which the lock does not have.
    small.edit(address.record, "")
    assert is_put_back_after(lambda: shutil.rmtree(address.folder))
    assert small.predictions("small") == predictions
    assert not is_put_back_after(lambda: small.edit(address.fingerprint))
    assert not is_put_back_after(lambda: small.edit("build/small/split/labels.json", ""))
    assert not is_put_back_after(lambda: small.set({"models": {"rule": {"view": "asr"}}}))


def test_an_unknown_config_key_is_refused():
    assert read_config({"gpus": 1}).gpus == 1
    with pytest.raises(DialactError, match=r"unknown key 'gpu'\. Did you mean 'gpus'"):
        read_config({"gpu": 1})


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("pipeline/engine/checkout_lock.py", "is up to date"),
        ("pipeline/reporting/summary.py", "its report stage alone. Changed: the code of `report`."),
        (LOOKUP, "of its 4 stages. Changed: the code of `train`"),
    ],
)
@pytest.mark.slow
def test_a_report_is_stale_after_an_edit_to_its_code(small, file, expected):
    small.edit(file)
    assert expected in verdict(load_params(), "small")


@pytest.mark.slow
def test_a_docstring_or_a_comment_reruns_only_the_check_under_either_tool(small):
    source = small.folder / LOOKUP
    source.write_text(source.read_text().replace('"""', '"""Reworded. ', 1) + "# A comment\n")
    assert verdict(load_params(), "small") == "is up to date."
    assert small.would_run("small") == {"check", "track"}
    output = small.run("dvc", "repro", "pipeline/studies/small/dvc.yaml:report")
    assert re.findall(r"Running stage '.*:(.*)'", output) == ["check"]


@pytest.mark.slow
def test_snakemake_sees_changed_code_before_the_fingerprints_are_written(small):
    small.edit(LOOKUP)
    assert small.would_run("small") == {"check", "train-rule-1", "report", "track"}


@pytest.mark.slow
def test_a_report_is_stale_after_a_change_of_parameters_and_unknown_without_its_lock(small):
    small.set({"models": {"rule": {"view": "asr"}}})
    params = load_params()
    assert "Changed: models.rule." in verdict(params, "small")
    assert "there is no dvc.lock" in verdict(params, "paper")


def test_the_demo_keeps_an_edit_made_in_it(fresh):
    fresh.edit(LOOKUP)
    assert demo.create(fresh.folder, {"studies": {"small": STUDY}}) == [LOOKUP]
    assert (fresh.folder / LOOKUP).read_text().endswith("EDITED = True\n")
    assert "small:" in (fresh.folder / "params.yaml").read_text()


def test_the_demo_is_not_refreshed_over_an_edit(fresh):
    fresh.edit("params.yaml")
    with pytest.raises(DialactError, match=r"would overwrite .*params\.yaml"):
        demo.create(fresh.folder, {"studies": {"small": STUDY}})
    assert (fresh.folder / "params.yaml").read_text().endswith("EDITED = True\n")
