"""Word documents and Praat's TextGrids."""

import io

import docx
import pytest
from docx.oxml import OxmlElement
from praatio import textgrid

from dialact import DialactError

SPEECH = [("Ana", "Is it far?"), ("Ben", "No.")]


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def word(*paragraphs, table=()):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    for i, row in enumerate(table):
        grid = document.tables[0] if i else document.add_table(0, len(row))
        for cell, text in zip(grid.add_row().cells, row, strict=True):
            cell.text = text
    return document


@pytest.mark.parametrize("name", ["teams-docx-as-text.txt", "teams-old.txt", "teams-pasted.txt", "meet.txt"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_document_reads_like_its_text(read, samples, name, between):
    text = (samples / "exports" / name).read_text(encoding="utf-8")
    assert read("a.docx", saved(word(*text.split(between)))) == read("a.txt", text)


@pytest.mark.parametrize(
    "table",
    [
        [("Timespan", "Content", "Speaker"), ("0:03 - 0:05", "Is it far?", "Ana"), ("0:06 - 0:07", "No.", "Ben")],
        [("0:03 - 0:05", "Ana", "Is it\nfar?"), ("0:06 - 0:07", "Ben", "No.")],
    ],
)
def test_the_talk_may_be_in_a_table(read, table):
    turns = read("a.docx", saved(word("Interview 7", table=table)))
    assert [(t.speaker, t.text, t.start, t.end) for t in turns] == [(*SPEECH[0], 3, 5), (*SPEECH[1], 6, 7)]
    assert read.warned("'Interview 7'")


def test_a_tracked_insertion_is_speech(read):
    document = word("Ana: Is it ", "Ben: No.")
    run = document.paragraphs[0].add_run("far?").element
    run.addprevious(insertion := OxmlElement("w:ins"))
    insertion.append(run)
    assert read.speech("a.docx", saved(document)) == SPEECH


def test_a_damaged_document_is_refused(read):
    with pytest.raises(DialactError, match="not a Word document that can be opened"):
        read("a.docx", saved(word("Ana: Hi."))[:-200])


@pytest.fixture(params=["long_textgrid", "short_textgrid"])
def grid(request, tmp_path):
    def grid(tiers):
        made = textgrid.Textgrid()
        for name, entries in tiers.items():
            made.addTier(textgrid.IntervalTier(name, entries, 0, 9))
        made.save(str(tmp_path / "a"), request.param, includeBlankSpaces=True)
        return (tmp_path / "a").read_text(encoding="utf-8")

    return grid


def test_an_aligners_words_are_joined_and_its_phones_skipped(read, grid):
    words = [(1, 2, "is"), (2, 3, "it"), (3, 3.5, "sp"), (3.5, 4, "far")]
    content = grid({"Ana - words": words, "Ana - phones": [(1, 2, "IH")], "Ben - words": [(5, 6, 'say "no"')]})
    turns = read("a.TextGrid", content)
    assert [(t.speaker, t.text, t.start, t.end) for t in turns] == [
        ("Ana", "is it far", 1, 4),
        ("Ben", 'say "no"', 5, 6),
    ]
    assert read.warned("skipped the tiers 'Ana - phones'")


def test_words_are_not_read_beside_their_sentences(read, grid):
    content = grid({"sentence": [(1, 3, "Is it?")], "words": [(1, 2, "is"), (2, 3, "it")]})
    assert read.speech("standard input", content) == [(None, "Is it?")]
    assert read.speech("standard input", content, tiers=["words"]) == [(None, "is it")]


def test_a_tier_of_names_gives_the_speakers(read, grid):
    tiers = {"speaker": [(1, 3, "Ana"), (4, 6, "Ben")], "text": [(1, 3, "Is it far?"), (4, 5, "No.")]}
    assert read.speech("a.TextGrid", grid({**tiers, "topic": [(0, 9, "travel")]})) == SPEECH


def test_a_grid_that_was_cut_off_is_refused(read, grid):
    content = grid({"Ana": [(1, 2, "One."), (3, 4, "Two.")]})
    with pytest.raises(DialactError, match="Save it again from Praat"):
        read("a.TextGrid", content[: content.index('"One."') + 7])
