"""Files of no known program: logs, scraped pages, and tables whose cells hold more than speech."""

import csv
import io
import json

import pytest

import dialact
from dialact import DialactError
from dialact.transcripts.order import spoken_order

SAID = [
    "Is the ferry running today?",
    "No, it stopped at noon.",
    "Can we take the bus?",
    "Yes.",
    "How long does that take?",
    "About an hour, I think.",
]
NAMES, ROLES = ("Ines", "Otto"), ("user", "assistant")
MESSAGES = [{"role": ROLES[i % 2], "content": text} for i, text in enumerate(SAID)]
RULE = "-" * 80


def talk(names=NAMES):
    return list(zip(names * 3, SAID, strict=True))


def written(form, names=NAMES, between="\n"):
    return between.join(form.format(n=name, t=text, i=i) for i, (name, text) in enumerate(talk(names)))


def table(*rows):
    csv.writer(out := io.StringIO()).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize(
    "form",
    [
        "<p><b>{n}:</b> {t}</p>",
        "<strong>{n}</strong>: {t}<br>",
        "[19:03:0{i}] [Server thread/INFO]: <{n}> {t}",
        "[2025-01-14 19:03:0{i} UTC] #port {n}: {t}",
        "[14 Jan 19:0{i}] <{n}!n=me@example.org> {t}",
        "[19:0{i}] <{n}> {t}\n[19:0{i}] == pia [~pia@example.org] has quit [Quit: she has gone to sleep]",
        "[2025-01-14 19:03:0{i}] {n}: {t}\n[2025-01-14 19:03:0{i}] SERVER: Pia has joined the chat",
        "[19:03:0{i}] {n} says:\n   {t}",
        "Speaker: {n}\nText: {t}\n",
        "Timestamp: 2025-01-14 19:03:0{i}\nSpeaker: {n}\nMessage: {t}\n-----",
        "{n}.  {t}\n",
        "_{n}._ {t}\n",
        RULE + "\n{n},  Harbour Ferries - Analyst   [{i}]\n" + RULE + "\n {t}\n",
    ],
)
def test_a_layout_gives_the_talk(read, form):
    assert read.speech("a.txt", written(form)) == talk()


@pytest.mark.parametrize("form", ["<|im_start|>{n}\n{t}<|im_end|>", "<{n}>\n{t}\n</{n}>"])
def test_a_prompts_markup_is_not_speech(read, form):
    assert read.speech("a.txt", written(form, ROLES)) == talk(ROLES)


def test_one_who_writes_once_among_notices_is_kept(read):
    log = written("[19:0{i}] <{n}> {t}\n[19:0{i}] == pia has joined #port") + "\n[19:09] <bot>  sum {x = 11}"
    assert read.speech("a.txt", log)[-1] == ("bot", "sum {x = 11}")


@pytest.mark.parametrize("divider", ["Chat ID: {}", "=== Conversation {} ===", "Transcript {}:", "Call {} - refund"])
def test_a_numbered_heading_opens_a_conversation(read, divider):
    turns = read("a.txt", "".join(f"{divider.format(number)}\n{written('{n}: {t}')}\n\n" for number in (12, 13)))
    assert [(t.conversation, t.speaker, t.text) for t in turns] == [(x, *turn) for x in ("12", "13") for turn in talk()]


@pytest.mark.parametrize("full", ["Ines (Host)", "Ines Marlow", "Dr. Pia Ines, host", "Marlow (Ines)"])
def test_one_who_is_introduced_in_full_is_one_speaker(read, full):
    assert read.speech("a.txt", written("{n}: {t}").replace("Ines", full, 1)) == talk()


@pytest.mark.parametrize("others", [["Ines 2"], ["Ines Roe", "Ines Lund"], ["Ines Roe", "Ines Roe"]])
def test_namesakes_are_kept_apart(read, others):
    turns = read("a.txt", "".join(f"{name}: Is it far?\n" for name in others) + written("{n}: {t}"))
    assert [turn.speaker for turn in turns] == [*others, *NAMES * 3]


