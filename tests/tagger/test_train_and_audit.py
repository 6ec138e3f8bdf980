import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from dialact import Tagger
from dialact.bundle.named import MODELS
from dialact.cli import labelled
from dialact.dialogue import LabelledTalk, Talk
from dialact.dialogue.text import plain
from dialact.evaluation.folds import deal
from dialact.labelling import adapt, choosing
from dialact.labelling.rows import hold_out
from dialact.labelling.start import Start
from dialact.run import Run
from dialact.schemes.general import GENERAL_LABELS

pytestmark = pytest.mark.xdist_group("own labels")

NAMES = {"qy": "Question", "qw": "Question", "ny": "réponse / oui", "aa": "agrees", "b": "=go on", "x": "NA"}


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr(adapt, "MOST_EPOCHS", 2)


@pytest.fixture
def calls(invented):
    """Twelve conversations to learn from and two to test on, as a user would have them."""
    table = invented.assign(text=invented["text"].map(lambda text: plain(text) or "<laughter>"))
    table = table[["conversation", "speaker", "text", "act"]]
    return table[table["conversation"] <= 12].copy(), table[table["conversation"].between(13, 14)].copy()


def renamed(table):
    return table.assign(act=table["act"].map(lambda act: NAMES.get(act, "the rest")))


def test_a_model_of_ones_own_labels(run, tag, calls, monkeypatch):
    # One run of fine-tuning on a held-out part, as with many rows, which is made to win.
    monkeypatch.setattr("dialact.labelling.train.ROWS_TO_HOLD_OUT", 100)
    challenge = choosing.Trial.challenge
    monkeypatch.setattr(choosing.Trial, "challenge", lambda s, new, old, note: challenge(s, new, 1 - old, note))
    train, test = map(renamed, calls)
    train.iloc[::7, -1] = ""
    train.iloc[1, -1] = "one of a kind"
    train.iloc[train["act"].eq("Question").argmax(), -1] = " QUESTION"
    train.to_csv("train.csv", index=False)
    test.to_csv("test.csv", index=False)

    trained = run("train", "train.csv", "-o", "models/mine")
    assert "Saved a fine-tuned model" in trained.err
    scores = {line[:15].strip(): float(line[15:].split("%")[0]) for line in trained.out.splitlines()[3:6]}
    assert scores["model"] > scores["lookup"] > scores["commonest class"]
    assert "fewer than 5 examples, so will seldom be given: 'one of a kind'" in trained.err
    assert [path.name for path in Path("models").iterdir()] == ["mine"]

    tagger = Tagger("models/mine")
    assert {act.code for act in tagger.acts} == {*NAMES.values(), "the rest", "one of a kind"}
    assert "CC BY-SA" in run("labels", "--model", "models/mine").err
    # Only the context tells the two "Yeah." apart.
    texts = ["Do you have a dog?", "Yeah.", "I think the car is too old.", "Yeah.", "I went home.", "Uh-huh.", "<x>"]
    acts = [row.act for row in tagger.tag([("AB"[i % 2], text) for i, text in enumerate(texts)])]
    assert acts == ["Question", "réponse / oui", "the rest", "agrees", "the rest", "=go on", "NA"]
    assert len(tagger.live().add_turn("No. Where is the school?")) == 2

    # The links and `finished` are still those of the model that it started from.
    talk = [("Ana", "Which train goes to Leeds?"), ("Ana", "I am in a hurry."), ("Ben", "The one on platform four.")]
    assert [row.responds_to for row in Tagger("models/mine", links=True).tag(talk)][::2] == [None, 0]
    cut_and_whole = ("I would like to", "I would like to pay by card")
    now, before = ([its.live().peek(text).finished for text in cut_and_whole] for its in (tagger, Tagger()))
    assert now[0] < now[1] and now == pytest.approx(before, abs=0.2)

    acts = [row["act"] for row in tag("test.csv", "--model", "models/mine").rows]
    scored = json.loads(run("evaluate", "test.csv", "--model", "models/mine", "--format", "json").out)
    assert scored["accuracy"] == pytest.approx(np.mean(test["act"] == acts))
    assert scored["accuracy"] > 0.85
    assert "already holds a model" in run("train", "train.csv", "-o", "models/mine").err


def test_a_corrected_output_of_one_conversation_goes_straight_back(run, samples):
    run("tag", samples / "one-call/clean.csv", "-o", "acts.csv")
    table = pd.read_csv("acts.csv").assign(reviewed=["yes"] * 12 + [""] * 3)
    table.loc[[3, 13], "act"] = ["complaint", "never checked"]
    table.to_csv("acts.csv", index=False)
    Path("mine").mkdir()
    Path("mine/bundle.json").write_text("an older model")
    trained = run("train", "acts.csv", "-o", "mine", "--keep-acts", "--replace")
    assert "Labelled rows: 12. Rows that are only context: 3." in trained.err
    assert "conversations that were also trained on" in trained.err
    assert Tagger("mine").acts[:-1] == Tagger().acts
    assert Tagger("mine").acts[-1].code == "complaint"
    assert Tagger("mine").tag(["Thank you very much."])[0].act == "thanks"


def test_corrections_in_switchboards_codes_keep_its_acts_and_not_the_defaults(run):
    Path("acts.csv").write_text("text,act\nIs it far?,qy\nNo.,nn\nUh-huh.,b\n")
    assert "Using the model switchboard" in run("train", "acts.csv", "-o", "mine", "--keep-acts").err
    assert "switchboard" not in run("train", "acts.csv", "-o", "mine").err


