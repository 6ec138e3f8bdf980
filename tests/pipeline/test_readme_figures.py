import json
from pathlib import Path

import pytest

from dialact.errors import DialactError
from pipeline.reporting.readme import README, with_figures

PAGE = "Before\n<!-- figures\n{}\n-->\n{}<!-- end of figures -->\nAfter\n"


@pytest.fixture
def report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("reports/mine").mkdir(parents=True)
    scores = {
        "one": {"test_accuracy": 70, "test_macro_f1": 40.5},
        "mean": {"test_accuracy": 71.25, "test_macro_f1": 41},
    }
    Path("reports/mine/metrics.json").write_text(json.dumps(scores))
    Path("reports/mine/test_predictions.csv").write_text("conversation,index,one/1,mean/1,mean/2\n")
    Path("params.yaml").write_text("studies: {mine: {ensembles: {mean: [one]}}}")


def test_the_table_has_each_rows_scores_kind_and_seeds(report):
    page = with_figures(PAGE.format("mine/one: Alone\nmine/mean: Both: averaged", "An old table\n"))
    assert page.splitlines()[-4:] == [
        "| [Alone](reports/mine/README.md) | 70.00 | 40.50 | One model | 1 |",
        "| [Both: averaged](reports/mine/README.md) | 71.25 | 41.00 | Ensemble | 2 |",
        "<!-- end of figures -->",
        "After",
    ]
    assert "An old table" not in page


@pytest.mark.parametrize(
    ("row", "message"),
    [("mine/maen: A", "Did you mean 'mean'"), ("other/one: A", "has no report"), ("one", "study/system: description")],
)
def test_a_wrong_row_is_named(report, row, message):
    with pytest.raises(DialactError, match=message):
        with_figures(PAGE.format(row, ""))


def test_the_readme_has_the_reports_figures(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    page = README.read_text(encoding="utf-8")
    assert page == with_figures(page), "run `make figures`"