@pytest.mark.parametrize(
    "name, content",
    [
        ("a.csv", table(["call_id", "transcript"], [1, json.dumps(MESSAGES)], [2, json.dumps(MESSAGES)])),
        ("a.csv", table(["id", "log"], [1, repr(MESSAGES)], [2, repr(MESSAGES)])),
        (
            "a.csv",
            table(
                ["mood", "conversation"],
                ["calm", written("{n}: {t}", ROLES)],
                ["sad", written("{n}:  {t}", ROLES)],
            ),
        ),
        ("a.csv", table(["id", "transcript"], *[[i, written("{n}: {t}", ROLES, " ")] for i in (1, 2)])),
        ("a.jsonl", 2 * (json.dumps({"transcript": json.dumps(MESSAGES)}) + "\n")),
    ],
    ids=["JSON", "Python", "lines", "one line", "JSON in JSON"],
)
def test_each_cell_is_a_conversation(read, name, content):
    turns = read(name, content)
    assert [(turn.speaker, turn.text) for turn in turns] == talk(ROLES) * 2
    assert [turn.conversation for turn in turns] == ["1"] * 6 + ["2"] * 6


def test_a_list_that_a_spreadsheet_cut_off_is_refused(read):
    with pytest.raises(DialactError, match=r"line 2: the list .* is broken or cut off"):
        read("a.csv", table(["call_id", "transcript"], [1, json.dumps(MESSAGES)[:-9]]))


def test_records_of_pages_are_refused(read):
    lines = written("  {n}    {t}    01:17", ("Q", "A")).split("\n") * 4
    page = "".join(f"{number}\n{line}\n" for number, line in enumerate(lines, start=1))
    pages = [{"page": number, "text": f"{page}Page {number}\n"} for number in (6, 7)]
    with pytest.raises(DialactError, match="keeps holding time stamps"):
        read("a.json", json.dumps(pages))


def test_a_row_does_not_say_its_own_speakers_name(read):
    assert read.speech("a.csv", table(["role", "message"], *((n, f"{n}: {t}") for n, t in talk()))) == talk()


