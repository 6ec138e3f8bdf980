import pytest

from dialact.corpora.base import hold_out
from dialact.corpora.table import Table
from dialact.errors import DialactError
from dialact.run import Run


@pytest.fixture
def read(tmp_path):
    def read(content, **settings):
        (tmp_path / "own.csv").write_text(content)
        (tmp_path / "fetched").mkdir(exist_ok=True)
        corpus = Table(Table.Config(file=tmp_path / "own.csv", **settings))
        corpus.fetch(tmp_path / "fetched", Run())
        return hold_out(corpus.read(tmp_path / "fetched"), {"validation": 0.15}, seed=0), corpus.labels

    return read


def calls(count):
    return "".join(f"c{i},Ana,Ready?,ask\nc{i},Ben,Yes.,tell\n" for i in range(count))


def test_without_a_split_column_whole_conversations_are_drawn(read):
    table, labels = read("conversation,speaker,text,act\n" + calls(20))
    assert labels.codes == ["ask", "tell"]
    assert table.groupby("split")["conversation"].nunique().to_dict() == {"train": 14, "validation": 3, "test": 3}
    assert set(table.groupby("conversation")["split"].nunique()) == {1}


def test_a_split_column_is_honoured_however_it_is_spelt(read):
    table, _ = read("conversation,text,act,Split\na,Hi,x,Train\na,Ho,y,\nb,Hi,x, DEV\nc,Hi,x,test\nc,Ho,y,\nd,Hi,x,\n")
    assert table["split"].tolist() == ["train", "train", "validation", "test", "test", "train"]


def test_columns_can_be_named_and_unlabelled_rows_stay_as_context(read):
    table, _ = read("id,who,said,code\n" + calls(3) + "c0,Ana,Fine.,\n", columns=COLUMNS)
    assert table["text"].tolist() == ["Ready?", "Yes.", "Fine.", *["Ready?", "Yes."] * 2]
    assert table["act"].isna().tolist() == [False, False, True, False, False, False, False]


COLUMNS = {"conversation": "id", "speaker": "who", "text": "said", "act": "code"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("conversation,speaker,text,act\n" + calls(2), "too few conversations"),
        ("speaker,text,act\nAna,Hi,x\nBen,Ho,y\n", "Add a conversation column"),
        ("text,act,split\nHi,x,train\nHo,y,fold2\n", "line 3: the split 'fold2' is not known"),
        ("conversation,speaker,text,code\n" + calls(3), "Give `columns.act` in params.yaml one of 'code'"),
    ],
)
def test_faults_name_their_cause(read, content, cause):
    with pytest.raises(DialactError, match=cause):
        read(content)
