from pathlib import Path

import pandas as pd
import pytest

from dialact.corpora.ami import Ami
from dialact.corpora.circa import Circa
from dialact.corpora.model_labels import read_model_labels
from dialact.corpora.molweni import Molweni
from dialact.corpora.mrda import Meetings
from dialact.corpora.multidogo import MultiDoGO
from dialact.corpora.sgd import SchemaGuided
from dialact.corpora.star import Star
from dialact.corpora.written import Written
from dialact.errors import DialactError
from dialact.run import Run

DATA = Path(__file__).parents[2] / "pipeline/data"
CORPORA = {
    "ami": Ami,
    "circa": Circa,
    "molweni": Molweni,
    "mrda_full": Meetings,
    "multidogo": MultiDoGO,
    "sgd": SchemaGuided,
    "star": Star,
}
CALL = "# call\nAda|offer|0|Shall I run `ls | wc`?\nBo|agreement/yes_answer|1|Go on.\n"


def written(tmp_path, content):
    (tmp_path / "source/test").mkdir(parents=True)
    (tmp_path / "source/test/a.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
    corpus = Written(Written.Config(folder=tmp_path / "source"))
    corpus.fetch(tmp_path / "copy", Run())
    return corpus, corpus.read(tmp_path / "copy")


@pytest.mark.parametrize(
    "content",
    [
        CALL,
        "\ufeff" + CALL.replace("\n", "\r\n\r\n"),
        CALL.replace("|agreement/yes_answer|1|", " | Agreement / yes_answer | 1 | "),
    ],
)
def test_a_written_conversation_is_read_however_it_was_saved(tmp_path, content):
    corpus, table = written(tmp_path, content)
    assert table.to_numpy().tolist() == [
        ["test/a/call", 0, "Ada", "Shall I run `ls | wc`?", "offer", "test", 0],
        ["test/a/call", 1, "Bo", "Go on.", "agreement/yes_answer", "test", 1],
    ]
    assert corpus.general_acts(table).tolist() == [("offer",), ("agreement", "yes_answer")]
    assert corpus.config.watched_files() == [tmp_path / "source/test/a.txt"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Bo|thanks|Cheers.", "too few fields"),
        ("Bo|thank|0|Cheers.", "Did you mean 'thanks'"),
        ("Bo|thanks|-1|Cheers.", "whole number"),
        ("Bo|thanks|3|Cheers.", "before the start"),
        ("Bo|thanks|1|Cheers.", "also Bo's"),
        ("Bo|thanks|0|", "is empty"),
        ("# call", "already a conversation"),
    ],
)
def test_a_faulty_written_line_is_named(tmp_path, line, cause):
    with pytest.raises(DialactError, match=rf"source.test.a\.txt, line 4: .*{cause}"):
        written(tmp_path, CALL + line)


@pytest.mark.parametrize(
    ("content", "cause"), [("Bo|thanks|0|Cheers.", "line 1: .*`# name`"), (CALL.encode("utf-16"), "not UTF-8")]
)
def test_a_faulty_written_file_is_named(tmp_path, content, cause):
    with pytest.raises(DialactError, match=rf"a\.txt.* {cause}"):
        written(tmp_path, content)


def test_a_folder_without_conversations_is_refused(tmp_path):
    with pytest.raises(DialactError, match="has no conversations"):
        Written(Written.Config(folder=tmp_path)).fetch(tmp_path / "copy", Run())


def test_the_project_s_written_conversations_are_valid():
    table = Written(Written.Config(folder=DATA / "written")).read(DATA / "written")
    assert table["index"].tolist() == table.groupby("conversation").cumcount().tolist() != []


def test_labels_are_read_from_a_file_or_its_folder(tmp_path):
    (tmp_path / "a.txt").write_text("# first\n007|3|request/suggestion|2\n")
    (tmp_path / "b.txt").write_text("007|4|thanks|\n")
    assert read_model_labels(tmp_path / "a.txt").to_numpy().tolist() == [["007", 3, ("request", "suggestion"), 2]]
    assert read_model_labels(tmp_path)["distance"].equals(pd.Series([2, None], dtype="Int64"))


@pytest.mark.parametrize(
    ("line", "cause"), [("m|3|stall|0", "labelled twice"), ("m|x|stall|0", "index is 'x'"), ("m|1|stall|2", "before")]
)
def test_a_faulty_label_is_named(tmp_path, line, cause):
    (tmp_path / "a.txt").write_text("m|3|thanks|0\n")
    (tmp_path / "b.txt").write_text(line)
    with pytest.raises(DialactError, match=rf"b\.txt, line 1: .*{cause}"):
        read_model_labels(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in CORPORA if any(DATA.glob(f"labels/**/{name}*"))])
def test_the_project_s_labels_name_rows_of_the_right_split(name, corpus_archive):
    kind = CORPORA[name]
    table = kind.read_archive(corpus_archive(kind.archive)).set_index(["conversation", "index"])
    files = [*DATA.glob(f"labels/{name}/*.txt"), *DATA.glob(f"labels/agreement/{name}.txt")]
    assert files
    for file in files:
        rows = read_model_labels(file).set_index(["conversation", "index"])
        split = "validation" if file.stem in ("validation", name) else "train"
        assert set(table.loc[rows.index, "split"]) == {split}