def test_a_help_desks_comments_lose_their_html_and_keep_to_their_tickets(read):
    rows = ([name, f'<div class="x"><p>{text}</p></div>', 70 + i // 2] for i, (name, text) in enumerate(talk()))
    turns = read("a.csv", table(["author_id", "html_body", "parent_ticket_id"], *rows))
    assert [(t.speaker, t.text) for t in turns] == talk() and [t.conversation for t in turns[1:3]] == ["70", "71"]


def test_a_prompt_stays_before_its_response_where_the_newest_row_is_first(read):
    rows = [[f"2025-01-14 19:0{i}", f"x7f3a{i}{u}", *SAID[i : i + 2], u] for u in "ab" for i in (4, 2, 0)]
    turns = read("a.csv", table(["created", "_id", "prompt", "response", "userId"], *rows))
    assert [(turns[i].conversation, turns[i].text) for i in spoken_order(turns)] == [(u, t) for u in "ab" for t in SAID]


def test_a_column_for_each_side(read):
    rows = (SAID[i : i + 2] for i in (0, 2, 4))
    assert read.speech("a.csv", table(["doctor", "patient"], *rows)) == talk(("doctor", "patient"))


def test_lists_of_timed_words_are_joined(read):
    words = [[{"word": word, "startTime": f"{i}.{j}s"} for j, word in enumerate(t.split())] for i, t in enumerate(SAID)]
    assert [turn.text for turn in read("a.json", json.dumps({"timings": words}))] == SAID


@pytest.mark.parametrize("stamp", ["Tue Jan 14 19:03:00 UTC 2025", "Tue Jan 14 20:03:00 +0100 2025"])
def test_a_year_may_follow_the_zone(read, stamp):
    assert read("a.csv", f"time,text\n{stamp},Hello.")[0].start == 1736881380


@pytest.mark.parametrize("form", ["[{n}] [ilta 7:0{i}] {t}", "{t} __eou__ {t} __eou__", "<{n}@{i}!> {t}"])
def test_leftover_markup_is_refused(read, form):
    with pytest.raises(DialactError, match="not understood"):
        read("a.txt", written(form))


def test_short_prompts_are_not_the_names_of_users(read):
    log = [{"user": asked, "bot": text} for asked, text in zip(["hello", "bus", "exit"], SAID[1::2], strict=True)]
    assert read.speech("a.json", json.dumps(log)) == [turn for row in log for turn in row.items()]


def test_a_turn_that_lost_its_line_break(read):
    assert read.speech("a.txt", written("{n}: {t}").replace("noon.\n", "noon. ")) == talk()


def test_whoever_opens_a_cell_unnamed_is_kept(read):
    call = written("{n}: {t}", between=" ").removeprefix("Ines: ")
    assert read.speech("a.csv", table(["transcript"], [call], [call])) == [(None, SAID[0]), *talk()[1:]] * 2


def test_calls_with_semicolons_among_empty_cells(read):
    call = written("{n}: {t}", ROLES, "; ").lower().replace("?", "")
    turns = read("a.csv", table(["id", "transcript"], ["a", call], ["b", ""], ["c", ""], ["d", call]))
    assert [(t.speaker, t.text) for t in turns if t.conversation == "d"] == [
        (n, t.lower().strip("?")) for n, t in talk(ROLES)
    ]


def test_a_chat_that_is_mostly_arrivals(read):
    log = written("[19:0{i}:00] ? Pia has joined the chat!\n[19:0{i}:01] {n}: {t}") + "\n[19:09:00] Pia buddy: yes yes"
    assert read.speech("a.txt", log) == [*talk(), ("Pia buddy", "yes yes")]


@pytest.mark.parametrize("form", ["{}", "{}.0", "{:e}"])
def test_milliseconds_are_known_however_they_are_written(read, form):
    turns = read("a.tsv", f"start\tend\ttext\n{form.format(3000)}\t{form.format(5000)}\t{SAID[0]}")
    assert (turns[0].start, turns[0].end) == (3, 5)


@pytest.mark.parametrize(
    "name, content, has_zone",
    [
        ("a.txt", written("14/01/2025, 19:0{i} - {n}: {t}"), False),
        ("a.csv", "time,speaker,text\n2025-01-14 19:03,Ana,Hello.", False),
        ("a.csv", "time,speaker,text\n2025-01-14T19:03Z,Ana,Hello.", True),
        ("a.csv", "ts,speaker,text\n1736881380,Ana,Hello.", True),
    ],
    ids=["chat", "wall clock", "offset", "seconds"],
)
def test_a_tagged_table_has_a_time_zone_only_if_its_source_had(run, tmp_path, name, content, has_zone):
    (tmp_path / name).write_text(content)
    assert run("tag", name, "-o", "tagged.csv").status == 0
    assert dialact.read(tmp_path / "tagged.csv")[0].has_time_zone is has_zone


def test_a_request_in_the_middle_of_a_long_row_is_an_utterance(tag, samples):
    rows = tag(samples / "around-the-talk/long-row.csv", "--segment").rows
    assert "Can you send an engineer on Monday?" in [row["text"] for row in rows]


def test_lines_that_are_numbered_right_through_lose_their_running_heads(read):
    lines = written("{n}.  {t}", ("Mr. Lund", "Ms. Roe")).split("\n") * 10
    pages = (f"HJU154   PAGE {i // 12 + 1}\n" * (i % 12 == 0) + f"{i + 1:4}  {line}" for i, line in enumerate(lines))
    assert read.speech("a.txt", "\n".join(pages)) == talk(("Mr. Lund", "Ms. Roe")) * 10


def test_a_tribunals_notes_are_not_speech(read):
    half = written("{n}. {t}", ("Q", "A"))
    notes = "\nCross-examined by Ms. Roe:\n", "\n--- Whereupon the hearing adjourned,\nto be reconvened on Monday."
    assert read.speech("a.txt", half + notes[0] + half + notes[1]) == talk(("Q", "A")) * 2


@pytest.mark.parametrize("keys", [("user", "jarvis"), ("q", "a")])
def test_an_assistant_of_any_name_answers_its_user(read, keys):
    log = [{"time": f"2025-01-14 19:0{i}", keys[0]: SAID[i], keys[1]: SAID[i + 1]} for i in (0, 2, 4)]
    assert read.speech("a.json", json.dumps(log)) == talk(keys)


def test_each_users_history_is_a_conversation(read):
    turns = read("a.json", json.dumps({"ines": MESSAGES[:2], "otto": MESSAGES[2:]}))
    assert [(turn.conversation, turn.text) for turn in turns] == list(
        zip(["ines"] * 2 + ["otto"] * 4, SAID, strict=True)
    )


@pytest.mark.parametrize(
    "log",
    [
        {"Agent": SAID[::2], "Customer": SAID[1::2]},
        {"transcript": [{"time": f"0:{i}0", "said": {name: text}} for i, (name, text) in enumerate(talk())]},
    ],
)
def test_half_of_the_talk_is_not_taken_for_the_whole(read, log):
    with pytest.raises(DialactError):
        read("a.json", json.dumps(log))


# What wrong readings have in common, whatever the format, and the right ones that look like them.
HEADER = ["speaker", "text"]
STAMPED = written("[00:01:0{i}] {n}: {t}")


def rows(form):
    return table(HEADER, *([name, form.format(n=name, t=text, i=i)] for i, (name, text) in enumerate(talk())))


@pytest.mark.parametrize(
    "name, content, problem",
    [
        ("a.csv", rows("<x-said>{t}</x-said>"), "markup or data"),
        ("a.csv", rows("b'{t}'"), "markup or data"),
        ("a.csv", rows("[00:01:0{i}] {t}"), "time stamps"),
        ("a.csv", rows("{n}{t}"), "speakers' names"),
        ("a.csv", table(HEADER, *zip(["hello", "what is it", "thanks"], SAID[:3], strict=True)), "read as speech"),
        ("a.txt", written("{n}: {t}\nheard with 0.9{i} certainty"), "the same line"),
        ("a.txt", written("[19:0{i}] {n}: {t}\n[19:0{i}] Lobby: {n} is typing now"), "notices"),
        ("a.txt", "Ines: Is it far?\nOtto: It is 12. Ines: Why?\nOtto: No.\nInes: Good.", "speakers' names"),
        ("a.md", "# Call\n\n" + json.dumps([{"who": n, "said": t, "at": 1} for n, t in talk()], indent=1), "data"),
        ("a.csv", table(*([i % 3, (i + 1) % 3, t, f"2025-01-14 19:0{i}:00"] for i, t in enumerate(SAID))), "speaker"),
    ],
    ids=range(10),
)
def test_a_reading_that_leaves_structure_in_the_speech_is_refused(read, name, content, problem):
    with pytest.raises(DialactError, match=problem):
        read(name, content)


def test_a_refused_table_can_be_read_as_it_stands(read):
    for options in ({"layout": "{text}"}, {"text": "text"}):
        assert read("a.csv", rows("b'{t}'"), **options)[0].text == f"b'{SAID[0]}'"


def test_people_may_address_each_other_and_speak_of_each_other(read):
    said = [("ines", "otto: is it far?"), ("otto", "ines: no"), ("ines", "otto knows the way"), ("otto", "ines: yes")]
    assert read.speech("a.csv", table(HEADER, *said)) == said


def test_a_doubled_name_is_taken_off(read):
    assert read.speech("a.txt", written("{n}: {t}").replace("Otto: Yes", "Otto: Otto: Yes")) == talk()


@pytest.mark.parametrize(
    "others",
    [
        [("Lobby", "Pia joined the room")],
        [("System", "The chat was rated.")],
        [("Otto", '{"port": "Dover"}'), ("tool", '[{"ferry": null}]')],
    ],
)
def test_a_programs_rows_are_skipped_unless_the_columns_are_named(read, others):
    content = table(HEADER, *talk()[:3], *others, *talk()[3:])
    assert read.speech("a.csv", content) == talk() and read.warned("not speech")
    assert len(read("a.csv", content, text="text")) == len(SAID) + len(others)


def test_sides_that_change_outrank_a_number_that_stays(read):
    numbers = ["wa:+4400001"] * 6 + ["wa:+4400002"] * 6
    log = ([number, *turn] for number, turn in zip(numbers, talk(("user", "bot")) * 2, strict=True))
    turns = read("a.csv", table(["from_number", "message_type", "message"], *log))
    assert [(turn.speaker, turn.text) for turn in turns] == talk(("user", "bot")) * 2
    assert [turn.conversation for turn in turns] == numbers


@pytest.mark.parametrize("heading, numbers, conversations", [("pair", range(6), 2), ("chunk_id", None, 1)])
def test_conversations_part_where_the_numbering_begins_again(read, heading, numbers, conversations):
    log = ([name, i if numbers else "", *turn] for name in "xy" for i, turn in enumerate(talk()))
    assert len({turn.conversation for turn in read("a.csv", table([heading, "no", *HEADER], *log))}) == conversations


def test_the_id_of_each_exchange_in_a_log_is_no_conversation(read):
    log = [
        {"id": f"LOG-X{i}-AB", "timestamp": f"2025-01-14T19:0{i}:00Z", "user": SAID[i], "assistant": SAID[i + 1]}
        for i in (0, 2, 4)
    ]
    assert [turn.conversation for turn in read("a.json", json.dumps(log))] == [None] * 6


@pytest.mark.parametrize(
    "notes",
    [
        "---\n\nDuration: 28 minutes\nProject: Ferry\nBillable: Yes",
        "---\n\nMEETING SUMMARY:\n- Spoke of boats\n\nWHO DOES WHAT:\n- Ines: Book the bus.\n- Otto: Ring the port.",
        "'''",
    ],
)
def test_notes_below_stamped_turns_are_not_speech(read, notes):
    assert read.speech("a.txt", f"Title: Ferry\nDate: 2025-01-14\nHost: Ines Roe\n\n{STAMPED}\n\n{notes}") == talk()


def test_a_list_of_tasks_by_name_stays_in_its_turn(read):
    turns = read.speech("a.txt", written("{n}: {t}") + "\n- Ines: book the bus\n- Pia: ring the port")
    assert [name for name, _ in turns] == [*NAMES * 3] and turns[-1][1].endswith("ring the port")


def test_the_words_below_an_attachment_are_its_senders(read):
    chat = written("14/01/2025, 19:0{i} - {n}: {t}").replace("Otto: Yes.", "Otto: IMG-1.jpg (file attached)\nYes.")
    assert read.speech("a.txt", chat) == talk()


def test_a_sound_among_bracketed_names_is_no_speaker(read):
    texts = [*(f"[{name}] {text}" for name, text in talk()), "[riendo] Vale.", "[riendo] Claro."]
    cues = "".join(f"00:00:0{i}.000 --> 00:0{i}.900\n{text}\n\n" for i, text in enumerate(texts))
    turns = read.speech("a.vtt", f"WEBVTT\n\n{cues}")
    assert turns[:6] == talk() and [text for _, text in turns[6:]] == texts[6:]
