"""Each conversation goes to the model for its language. Nothing here depends on how good that model is."""

import csv
import io
import json
import pickle
import shutil
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pandas as pd
import pytest

import dialact
from dialact import DialactError, Tagger
from dialact.bundle.manifest import read_manifest
from dialact.bundle.named import MODELS
from dialact.findings.addressees import Addressees
from dialact.findings.judge import Judge, judge_for
from dialact.findings.masking import masked
from dialact.findings.parties import Party, Role, role_in
from dialact.tagging.models import multilingual
from dialact.tagging.segmenting import segment
from dialact.transcripts.transcript import Turn

TALK = {
    "en": ["Where is my order? It was due on Monday.", "I will call you back tomorrow.", "Thanks a lot."],
    "de": ["Wo bleibt meine Bestellung? Sie sollte am Montag kommen.", "Ich rufe Sie morgen zurück.", "Vielen Dank."],
    "ja": ["注文した商品はいつ届きますか。", "明日までにお電話いたします。", "ありがとうございます。"],
    "ru": ["Где мой заказ? Он должен был прийти в понедельник.", "Я перезвоню вам завтра.", "Большое спасибо."],
}


def turns(*languages):
    """The conversations' rows take turns."""
    return [
        {"conversation": f"in-{language}", "speaker": "AB"[line % 2], "text": TALK[language][line]}
        for line in range(3)
        for language in languages
    ]


def save(name, rows):
    Path(name).parent.mkdir(exist_ok=True)
    pd.DataFrame(rows).to_csv(name, index=False)
    return name


def table(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def results(utterances):
    return [(each.text, each.act, each.confidence, each.responds_to) for each in utterances]


@pytest.fixture(scope="module")
def other():
    return Tagger("multilingual")


@pytest.mark.parametrize("split", [False, True])
def test_each_conversation_gets_what_its_model_gives_it_alone(tagger, other, split):
    mixed = tagger.tag(turns("de", "en", "ja"), segment=split)
    for language, alone in (("en", Tagger("general")), ("de", other), ("ja", other)):
        its = [each for each in mixed if each.conversation == f"in-{language}"]
        assert results(its) == results(alone.tag(turns(language), segment=split))
        assert {each.language for each in its} == {language}
    assert split or [each.text for each in mixed] == [turn["text"] for turn in turns("de", "en", "ja")]


def test_english_has_no_language_column_and_loads_no_other_model(tag, monkeypatch):
    monkeypatch.setattr("dialact.tagging.models.multilingual", None)
    [row, *_] = tag(save("a.csv", [turn | {"language": "Python"} for turn in turns("en")])).rows
    assert row["language"] == "Python" and list(row)[-1] == "language" and "language_input" not in row


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "xlsx", "parquet"])
def test_the_language_survives_every_table_beside_the_users_own(run, tag, suffix):
    save("a.csv", [{"text": "Ok.", "speaker": "A", "language": "de-CH"}])
    assert run("tag", "a.csv", "--language", "German", "-o", f"out.{suffix}").status == 0
    for options in ([], ["--retag"]):
        [row] = tag(f"out.{suffix}", *options).rows
        assert (row["language"], row["language_input"]) == ("de", "de-CH") and "language_input_input" not in row


@pytest.mark.parametrize("suffix, mark", [("vtt", "<lang ja>"), ("eaf", 'LANG_REF="ja"'), ("TextGrid", 'text = "ja"')])
def test_an_export_has_the_language_and_reads_back(run, tag, suffix, mark):
    run("tag", save("a.csv", turns("ja")), "-o", f"out.{suffix}")
    assert mark in Path(f"out.{suffix}").read_text(encoding="utf-8")
    assert [(row["text"], row["language"]) for row in tag(f"out.{suffix}", "--no-segment").rows] == [
        (text, "ja") for text in TALK["ja"]
    ]


def test_the_page_marks_and_saves_the_language(run, tag, visit):
    run("tag", save("a.csv", turns("ja", "de")), "-o", "page.html")
    page = visit("page.html")
    assert page.evaluate("rows.map(row => row.language)") == ["ja", "de"] * 3
    assert page.locator(".text").first.get_attribute("lang") == "ja"
    Path("saved.csv").write_text("\n".join(map(",".join, page.evaluate("savedTable()"))), encoding="utf-8")
    rows = tag("saved.csv").rows
    assert [row["language"] for row in rows] == ["ja", "de"] * 3 and "language_input" not in rows[0]


