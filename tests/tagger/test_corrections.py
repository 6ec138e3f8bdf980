"""What the page makes of a table that has acts already."""

import json
import re
from pathlib import Path

import pytest

from dialact.outputs.page import random_order

SAVED = "text,act,act_name,act_group,confidence,model_act,reviewed,queue\n"


@pytest.fixture
def shown(run):
    def shown(tables, columns, *options):
        for number, table in enumerate(tables):
            Path(f"{number}.csv").write_text(table)
        result = run("tag", *sorted(Path().glob("*.csv")), "--format", "html", *options)
        shown.err = result.err
        data = json.loads(re.search(r'type="application/json">(.*?)</script>', result.out)[1])
        return [tuple(cells[data["columns"].index(column)] for column in columns.split()) for cells in data["cells"]]

    return shown


def test_a_users_labels_are_the_acts_and_the_model_fills_the_gaps(shown):
    table = "text,Act,queue,confidence\nIs it far?,other,billing,high\nIs it near?,,sales,low\n"
    assert shown([table], "act act_name model_act reviewed queue queue_input confidence_input") == [
        ("other", "other", "qy", "yes", "", "billing", "high"),
        ("qy", "Yes-no question", "qy", "", "", "sales", "low"),
    ]


def test_an_act_edited_in_a_spreadsheet_is_a_correction_and_loses_its_stale_name(shown):
    table = (
        "text,act,act_name,act_group,confidence\n"
        "Is it far?,probe,Yes-no question,question,0.7\n"
        "Yeah.,aa,Yes answer,answer,0.6\nOh.,b,Backchannel,backchannel,0.5\n"
    )
    assert shown([table], "act act_name act_group model_act reviewed") == [
        ("probe", "probe", "", "qy", "yes"),
        ("aa", "Agreement", "agreement", "ny", "yes"),
        ("b", "Backchannel", "backchannel", "b", ""),
    ]


def test_another_models_acts_stay_until_a_model_is_named(shown):
    table = SAVED + "Is it far?,ask,Asks,question,0.3,ask,,\nIs it near?,tell,Tells,statement,0.4,ask,yes,random\n"
    assert shown([table], "act act_name confidence model_act reviewed queue") == [
        ("ask", "Asks", "0.3", "ask", "", ""),
        ("tell", "Tells", "0.4", "ask", "yes", "random"),
    ]
    assert "not tagged by switchboard" in shown.err and "random sample" not in shown.err
    assert shown([table], "act model_act reviewed", "--model", "switchboard") == [
        ("qy", "qy", ""),
        ("tell", "qy", "yes"),
    ]
    assert "trained on the random sample" in shown.err


def test_tables_sampled_apart_keep_only_a_sample_that_is_uniform_over_both(shown):
    tables = [SAVED + f"Yes.,ny,Yes answer,answer,0.9,ny,{review}\n" * 6 for review in ("yes,random", ",")]
    rows = shown(tables, "conversation reviewed queue")
    order = random_order([{"conversation": conversation, "act": "ny"} for conversation, *_ in rows])
    kept = next(rank for rank, position in enumerate(order) if position >= 6)
    assert [rows[position][2] for position in order] == ["random"] * kept + [""] * (12 - kept)
    assert [reviewed for _, reviewed, _ in rows] == ["yes"] * 6 + [""] * 6
    assert f"{6 - kept} reviewed rows leave the random sample" in shown.err


def test_an_unclear_tick_is_refused_with_its_place(run):
    result = run("tag", "--format", "html", stdin=b"text,act,reviewed\nHi.,fp,perhaps\n")
    assert result.status == 1 and "line 2: 'perhaps' does not say" in result.err
