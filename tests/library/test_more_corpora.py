import zipfile
from functools import cache

import pytest

from dialact.corpora.ami_ja import AmiJapanese
from dialact.corpora.archive import content_hash
from dialact.corpora.base import COLUMNS
from dialact.corpora.bcontrast import BConTrasT
from dialact.corpora.casino import Casino
from dialact.corpora.crosswoz import CrossWoz
from dialact.corpora.delidata import DeliData
from dialact.corpora.diabla import DiaBLa
from dialact.corpora.irc import Irc
from dialact.corpora.msdc import Msdc
from dialact.corpora.parallel import parallel_rows
from dialact.corpora.persuasion import Persuasion
from dialact.corpora.primock57 import PriMock57
from dialact.corpora.real_persona_chat import RealPersonaChat
from dialact.corpora.scout import Scout
from dialact.corpora.topical_chat import TopicalChat
from dialact.corpora.unspaced_sentences import unspaced_sentences
from dialact.corpora.woz2 import Woz2
from dialact.errors import DialactError
from dialact.run import Run
from dialact.schemes.general import GENERAL_LABELS

# The rows of the training, validation and test splits.
ROWS = {
    Persuasion: [29_753, 3_813, 3_673],
    Msdc: [12_488, 4_241, 5_270],
    DeliData: [12_453, 1_599, 1_593],
    PriMock57: [7_024, 2_093, 2_095],
    Casino: [20_123, 624, 2_291],
    Irc: [27_372, 2_837, 5_863],
    Scout: [42_878, 4_648, 5_705],
    TopicalChat: [47_337, 23_361, 24_471],
    BConTrasT: [17_512, 2_422, 2_652],
    DiaBLa: [4_838, 553, 607],
    Woz2: [6_155, 2_031, 4_017],
    AmiJapanese: [2_664, 1_336, 0],
    CrossWoz: [7_598, 934, 931],
    RealPersonaChat: [24_118, 3_254, 3_216],
}


@pytest.fixture(scope="module")
def parsed(corpus_archive):
    return cache(lambda kind: kind.read_archive(corpus_archive(kind.archive)))


@pytest.fixture
def read(parsed, tmp_path):
    """A corpus's `read`, with each archive parsed only once."""

    def table(kind, **config):
        corpus = kind(kind.Config(**config))
        corpus.read_archive = lambda _: parsed(kind).copy()
        return corpus.read(tmp_path)

    return table