def test_a_folder_gives_one_report_with_each_models_figures(run):
    for language in TALK:
        save(f"chats/{language}.csv", turns(language))
    result = run("summary", "chats", "--by", "language", "--format", "json")
    report = json.loads(result.out)
    assert {row["language"] for row in report["acts"]} == {"en", "de", "ja"}
    precision = {row["model"]: row["precision"] for row in report["accuracy"] if row["list"] == "commitments"}
    measured = {name: read_manifest(MODELS[name].folder).measured for name in ("general", "multilingual")}
    assert precision == {name: its["commitments"].precision if its else None for name, its in measured.items()}
    assert result.status == 1 and "'in-ru' is in Russian" in result.err
    assert any("leave out 1 conversation in Russian" in row["note"] for row in report["notes"])
    run("summary", "chats", "-o", "report.html")
    assert "models “general” and “multilingual”" in Path("report.html").read_text(encoding="utf-8")


def test_a_model_with_no_judge_borrows_the_one_for_the_language():
    bundle = Tagger("switchboard").bundle
    assert judge_for(bundle, "en").bundle.name == "general"
    assert judge_for(bundle, "de").bundle is multilingual()


@pytest.mark.parametrize(
    "text, marked, quoted",
    [
        ("明日の3時までにお電話します。", "明日の3時までに", "明日の3時までに"),
        ("Das kommt übermorgen.", "ü", "übermorgen"),
        ("Er kommt um 21:00.", "2", "21:00"),
    ],
)
def test_by_when_is_quoted_in_whole_words_with_or_without_spaces(text, marked, quoted):
    judge, pieces, start = Judge.__new__(Judge), multilingual().pieces, text.index(marked)
    offsets = pieces.tokenizer.encode(text, add_special_tokens=False).offsets
    logits = [-1, *(1 if first < start + len(marked) and stop > start else -1 for first, stop in offsets), -1]
    judge.bundle, judge._encoder = multilingual(), Mock(run=lambda *_: [np.array([logits])])
    assert judge._due(text) == quoted


def test_talk_that_no_model_covers_keeps_its_rows_and_gets_an_error(tag):
    result = tag(save("a.csv", turns("ru", "en")))
    assert [(row["language"], bool(row["act"])) for row in result.rows] == [("ru", False), ("en", True)] * 3
    assert result.status == 1 and "Russian" in result.err and "--model multilingual and --language ru" in result.err
    assert "No model here covers Russian" in tag("a.csv", "--language", "ru").err


@pytest.mark.parametrize("language, model", [("ru", "multilingual"), ("de", "general")])
def test_naming_both_the_model_and_the_language_tries_anyway(run, tag, language, model):
    refused = tag(save("a.csv", turns(language)), "--model", model)
    assert refused.status == 1 and f"--language {language}" in refused.err and not refused.rows[0]["act"]
    tried = run("tag", "a.csv", "--model", model, "--language", language, "-o", "out.csv")
    assert tried.status == 0 and "cannot be trusted" in tried.err
    assert all(row["act"] for row in table(Path("out.csv").read_text(encoding="utf-8")))
    assert run("summary", "out.csv").status == run("tag", "out.csv", "-o", "page.html").status == 0


def test_python_raises_only_if_nothing_can_be_tagged(tagger):
    for call in (tagger.tag, dialact.summarise):
        with pytest.raises(DialactError, match=r"Russian.*language='ru'"):
            call(turns("ru"))
    with pytest.warns(UserWarning, match="Russian"):
        assert [bool(each.act) for each in tagger.tag(turns("ru", "de"))] == [False, True] * 3


def test_frames_pickles_and_summaries_keep_the_language(tagger):
    frame = pd.DataFrame(turns("en", "de")).assign(language="theirs")
    tagged = pickle.loads(pickle.dumps(tagger)).tag_frame(frame)
    assert list(tagged["language"]) == ["en", "de"] * 3 and set(tagged["language_input"]) == {"theirs"}
    assert "language" not in tagger.tag_frame(pd.DataFrame(turns("en")))
    assert "language" in tagger.tag_frame(pd.DataFrame(turns("en")), with_language=True)
    stated = Tagger(language="fr-CA").tag([{"speaker": "A", "text": "Ok.", "language": "theirs"}])
    [row] = dialact.summarise(stated, by=["language", "language_input"]).rows("acts")
    assert (row["language"], row["language_input"]) == ("fr", "theirs")


