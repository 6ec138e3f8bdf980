"""`Name: text` lines and Otter exports."""

import pytest

from dialact import DialactError

SPEECH = [("Ana", "Is it far?"), ("Ben", "No.")]


@pytest.mark.parametrize(
    "content",
    [
        "Ana:Is it far?\n\n  Ben : No.",
        "Weekly call\nDate: 3 March\n\nAna: Is it far?\nBen: No.",
        "Date: 3 March\nAna: Is it\nfar?\nBen:\nNo.",
        "**Ana:** Is it far?\n**Ben**: No.",
        "[Ana]: Is it far?\n[Ben]: No.",
        "Ana\tIs it far?\nBen\tNo.",
    ],
)
def test_typed_lines_read_like_clean_ones(read, content):
    assert read.speech("a.txt", content) == SPEECH


@pytest.mark.parametrize(
    "content",
    [
        "[00:05] Ana: Is it far?\n[01:02] Ben: No.",
        "00:00:05 - Ana: Is it far?\n00:01:02 - Ben: No.",
        "Ana (0:05): Is it far?\nBen [1:02]: No.",
        "00:00:05\nAna: Is it far?\n00:01:02\nBen: No.",
        "Ana  0:05\nIs it far?\n\nBen  1:02\nNo.",
        "Weekly call\n\nSUMMARY KEYWORDS\nfar, text, call\n\nAna 0:05\nIs it\nfar?\nBen 1:02\nNo.",
        "Ana (00:05):\nIs it far?\n\nBen (01:02):\nNo.",
    ],
)
def test_time_stamps_are_times_and_not_speech(read, content):
    turns = read("a.txt", content)
    assert [(turn.speaker, turn.text) for turn in turns] == SPEECH
    assert [turn.start for turn in turns] == [5, 62]


@pytest.mark.parametrize(
    "line",
    [
        "They have one rule: no laptops.",
        "10:30 suits me.",
        "See https://example.org",
        "At 10:30 or so.",
        "text, call, or write",
    ],
)
def test_a_continued_line_stays_speech(read, line):
    assert read.speech("a.txt", f"Ana: Well.\n{line}\nBen: No.") == [("Ana", f"Well. {line}"), ("Ben", "No.")]


@pytest.mark.parametrize("name", ["Dr. Ana van Dijk (she/her)", "Speaker 1", "ana", "李明", "Silva, Ana"])
def test_names_take_many_shapes(read, name):
    assert read.speech("a.txt", f"{name}: Hi.\nBen: Ho.")[0] == (name, "Hi.")


def test_a_label_taken_for_speech_is_pointed_out(read):
    assert read.speech("a.txt", "Ana: Hi.\nthe other one: Ho.") == [("Ana", "Hi. the other one: Ho.")]
    assert read.warned("line 2: words in the place of a name were read as speech")


def test_lines_with_no_names_are_all_speech(read):
    lines = ["is it far", "Remember: it rains", "no"]
    assert read.speech("a.txt", "\n".join(lines)) == [(None, line) for line in lines]
    assert read.warned("speakers are not known")


def test_a_subject_who_speaks_again_is_a_speaker(read):
    assert [turn.speaker for turn in read("a.txt", "Subject: hi\nAna: ho\nSubject: hey")] == [
        "Subject",
        "Ana",
        "Subject",
    ]


def test_column_names_meant_for_other_files_do_no_harm(read):
    assert read.speech("a.txt", "Ana: Is it far?\nBen: No.", text="said") == SPEECH


def test_a_sentence_above_the_first_name_is_speech(read):
    assert read.speech("a.txt", "Hello?\nAna: Is it far?\nBen: No.") == [(None, "Hello?"), *SPEECH]


def test_colons_in_otters_speech_name_nobody(read):
    content = "Ana  0:05\nNote: it rains.\nAlso: it is far."
    assert read.speech("a.txt", content) == [("Ana", "Note: it rains. Also: it is far.")]


def test_otter_headers_need_no_name(read):
    turns = read("a.txt", "0:05  \nWhen?\n\n1:00:02  \n10:30\n\nSee you at 10:30\n\nTranscribed by https://otter.ai\n")
    assert [(turn.speaker, turn.text, turn.start) for turn in turns] == [
        (None, "When?", 5),
        (None, "10:30 See you at 10:30", 3602),
    ]


@pytest.mark.parametrize("content", [b"%PDF-1.7 stream", b"{\\rtf1 Ana: Hi.}", b"RIFF\0\0\0\0WAVE"])
def test_other_kinds_of_file_are_refused(read, content):
    with pytest.raises(DialactError, match=r"^call.*Save"):
        read("call", content)
