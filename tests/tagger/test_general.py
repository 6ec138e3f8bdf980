"""The model `general`: that it is the reported one, how it is chosen, and that plain cases come out right."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from dialact import DialactError, Tagger
from dialact.bundle import Bundle
from dialact.bundle.named import MODELS
from dialact.corpora.written import Written
from dialact.dialogue.text import VIEWS, asr
from dialact.training.addressees import NAMES

PROJECT = Path(__file__).parents[2]
REPORT = PROJECT / "reports/general"

pytestmark = pytest.mark.xdist_group("general")


@pytest.fixture(scope="module")
def general():
    return Tagger("general")


@pytest.fixture(scope="module")
def written():
    folder = PROJECT / "pipeline/data/written"
    return Written(Written.Config(folder=folder)).read(folder)


def test_the_models_are_small_and_the_card_names_the_commit():
    assert sum(path.stat().st_size for model in MODELS.values() for path in model.folder.iterdir()) <= 100e6
    assert sum(path.stat().st_size for path in MODELS["general"].folder.iterdir()) <= 30e6
    bundle = Bundle.open("general")
    assert "commercial use is allowed" in bundle.licence
    assert len(bundle.manifest.commit) == 40
    assert f"Trained at commit `{bundle.manifest.commit[:12]}`" in (REPORT / "README.md").read_text()


def test_it_gives_the_reported_predictions(general, written, most_changed):
    test = written[written["split"] == "test"]
    found = general.tag_frame(test[["conversation", "index", "speaker", "text"]])
    found["conversation"] = "written/" + found["conversation"]
    both = pd.read_csv(REPORT / "test_predictions.csv").merge(found, on=["conversation", "index"])
    assert len(both) > 1000
    assert (both["act"] != both["general_plain/1"]).mean() <= most_changed


def test_a_name_the_variable_and_a_folder_choose_the_model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [len(Tagger(model).acts) for model in (None, "switchboard", "general", "General")] == [23, 42, 23, 23]
    monkeypatch.setenv("DIALACT_MODEL", "switchboard")
    assert [len(Tagger(model).acts) for model in (None, "general")] == [42, 23]
    # Slack exports a folder of messages under that name.
    Path("general").mkdir()
    assert len(Tagger("general").acts) == 23
    shutil.copytree(MODELS["switchboard"].folder, "general", dirs_exist_ok=True)
    assert len(Tagger("general").acts) == 42
    monkeypatch.setenv("DIALACT_MODEL", "generl")
    with pytest.raises(
        DialactError, match=r"generl, from DIALACT_MODEL, is not a model.*general, multilingual, switchboard"
    ):
        Tagger()


def test_the_models_are_listed_with_their_terms(run):
    rows = [json.loads(line) for line in run("models", "--format", "jsonl").out.splitlines()]
    assert [(row["model"], row["acts"], row["default"], row["commercial_use"]) for row in rows] == [
        ("general", 23, True, True),
        ("multilingual", 23, False, True),
        ("switchboard", 42, False, False),
    ]
    assert "general (the default)" in run("models").out


def test_only_a_terminal_is_told_which_model_ran(run, monkeypatch):
    Path("a.txt").write_text("Ana: Is it far?\nBen: No.\n")
    assert run("tag", "a.txt").err == ""
    monkeypatch.setattr("dialact.cli.options.at_terminal", lambda: True)
    [line] = run("tag", "a.txt").err.splitlines()
    assert line.startswith("Model: general")


def test_links_and_finished_come_by_option(tag, run):
    Path("a.csv").write_text(
        "speaker,text\nAna,Which gate is it?\nBen,Let me check.\nBen,It leaves from gate nine.\nAna,and my seat is\n"
    )
    assert not {"index", "responds_to", "finished"} & set(tag("a.csv", "--model", "general").rows[0])
    rows = tag("a.csv", "--model", "general", "--links", "--finished").rows
    assert [(row["index"], row["responds_to"]) for row in rows[:3]] == [(0, None), (1, 0), (2, 0)]
    assert rows[3]["finished"] < 0.5 < rows[2]["finished"]
    assert "they come from a rule" in tag("a.csv", "--model", "switchboard", "--links").err
    assert (
        "cannot tell whether an utterance is finished"
        in run("tag", "a.csv", "--model", "switchboard", "--finished").err
    )


# Model-written and model-labelled. They check plain cases, and are no measure of accuracy.
PLAIN_CASES = [
    ("The old logo looks better.", "I disagree, the new one is clearer.", "disagreement"),
    ("The old logo looks better.", "I agree with you about the logo.", "agreement"),
    ("What can I do for you?", "Write me a function that reverses a string.", "request"),
    ("What can I do for you?", "I need a taxi to the harbour.", "request"),
    ("Your parcel is due on Thursday between nine and five.", "Cancel the delivery.", "request"),
    ("Nobody can come on Monday.", "Why don't we try Wednesday instead?", "suggestion"),
    ("I can't find the manual.", "Shall I post you another copy?", "offer"),
    ("Please send me the receipt.", "I'll email it to you before lunch.", "commitment"),
    ("The ferry leaves at six.", "Where does it leave from?", "open_question"),
    ("When does the pool open?", "I have no idea about the pool.", "unsure"),
]


@pytest.mark.parametrize(("before", "text", "act"), PLAIN_CASES)
@pytest.mark.parametrize("view", ["plain", "asr"])
def test_plain_cases(general, before, text, act, view):
    assert general.tag([("Ana", VIEWS[view](before)), ("Ben", VIEWS[view](text))])[-1].act == act


def test_no_plain_case_is_a_training_line(written):
    assert {asr(text) for _, text, _ in PLAIN_CASES}.isdisjoint(written["text"].map(asr))


def test_an_addressees_name_seldom_changes_a_short_utterances_act(general, written):
    test = written[written["split"] == "test"].reset_index(drop=True)
    talks = [
        test.loc[row - 1 : row] for row in test.index[(test["index"] > 0) & (test["text"].str.count(" ") < 4)][:150]
    ]
    forms = [("Wanda", "{name}: {text}"), ("kip_88", "@{name} {text}"), ("Osric", "{words}, {name}{end}")]
    assert set(NAMES).isdisjoint(name for name, _ in forms)

    def acts(name="", form="{text}"):
        turns = []
        for number, talk in enumerate(talks):
            (before, text), words = talk["text"], talk["text"].iloc[1].rstrip(".?!")
            texts = before, form.format(name=name, text=text, words=words, end=text[len(words) :])
            turns += [
                {"conversation": str(number), "speaker": s, "text": t}
                for s, t in zip(talk["speaker"], texts, strict=True)
            ]
        return pd.Series([utterance.act for utterance in general.tag(turns)[1::2]])

    plain = acts()
    assert pd.concat([acts(*form) != plain for form in forms]).mean() < 0.16


@pytest.mark.parametrize("partial", ["I would like to", "I would like to."])
def test_a_recognisers_full_stop_does_not_finish_an_utterance(partial):
    assert Tagger(finished=True).live().peek(partial, "caller").finished < 0.3