def test_a_bundle_that_lists_no_languages_tags_everything_with_a_warning(tmp_path):
    folder = Path(shutil.copytree(MODELS["switchboard"].folder, tmp_path / "old"))
    read_manifest(folder).model_copy(update={"languages": ()}).write(folder)
    with pytest.warns(UserWarning, match="may not know German and Russian"):
        assert all(each.act for each in Tagger(folder).tag(turns("de", "ru", "en")))


def test_live_talk_keeps_its_model_and_says_which_to_use(run, other):
    lines = "".join(json.dumps(turn) + "\n" for turn in turns("de")).encode()
    assert "this is German" in (err := run("tag", "--stream", stdin=lines).err) and "--model multilingual" in err
    for option in (["--model", "multilingual"], ["--language", "de"]):
        result = run("tag", "--stream", *option, stdin=lines)
        assert not result.err and [row["act"] for row in result.rows] == [each.act for each in other.tag(turns("de"))]
    assert Tagger(language="de").live().add("Ja.").language == "de"


def test_check_and_models_name_the_languages(run):
    assert "German (1), Russian (1)" in run("check", save("a.csv", turns("de", "ru"))).out
    assert "Portuguese" in run("models").out


def test_evaluate_scores_each_conversation_by_its_model(run, tagger):
    rows = turns("en", "de", "ja")
    save("a.csv", [row | {"act": each.act} for row, each in zip(rows, tagger.tag(rows), strict=True)])
    assert json.loads(run("evaluate", "a.csv", "--format", "json").out)["accuracy"] == 1
    assert "German and Japanese" in run("evaluate", "a.csv", "--model", "general").err


def test_training_starts_from_the_model_for_the_talk_and_records_its_languages(run, tag):
    Path("codes.csv").write_text("code,examples\nfrage,Wo ist das Paket?\ndank,Danke schön.\n", encoding="utf-8")
    options = ["--labels", "codes.csv", "-o", "for-german"]
    assert "does not cover Russian" in run("train", save("ru.csv", turns("ru")), *options).err
    assert "Starting from the model multilingual" in run("train", save("de.csv", turns("de")), *options).err
    assert read_manifest(Path("for-german")).languages[:2] == ("de", "en")
    result = tag("de.csv", "--model", "for-german")
    assert (result.status, result.err) == (0, "") and {row["act"] for row in result.rows} <= {"frage", "dank"}


@pytest.mark.parametrize(
    "role, names",
    [
        (Role.CUSTOMER, "Kunde,Kundin,Anrufer,cliente,usuaria,utilisateur,klant,お客さま,客,顾客,客戶"),
        (Role.AGENT, "Beraterin,Kundendienst,asesor,opératrice,operatore,atendente,オペレーター佐藤,客服小王,坐席"),
        (None, "Kunderat,Clemente,客野,王小明"),
    ],
)
def test_roles_are_known_in_these_languages(role, names):
    assert {name: role_in(name) for name in names.split(",")} == dict.fromkeys(names.split(","), role)


@pytest.mark.parametrize(
    "text, expected",
    [
        ("メールはtaro@example.jpまでお願いします", "メールは•••@•••までお願いします"),
        ("电话是一三八零零一三八零零零吗", "电话是•••••••吗"),
        ("番号は０９０－１２３４－５６７８です", "番号は•••－••••－••••です"),
        ("die Nummer ist null eins sieben zwo drei vier fünf danke", "die Nummer ist ••••••• danke"),
        ("es ana arroba example punto com gracias", "es •••@••• gracias"),
        ("Das macht 12.345,67 Euro.", "Das macht 12.345,67 Euro."),
        ("um um um um um um at this point we stop", "um um um um um um at this point we stop"),
    ],
)
def test_masking_needs_neither_english_nor_spaces(text, expected):
    assert masked(text) == expected


@pytest.mark.parametrize("text, name", [("田中さん、資料はありますか？", "田中"), ("这个怎么样，小王？", "小王")])
def test_a_name_is_called_without_spaces(text, name):
    parties = [Party(each) for each in ("田中", "小王", "佐藤", "Kim", "佐藤", "田中", "小王")]
    assert parties[Addressees(["。"] * 3 + [text] + ["。"] * 3, parties, [""] * 7).of(3)].name == name


def test_captions_without_spaces_are_joined_without_them():
    cues = [Turn("明日の会議は", "A", 0, 1), Turn("十時からです。いいですか。", "A", 1, 4)]
    first, second = segment(cues, lambda texts: [[(0, 13), (13, 19)]], join=True)
    assert (first.text, first.start, second.text, second.end) == ("明日の会議は十時からです。", 0, "いいですか。", 4)
