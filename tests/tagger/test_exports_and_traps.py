"""What programs export, and the files that once gave wrong rows with no complaint."""

import json
import time
from datetime import UTC, datetime

import pytest

INES, OTTO = "Ines Marlow", "Otto Brandt"
FOUR = ["Is the ferry running today?", "No, it stopped at noon.", "Can we take the bus?", "Yes."]
EVENING = datetime(2025, 1, 14, 19, 3, tzinfo=UTC).timestamp()
STARTS, ENDS = [3, 6, 9, 12], [5, 8, 11, 13]
ZOOM = [19 * 3600 + start for start in STARTS]


@pytest.fixture
def sample(read, samples):
    return lambda path: read(path, (samples / path).read_bytes())


@pytest.mark.parametrize(
    "name, speakers, starts, ends",
    [
        ("interview.docx", (INES, OTTO), [None] * 4, None),
        ("teams-docx-as-text.txt", (INES, OTTO), STARTS, None),
        ("teams-old.txt", (INES, OTTO), [3, 6.09, 9.52, 12.3], [5.25, 8.48, 11.46, 13]),
        ("teams-pasted.txt", (INES, OTTO), STARTS, None),
        ("zoom-saved-captions.txt", (INES, "otto brandt"), ZOOM, None),
        ("zoom-chat.txt", (INES, OTTO), ZOOM, None),
        ("whatsapp-android.txt", (INES, OTTO), [EVENING + 60 * minutes for minutes in (0, 1, 2, 2)], None),
        ("whatsapp-ios.txt", (INES, OTTO), [EVENING + start for start in STARTS], None),
        ("discord.csv", (INES, OTTO), [EVENING + start + 0.123 for start in STARTS], None),
        ("f4.txt", ("I", "B"), [None] * 4, [5.4, 8.4, 11.4, 13.4]),
        ("faster-whisper.txt", (None, None), STARTS, ENDS),
        ("whispercpp-diarize.srt", ("speaker 0", "speaker 1"), STARTS, ENDS),
        ("praat.TextGrid", (INES, OTTO), STARTS[:2], ENDS),
        ("deepgram.json", ("0", "1"), STARTS[:2], ENDS),
        ("azure.json", ("1", "2"), STARTS[:2], ENDS),
        ("hf-whisper-chunks.json", ("SPEAKER_00", "SPEAKER_01"), STARTS[:2], ENDS),
        ("slack.json", (INES, OTTO), [EVENING + 3.0002, EVENING + 6.0002], None),
        ("chatgpt-export.json", ("user", "assistant"), [EVENING + 5, EVENING + 6], None),
    ],
)
def test_an_export_gives_its_turns_and_nothing_else(sample, name, speakers, starts, ends):
    expected = zip(speakers * 2, FOUR, starts, ends or [None] * 4, strict=False)
    assert [(t.speaker, t.text, t.start, t.end) for t in sample(f"exports/{name}")] == list(expected)


@pytest.mark.parametrize(
    "path, speech",
    [
        (
            "exports/rev.txt",
            [
                (INES, FOUR[0]),
                (OTTO, "No."),
                (OTTO, "The bus leaves at four."),
                (INES, "[inaudible 00:00:25]."),
                (OTTO, "Yes."),
            ],
        ),
        ("exports/sharegpt.json", [("human", f"I missed the train. {FOUR[0]}"), ("gpt", FOUR[1])]),
        ("traps/meet-colon-title.txt", list(zip((INES, OTTO) * 2, FOUR, strict=True))),
        (
            "traps/youtube-old-rolling.vtt",
            [(None, "so today we take the ferry"), (None, "across the bay"), (None, "with our bikes")],
        ),
        ("traps/cue-ids.vtt", [("Ines", "Is it far?"), ("Otto", "No.")]),
        ("traps/srt-trailing-word.srt", [(None, FOUR[0]), (None, FOUR[1])]),
        (
            "traps/chat-ca.cha",
            [("INE", "is the ferry running"), ("OTT", "no it stopped at noon"), ("INE", "oh la bus la bus")],
        ),
        ("traps/chat-spaced-speaker.cha", [("MS. I", "is the ferry running?"), ("OTT", "no.")]),
        (
            "traps/developer.json",
            [("Designer", "Is the fix ready?"), ("Developer", "No, not yet."), ("Designer", "Okay.")],
        ),
        ("traps/tool-calls.json", [("user", FOUR[0]), ("assistant", "No.")]),
        ("traps/replies-first.jsonl", [("Ines", "Is it far?"), ("Otto", "Yeah.")]),
        (
            "traps/one-stray-byte.csv",
            [("Zoë", "I don’t think that’s right."), ("Sam", "It’s a café."), ("Sam", "It costs £5.")],
        ),
        (
            "traps/c1-apostrophe.csv",
            [
                ("Ines", "Is the ferry running?"),
                ("Otto", "I don’t know."),
                ("Ines", "That’s great."),
                ("Otto", "You’re welcome."),
            ],
        ),
        (
            "traps/header.csv",
            [("Agent", "How can we reach you?"), ("Agent", "Text or email?"), ("Caller", "Text."), ("Agent", "Okay.")],
        ),
    ],
)
def test_who_says_what(sample, path, speech):
    assert [(turn.speaker, turn.text) for turn in sample(path)] == speech


