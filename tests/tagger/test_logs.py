"""The logs that home-made chat programs write, with their lists, data and levels."""

import json

import pytest

from dialact import DialactError

TALK = [("User", "Is it far?"), ("Bot", "It is two miles."), ("User", "Can I walk?"), ("Bot", "Yes, you can.")] * 2
PAIRS = [(TALK[i][1], TALK[i + 1][1]) for i in range(0, len(TALK), 2)]
LOGS = {
    "levels": [f"2025-01-14 19:03:0{i},120 - INFO - {name}: {text}" for i, (name, text) in enumerate(TALK)],
    "ctime": [f"[Tue Jan 14 19:03:0{i} 2025] {name}: {text}" for i, (name, text) in enumerate(TALK)],
    "bars": [f"2025-01-14 19:03:0{i} | User: {asked} | Bot: {said}" for i, (asked, said) in enumerate(PAIRS)],
    "data": [f'User: {asked}\nBot: {said}\nScores: {{"clear": 8, "note": "Good."}}\n' for asked, said in PAIRS],
}


@pytest.mark.parametrize("log", LOGS)
def test_a_log_gives_only_what_was_said(read, log):
    assert read.speech("a.txt", "\n".join(LOGS[log])) == TALK


def test_a_list_of_fields_in_an_answer_is_part_of_it(read):
    answer = "Here is one.\n- Fare: 12 euros\n- Deck: Upper\n- Cabin: Shared\n- 2019 ferry, 40 seats"
    turns = read("a.txt", f"USER: Which boat?\nBOT: {answer}\n" * 6)
    assert [turn.speaker for turn in turns] == ["USER", "BOT"] * 6 and turns[1].text.split() == answer.split()


def test_an_indented_copy_of_a_message_counts_once(read):
    blocks = [f"Jan 9, 2026  7:3{i}:00 PM\n{name}\n{text}\n" for i, (name, text) in enumerate(TALK)]
    blocks[1] += "".join(f"    {line}\n" for line in blocks[2].splitlines())
    assert read.speech("a.txt", "\n".join(blocks)) == TALK


def test_short_prompts_beside_answers_are_turns(read):
    rows = "".join(f"2025-01-14 19:0{i}:00,{asked},It leaves at {i} today.\n" for i, asked in enumerate(["hi", "bus"]))
    turns = read("a.csv", f"timestamp,user_message,bot_message\n{rows}")
    assert [turn.text for turn in turns] == ["hi", "It leaves at 0 today.", "bus", "It leaves at 1 today."]


def test_headings_that_never_come_back_are_not_speakers(read):
    labels = ["1AC", "Off-case 1", "On cost", "On fog", "1NC", "New argument", "On jobs", "2AC", "On time"]
    with pytest.raises(DialactError, match="hardly a label comes back"):
        read("a.txt", "\n\n".join(f"{label}: We hold that the ferry should run." for label in labels))


def test_notes_on_calls_are_not_talk(read):
    moods = ["Cross at first, then calm", "Pleased with the new boat", "Worried about the fare"]
    notes = [{"call_id": f"C-10{i}", "time": f"1{i}:30:00", "mood": mood} for i, mood in enumerate(moods)]
    with pytest.raises(DialactError, match="known to hold the text"):
        read("a.json", json.dumps(notes))


@pytest.mark.parametrize("day", ["2025-01-14", "14/01/2025", "45671"])
def test_a_time_of_day_joins_its_date(read, day):
    turns = read("a.csv", f"date,time,sender,message\n{day},09:30,Ana,Is it far?\n{day},09:45,Ben,No.\n")
    assert [turn.start for turn in turns] == [1736847000, 1736847900]