@pytest.mark.slow
def test_an_encoder_owes_nothing_to_swda_and_a_split_column_is_honoured(run, calls, tiny_encoder, monkeypatch):
    monkeypatch.setattr("dialact.training.finetuned.network_of", None)
    train, test = map(renamed, calls)
    pd.concat([train.assign(split="train"), test.assign(split="test")]).to_csv("all.csv", index=False)
    trained = run("train", "all.csv", "-o", "mine", "--encoder", tiny_encoder)
    assert f"scored on {len(test)} test rows" in trained.out
    licence = run("labels", "--model", "mine").err
    assert tiny_encoder in licence
    assert "Switchboard" not in licence


@pytest.mark.parametrize("folds", [2, 3, 4])
@pytest.mark.parametrize("seed", range(5))
def test_one_long_conversation_leaves_every_fold_rows_to_train_on(folds, seed):
    assert np.bincount(deal(np.repeat([0, 1, 2], [59, 1, 1]), folds, seed)).max() < 45


def test_a_class_is_never_only_in_validation():
    acts = np.array([0, 1] * 30)
    talk = Talk(np.arange(60) // 10, np.zeros(60, int), ["word"] * 60)
    acts[5::10] = np.arange(2, 8)
    train, validation = hold_out(LabelledTalk(talk, acts), np.ones(60, bool), seed=0)
    assert set(acts[train]) == set(range(8))
    assert (validation.sum(), len(set(talk.conversations[validation])), np.any(train & validation)) == (9, 1, False)


@pytest.mark.parametrize(
    ("rows", "arguments", "cause"),
    [
        ("Hi,a\nHo,A \n" * 9, [], "Every labelled row is 'a'"),
        ("Hi,a\nHo,b\n", [], "Only 2 labelled rows can be trained on"),
        ("Hi,a\nHo,b\n" * 9, ["-o", "."], "is in use for other files"),
        ("Hi,a\nHo,b\n" * 9, ["-o", "in.csv"], "is a file"),
        ("Hi,a\nHo,b\n" * 9, ["--model", "nowhere"], "is not a model bundle"),
        ("Hi,a\nHo,b\n" * 9, ["--encoder", "./no/such/folder"], "could not be loaded"),
        ("Hi,a\nHo,b\n" * 9, ["--encoder", "./folder", "--keep-acts"], "Leave out --model and --keep-acts"),
    ],
)
def test_faults_name_their_cause_and_leave_nothing_behind(run, rows, arguments, cause):
    Path("in.csv").write_text(f"text,act\n{rows}")
    result = run("train", "in.csv", "-o", "mine", *arguments)
    assert (result.status, result.out) == (1, "")
    assert cause in result.err
    assert [path.name for path in Path().iterdir()] == ["in.csv"]


def test_without_the_extra_the_remedy_is_named(run, monkeypatch):
    monkeypatch.setattr(labelled, "find_spec", lambda package: None)
    assert "dialact[train]" in run("audit", "in.csv").err


def test_the_audit_puts_planted_errors_first(run, calls):
    table = calls[0].reset_index(drop=True)
    planted = table.index[table["act"] == "qw"][[1, -1]]
    table.loc[planted, "act"] = "b"
    table.to_csv("calls.csv", index=False)
    result = run("audit", "calls.csv", "--folds", "2", "--top", "2", "--format", "jsonl")
    assert {row["place"] for row in result.rows} == {f"line {row + 2}" for row in planted}
    for row in result.rows:
        before = table.loc[int(row["place"].split()[1]) - 3]
        assert (row["act"], row["suggested_act"], row["suggested_by"]) == ("b", "qw", "model")
        assert row["context"].endswith(f"{before['speaker']}: {before['text']}")
    assert "model-labelled" in result.err


def test_no_row_is_judged_by_a_model_that_saw_its_label(run, monkeypatch):
    from dialact.dialogue import Prediction
    from dialact.labelling import fine_tuning

    class Memory:
        """Agrees with every label that it was shown, and with no other."""

        def __init__(self, start, labels, train, validation, run, acts_only):
            self.shown = dict(zip(train.talk.texts, np.maximum(train.acts, validation.acts), strict=True))

        def predict(self, talk):
            acts = [self.shown[text] if self.shown[text] >= 0 else 1 - int(text) % 2 for text in talk.texts]
            return Prediction(np.eye(2)[acts])

    monkeypatch.setattr(fine_tuning, "adapt", Memory)
    Path("in.csv").write_text("text,act\n" + "".join(f"{i},{'odd' if i % 2 else 'even'}\n" for i in range(40)))
    passages = run("audit", "in.csv").out.split("\n\n")
    assert len(passages) == 40
    assert (
        passages[3] == "4. in.csv, line 5: labelled odd (0.00); the model suggests even (1.00)\n     1\n     2\n   > 3"
    )


def test_fine_tuning_leaves_the_lower_layers_of_the_multilingual_model_alone(monkeypatch):
    monkeypatch.setattr(adapt.FineTuned, "fit", lambda *_: None)
    data = LabelledTalk(Talk(np.zeros(1, int), np.zeros(1, int), ["Ja."]), np.zeros(1, int))
    for name, frozen in (("general", 0), ("multilingual", 8)):
        start = Start(MODELS[name].folder, languages=("de",))
        config = adapt.adapt(start, GENERAL_LABELS, data, data, Run(), acts_only=True).config
        assert (config.frozen_layers, config.languages) == (frozen, ["de"])