@pytest.mark.parametrize(
    "path, turns",
    [
        ("exports/aws.json", [("spk_0", "Ready?", 3, 3.5), ("spk_1", "Yes.", 4, 4.4)]),
        ("exports/bank-call.json", [("agent", "how can i help", 1.6, 3.1), ("caller", "is the ferry running", 4, 5.5)]),
        ("traps/whisperx-change.json", [("SPEAKER_00", FOUR[0], 3, 4.5), ("SPEAKER_01", "No.", 9, 9.3)]),
        ("traps/thousands.csv", [("Ana", "Is it far?", 0.2, 0.9), ("Ben", "No.", 1.4, 2.1)]),
    ],
)
def test_who_says_what_and_when(sample, path, turns):
    assert [(t.speaker, t.text, t.start, t.end) for t in sample(path)] == turns


@pytest.mark.parametrize(
    "name, speakers",
    [
        ("zoom-job-title.vtt", {INES, "otto brandt", "Dana Roe - Head of research"}),
        ("zoom-long-name.vtt", {INES, "Otto Brandt, Port Office, he/him"}),
    ],
)
def test_a_name_is_what_stands_in_the_names_place(sample, name, speakers):
    turns = sample(f"traps/{name}")
    assert {turn.speaker for turn in turns} == speakers and not any(":" in turn.text for turn in turns)


@pytest.mark.parametrize(
    "path, warning",
    [
        ("traps/newest-first.csv", "time runs backwards"),
        ("traps/quote.csv", "line 2: one cell holds what look like further rows"),
        ("traps/tool-calls.json", "skipped 3 messages that are not speech"),
        ("exports/slack.json", "skipped 1 message that is not speech"),
        ("exports/meet.txt", "skipped 2 lines that are not speech"),
    ],
)
def test_warnings(read, sample, path, warning):
    sample(path)
    assert read.warned(warning)


def test_rows_listed_newest_first_keep_their_places_and_take_their_context_by_time(tag, samples):
    header, *rows = (samples / "traps/newest-first.csv").read_bytes().splitlines()
    forwards = tag(stdin=b"\n".join([header, *rows[::-1]])).rows
    backwards = tag(samples / "traps/newest-first.csv").rows
    assert [(r["text"], r["confidence"]) for r in backwards] == [(r["text"], r["confidence"]) for r in forwards[::-1]]


def test_passing_midnight_is_no_cause_for_a_warning(read, sample):
    assert len(sample("traps/midnight.csv")) == 2 and not read.warnings


def test_an_interrupted_question_is_whole_without_times(tag, samples):
    rows = tag(samples / "exports/meet.txt").rows
    assert [(row["speaker"], row["text"]) for row in rows[:2]] == [
        (INES, "Do you know whether the ferry is running today?"),
        (OTTO, "Mhm."),
    ]


def test_a_recognisers_long_turns_are_split(tag, samples):
    rows = tag(samples / "exports/assemblyai.json").rows
    assert [row["speaker"] for row in rows if row["text"].endswith("?") and "." not in row["text"]] == ["A", "B"]
    assert (rows[0]["start"], rows[-1]["end"]) == (3, 12)


@pytest.mark.parametrize("arguments", [["whispercpp.json"], ["whisper.tsv", "--segment"]])
def test_a_recognisers_phrases_are_joined(tag, samples, arguments):
    result = tag(samples / "exports" / arguments[0], *arguments[1:])
    question, statement = result.rows
    assert (question["text"], question["start"]) == ("Do you know whether the ferry is running today?", 3)
    assert (statement["text"], statement["end"]) == ("I need to cross.", 8)
    assert "--segment" not in result.err


def test_a_table_of_fragments_is_told_to_segment(tag, samples):
    assert "--segment joins them" in tag(samples / "exports/whisper.tsv").err
    assert "--segment" not in tag(samples / "traps/thousands.csv").err


def test_markdown_is_split_by_its_structure(tag, samples):
    rows = [row for row in tag(samples / "traps/markdown.json").rows if row["speaker"] == "assistant"]
    assert [row["text"] for row in rows] == [
        "## Steps",
        "1. Run the suite with timings.",
        "2. Read the slowest ten.",
        "```sh\npytest --durations=10\n# why so slow?\n```",
        "Does that help?",
    ]
    assert (rows[3]["act"], rows[3]["confidence"], rows[4]["act_group"]) == ("non_speech", None, "question")


def test_an_emoji_is_a_reply_and_a_sound_has_no_confidence(tag, samples):
    thumb = tag(samples / "traps/emoji.txt").rows[1]
    assert thumb["text"] == "👍" and thumb["act"] != "non_speech" and thumb["confidence"] < 1
    sound = tag(samples / "exports/rev.txt").rows[-2]
    assert (sound["text"], sound["act"], sound["confidence"]) == ("[inaudible 00:00:25].", "non_speech", None)


def test_a_stray_cell_is_refused_at_once(tag, samples):
    started = time.process_time()
    result = tag(samples / "traps/stray-cell.xlsx")
    assert result.status == 1 and "cell AX1000000" in result.err and time.process_time() - started < 5


def test_every_line_of_a_stream_gets_a_result_or_an_error(run, samples):
    result = run("tag", "--stream", stdin=(samples / "traps/stream-silent.jsonl").read_bytes())
    assert [(row["speaker"], row["text"], bool(row["act"])) for row in result.rows if "error" not in row] == [
        ("system", "", False),
        ("user", "", False),
        (None, "Hi.", True),
    ]
    assert result.status == 1 and result.err.count("error:") == 1 and "line 3: it holds no speech" in result.err


def test_a_streams_keys_come_back_as_they_were_sent(run, samples):
    lines = (samples / "traps/stream-keys.jsonl").read_bytes()
    first, second = run("tag", "--stream", stdin=lines).rows
    for row, line in zip((first, second), lines.splitlines(), strict=True):
        assert json.loads(line).items() <= row.items()
    assert (first["meta.id"], second["speaker"], second["conversation"], second["text"]) == (1, "u7", "s1", "Hi.")
