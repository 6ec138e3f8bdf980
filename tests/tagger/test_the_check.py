"""The one check, on right readings that are spoilt in known ways, and on files that invite a wrong one."""

import json
from dataclasses import replace

import pytest

from dialact.errors import DialactError
from dialact.transcripts.faults import find_fault
from dialact.transcripts.transcript import Layout, Transcript, Turn

SAID = [
    "Is the ferry to the island running today?",
    "No, it stopped at noon for the fog.",
    "Can we take the bus from here?",
    "Yes, it leaves from the square.",
    "How long does that usually take?",
    "About an hour, if the road is clear.",
]
TALK = list(zip(["Ines", "Otto"] * 3, SAID, strict=True))
TURNS = [Turn(text, name, place=f"line {i}") for i, (name, text) in enumerate(TALK)]
SPOILT = {
    "names left in": [replace(t, speaker=None, text=f"{t.speaker}: {t.text}") for t in TURNS],
    "stamps left in": [replace(t, text=f"[00:0{i}:15] {t.text}") for i, t in enumerate(TURNS)],
    "one voice missed": [replace(t, text=f"{t.text}\nOtto: {x}") for t, x in zip(TURNS[::2], SAID[1::2], strict=True)],
    "names and speech swapped": [replace(t, speaker=t.text, text=t.speaker) for t in TURNS],
    "numbers for names": [replace(t, speaker=str(i)) for i, t in enumerate(TURNS * 2)],
}


def fault(turns, is_text):
    transcript = Transcript(turns, Layout.FRAGMENTS if is_text else Layout.ROWS, is_laid_out=is_text)
    return find_fault(transcript, left_out=[] if is_text else None)


def written(form, talk=TALK):
    return "\n".join(form.format(name=name, text=text, i=i) for i, (name, text) in enumerate(talk))


@pytest.mark.parametrize("is_text", [True, False])
@pytest.mark.parametrize("how", SPOILT)
def test_a_spoilt_reading_fails_and_the_right_one_passes(how, is_text):
    assert fault(SPOILT[how], is_text) and not fault(TURNS, is_text)


def test_a_label_below_the_talk_is_no_speaker():
    assert "outside the talk" in fault([*TURNS, Turn("book the bus", "Owner")], True).problem
    assert not fault([*TURNS, Turn("I will book it.", "Pia")], True)


def test_speakers_who_never_take_turns_are_refused_unless_named(read):
    table = "from,message\n" + written(
        '{name},"{text}"', [(name, x) for name in ("+4411", "+4422", "+4433") for x in SAID]
    )
    with pytest.raises(DialactError, match="never take turns"):
        read("a.csv", table)
    assert len(read("a.csv", table, speaker="from")) == 18


def test_two_people_may_speak_once_each(read):
    table = "speaker,text\n" + written('{name},"{text}"', [(name, x) for name in "AB" for x in SAID])
    assert len(read("a.csv", table)) == 12


@pytest.mark.parametrize("labels", [("Prompt", "Response Summary", "Action Taken"), ("Ines", "Otto", "NOTAS DE CAMPO")])
def test_the_parts_of_a_form_are_no_speakers(read, labels):
    with pytest.raises(DialactError, match="fields and not names"):
        read("a.txt", written("{name}: {text}", zip(labels * 2, SAID, strict=True)))


def test_a_name_with_a_suffix_is_the_same_person_unless_they_answer_each_other(read):
    names = ["Ines (Host)", "Otto", "Ines (Host)", "Otto", "Ines", "Otto"]
    assert read.speech("a.txt", written("{name}: {text}", zip(names, SAID, strict=True))) == TALK
    two = list(zip(["Ines (Host)", "Ines"] * 3, SAID, strict=True))
    assert read.speech("a.txt", written("{name}: {text}", two)) == two


@pytest.mark.parametrize(
    "content",
    [
        written("{name}: {text}", TALK[:4]) + "\n---\n" + written("{name}: {text}", TALK[4:]),
        written("{name}: {text}", TALK * 2),
        written("[00:0{i}:00] {name}: {text}", TALK[:4]) + "\n" + written("[00:0{i}:00] {name}: {text}", TALK[4:]),
    ],
)
def test_a_fresh_start_draws_a_warning(read, content):
    read("a.txt", written("[00:0{i}:00] {name}: {text}"))
    assert not read.warned("a new conversation")
    read("a.txt", content)
    assert read.warned("a new conversation may begin here")


def test_lists_of_one_voice_each_are_one_conversation(read):
    runs = [[{"sender": name, "text": text}, {"sender": name, "text": "Well."}] for name, text in TALK]
    turns = read("a.json", json.dumps([{"id": "a", "messages": runs}, {"id": "b", "messages": runs}]))
    assert [turn.conversation for turn in turns] == ["a"] * 12 + ["b"] * 12


@pytest.mark.parametrize(
    ("form", "between"),
    [
        ("14.03.25, 19:0{i} - {name}: {text}", "14.03.25, 19:02 - Otto: Standort: https://maps.example.org/?q=1,2"),
        ("![](a.png) **{name}** 0:0{i}\n{text}\n", "![](a.png) **Otto** ha detenido la transcripción\n"),
        ("{name} 19:0{i}\n{text}\n", "Dear:\nInes 和 Otto 在微信上的聊天记录如下，请查收。\n"),
    ],
)
def test_what_programs_add_in_other_languages_is_not_speech(read, form, between):
    lines = [form.format(name=name, text=text, i=i) for i, (name, text) in enumerate(TALK)]
    assert read.speech("a.txt", "\n".join([*lines[:3], between, *lines[3:]])) == TALK


def test_a_courts_heading_is_not_speech(read):
    talk = list(zip(["CHIEF JUSTICE ROE", "MR. BRANDT"] * 3, SAID, strict=True))
    content = written("{name}: {text}", talk).replace("\n", "\nORAL ARGUMENT OF OTTO BRANDT\n", 1)
    assert read.speech("a.txt", content) == talk
