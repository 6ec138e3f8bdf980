"""WebVTT and SRT."""

import pytest

from dialact import DialactError


def vtt(*payloads):
    return "WEBVTT\n\n" + "".join(f"00:0{i}.000 --> 00:0{i + 1}.000\n{text}\n\n" for i, text in enumerate(payloads))


def srt(*payloads):
    return "".join(f"{i + 1}\n00:00:0{i},000 --> 00:00:0{i + 1},000\n{text}\n\n" for i, text in enumerate(payloads))


@pytest.fixture(params=[vtt, srt])
def cues(request, read):
    return lambda *payloads: read.speech(f"a.{request.param.__name__}", request.param(*payloads))


@pytest.mark.parametrize(
    "payload, speech",
    [
        ("if x < 5 and y > 2", "if x < 5 and y > 2"),
        ("{\\an8}<i>Fish</i> &amp; <c.loud>chips</c> &lt;b&gt; R&D", "Fish & chips <b> R&D"),
        ("First half,\n\nsecond half.", "First half, second half."),
        ("From here --> there.", "From here --> there."),
        ("42", "42"),
        ("NOTE that it rains.", "NOTE that it rains."),
        ("Remember: it rains.", "Remember: it rains."),
    ],
)
def test_no_speech_is_lost(cues, payload, speech):
    assert cues("Hello.", payload, "Bye.") == [(None, "Hello."), (None, speech), (None, "Bye.")]


@pytest.mark.parametrize(
    "payload", ["<v Ana>Far?</v> <v.loud Ben>No.</v>", "<v Ana>Far?\n<v Ben>No.", "Ana: Far?\nBen: No."]
)
def test_a_cue_can_hold_two_voices(cues, payload):
    assert cues(payload) == [("Ana", "Far?"), ("Ben", "No.")]


def test_dashes_divide_speakers_who_have_no_names(cues):
    assert cues("- Far?\n- No.") == [(None, "Far?"), (None, "No.")]


def test_a_cue_with_no_voice_has_no_speaker(cues):
    assert cues("<v Ana>Note: far.</v>", "No.") == [("Ana", "Note: far."), (None, "No.")]


def test_among_named_cues_a_name_needs_no_capitals(cues):
    assert cues("Ana: Far?", "ben ray: No.", "Ana: Oh.")[1] == ("ben ray", "No.")


@pytest.mark.parametrize("ending, last", [("2\n\n", "2"), ("Hi.\n\n2\n", "Hi.")])
def test_a_final_number_is_speech_unless_it_opens_a_cue(read, ending, last):
    assert read.speech("a.srt", "1\n00:00:01,000 --> 00:00:02,000\n" + ending) == [(None, last)]


def test_what_is_said_twice_stays_twice(cues):
    assert cues("No.", "No.", "No.") == [(None, "No.")] * 3


def test_highlighted_words_make_one_cue_for_each_time_it_was_said(read):
    once = ["[SPEAKER_00]: <u>Oh</u> no.", "[SPEAKER_00]: Oh no.", "[SPEAKER_00]: Oh <u>no.</u>"]
    turns = read("a.srt", srt(*once, *once))
    assert [(t.speaker, t.text, t.start, t.end) for t in turns] == [
        ("SPEAKER_00", "Oh no.", 0, 3),
        ("SPEAKER_00", "Oh no.", 3, 6),
    ]


def test_rolling_captions_give_each_line_as_often_as_it_was_said(read, samples):
    turns = read("a.vtt", (samples / "other/youtube.vtt").read_bytes())
    assert [turn.text for turn in turns] == [
        "so how was the",
        "ferry crossing",
        "rough",
        "very rough",
        "very rough",
    ]
    assert [turn.new_speaker for turn in turns] == [False, False, True, False, False]


@pytest.mark.parametrize(
    "name, content",
    [
        (
            "a.vtt",
            "WEBVTT - call\nKind: captions\n\nSTYLE\n::cue {}\n\n"
            "intro\n0:0:1.5 --> 0:0:2.0\nHi.\n\nNOTE\nchecked\n\nreply\n00:03.000 --> 00:04.000 line:0\nHo.",
        ),
        ("a.vtt", "1\n00:00:01,500 --> 00:00:02,000\nHi.\n2\n00:00:03 --> 00:00:04\nHo."),
        ("a.vtt", "WEBVTT\n\n1\n\n00:01.500 --> 00:02.000\n\nHi.\n\n2\n\n00:03.000 --> 00:04.000\n\nHo.\n"),
        (
            "a.srt",
            "Weekly call\n\n1\n00:00:01.500 --> 00:00:02.000 X1:40 X2:600\nHi.\n2\n00:00:03,000-->00:00:04,000\nHo.",
        ),
        ("a.srt", "00:00:01,500 --> 00:00:02,000\nHi.\n\n00:00:03,000 --> 00:00:04,000\nHo."),
    ],
)
def test_edited_captions_read_like_clean_ones(read, name, content):
    assert [(turn.text, turn.start, turn.end) for turn in read(name, content)] == [
        ("Hi.", 1.5, 2),
        ("Ho.", 3, 4),
    ]


@pytest.mark.parametrize("name", ["a.vtt", "a.srt"])
@pytest.mark.parametrize(
    "timing",
    [
        "00:00:03.000 -> 00:00:04.000",
        "00:00:03.000 --> 00:0",
        "00:0x:03.000 --> 00:00:04.000",
        "00:00:03.000 --> 00:00:04.000 Ho there.",
    ],
)
def test_a_damaged_timing_is_refused_with_its_line(read, name, timing):
    with pytest.raises(DialactError, match=f"^{name}, line 4: .* is not a cue's timing"):
        read(name, f"00:00:01.000 --> 00:00:02.000\nHi.\n\n{timing}\nHo.")