def packed(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(f"top/{name}", content)
    return path


def values(table, *columns):
    return table[list(columns)].astype(object).to_numpy(na_value=None).tolist()


@pytest.mark.parametrize("kind", ROWS)
def test_the_published_corpus_gives_the_pinned_rows(kind, parsed, read):
    assert content_hash(parsed(kind)) == kind.content_sha256
    table = read(kind)
    assert [(table["split"] == split).sum() for split in ("train", "validation", "test")] == ROWS[kind]
    assert list(table)[: len(COLUMNS)] == COLUMNS
    assert table["index"].equals(table.groupby("conversation").cumcount())
    assert table.groupby("conversation")["split"].nunique().max() == 1
    assert not table["conversation"].drop_duplicates().str.contains(r"[|\s]").any()
    assert (table["text"].str.strip() != "").all()
    assert set(table["act"].dropna()) == set(kind.labels.codes) == set(kind.allows)
    assert all(acts and set(acts) <= set(GENERAL_LABELS.codes) for acts in kind.allows.values())
    if "distance" in table:
        linked = table[table["distance"].fillna(0) > 0]
        assert (linked["distance"] <= linked["index"]).all()
        assert (table["speaker"].to_numpy()[linked.index - linked["distance"].astype(int)] != linked["speaker"]).all()


@pytest.mark.parametrize("kind", ROWS)
def test_another_archive_is_refused(kind, tmp_path, refusing_address):
    packed(tmp_path / kind.archive, {"README.md": "Something else"})
    with pytest.raises(DialactError, match=f"{kind.archive} is damaged"):
        kind(kind.Config(url=refusing_address)).fetch(tmp_path / "out", Run(search=[tmp_path]))


def test_the_terms_that_restrict_a_model():
    assert all(kind.terms.commercial for kind in ROWS)
    share_alike = {TopicalChat, BConTrasT, DiaBLa, AmiJapanese, RealPersonaChat}
    assert {kind for kind in ROWS if kind.terms.share_alike} == share_alike


@pytest.mark.parametrize(
    ("kind", "markup"),
    [
        (Persuasion, r"\\'"),
        (Msdc, r"Mission has started|\b[01][a-z]\w\d\w\b"),
        (DeliData, r"\w''\w"),
        (PriMock57, "[<>]"),
        (Casino, "-Deal$|^Walk-Away$"),
        (Scout, '[<>"]'),
        (AmiJapanese, "[≪≫_]"),
    ],
)
def test_a_corpus_s_markup_is_not_read_as_talk(kind, markup, read):
    assert not read(kind)["text"].str.contains(markup).any()


@pytest.mark.parametrize(
    ("kind", "language", "aligned"),
    [
        (BConTrasT, "de", 21_798),
        (DiaBLa, "fr", 5_562),
        (Woz2, "de", 6_040),
        (Woz2, "it", 6_144),
        (AmiJapanese, "ja", 4_000),
    ],
)
def test_a_translation_s_rows_are_the_english_ones(kind, language, aligned, read):
    translated = read(kind, language=language).query("aligned")
    both = translated.merge(read(kind), on=["conversation", "index", "speaker", "split"], validate="1:1")
    assert len(both) == len(translated) == aligned
    assert (both["text_x"] == both["text_y"]).mean() < 0.05
    asked = both[both["text_y"].str.endswith("?")]
    assert asked["text_x"].str.contains("[?\uff1f]").mean() > 0.7


def test_a_turn_that_splits_differently_stands_whole():
    turns = [
        ("A", {"en": ["No.", "Why?"], "de": ["Nein, warum?"]}),
        ("B", {"en": ["Lost."], "de": []}),
        ("A", {"en": ["On May 3."], "de": ["Am 3.", "Mai."]}),
    ]
    german = [(row[1], row[3], row[6]) for row in parallel_rows("c", turns, "train") if row[7] == "de"]
    assert german == [(0, "Nein, warum?", False), (3, "Am 3. Mai.", True)]


def test_irc_s_links_lead_from_a_first_sentence_to_a_question(tmp_path):
    lines = [
        "[10:01] <ann> Hi. Which driver? I am lost.",
        "=== cy has joined #help",
        "[10:01] <cy> old: try again",
        "help 2020-01-01 [10:02:03] <bo>\tann: the free one. It works.",
        "[10:02] <bo> mostly",
        "[10:03]  * ann cheers",
    ]
    log = "\n".join(["[10:00] <old> context"] * 1000 + lines)
    links = "1000 1000 -\n1001 1001 -\n999 1002 -\n1000 1003 -\n1003 1004 -\n1003 1005 -\n"
    names = ("2020-01-02.train-c", "2020-01-03.train-c", "2020-01-04.train-a")
    files = {
        f"data/train/{n}.{kind}.txt": text for n in names for kind, text in (("ascii", log), ("annotation", links))
    }
    assert values(Irc.read_archive(packed(tmp_path / "irc.zip", files)), "speaker", "text", "distance") == [
        ["ann", "Hi.", 0],
        ["ann", "Which driver?", None],
        ["ann", "I am lost.", None],
        ["cy", "old: try again", None],
        ["bo", "ann: the free one.", 3],
        ["bo", "It works.", None],
        ["bo", "mostly", 0],
        ["ann", "* ann cheers", 2],
    ]


def test_irc_s_other_channels_are_only_for_testing(read):
    assert read(Irc, part="new_domains")["split"].value_counts().to_dict() == {"test": 2_892}


def test_scout_s_links_are_followed_behind_the_scenes(tmp_path):
    rows = [
        "id|time|stream|text|tu|rel|ant|context",
        '1A|0|CMD|"|turn <pause> left"|1|None|None|None',
        '1B|0|CMD|"and stop <m: is it"|1|1A|continue|None',
        '2|0|CMD|"<X: okay <cough> then>"|X-CMD|None|None|None',
        '3|0|DM->CMD|"ok <beep>"|1|1B*|ack-wilco|None',
        '4|0|DM->RN|"left 90"|1|1B*|translation-r-direct|None',
        '5|0|RN|"done"|1|4|ack-done|None',
        '6|0|DM->CMD|"done"|1|5|translation-l|None',
    ]
    files = {"tab-delimited/p1.01_train_dialogue-structure.txt": "\n".join(rows).replace("|", "\t")}
    assert values(Scout.read_archive(packed(tmp_path / "scout.zip", files)), "text", "act", "distance") == [
        ["turn left", None, 0],
        ["and stop", None, 0],
        ["ok", "ack-wilco", 1],
        ["done", "ack-done", 2],
    ]


def test_scout_s_people_stay_in_one_split(read):
    trials = read(Scout).drop_duplicates("conversation")
    assert trials.groupby(trials["conversation"].str.split("_").str[0])["split"].nunique().tolist() == [1] * 93


@pytest.mark.parametrize(
    "expected",
    [
        ["はい。", "本当ですか!?", "「いいね。行こう」と言われました"],
        ["高い!って思いました!笑"],
        ["好的。", "评分是4.5分吗?"],
    ],
)
def test_unspaced_text_splits_between_sentences_only(expected):
    assert unspaced_sentences("".join(expected)) == expected
