"""Recognisers' JSON in the shapes that their makers document, and timed words."""

import json
import re

import pytest

from dialact.tagging.segmenting import segment
from dialact.transcripts.timed_words import Word, spelt_as, turns_from_words

# Text, start, end and who. The second speaker's answer is two sentences.
WORDS = [("Is", 1, 1.2, 0), ("it", 1.2, 1.4, 0), ("far?", 1.4, 2, 0), ("No.", 3, 3.2, 1), ("Near.", 4, 4.9, 1)]
PHRASES = [("Is it far?", 1, 2, 0), ("No. Near.", 3, 4.9, 1)]


def at_marks(texts):
    return [[match.span() for match in re.finditer(r"[^ ][^.?]*[.?]?", text)] for text in texts]


def words(write, who=None):
    return [write(*word) for word in WORDS if who in (None, word[3])]


def bare(text):
    return text.lower().strip(".?")


def aws_items(who=None, **labels):
    items = []
    for text, start, end, its in WORDS:
        if who in (None, its):
            own = {key: f"{prefix}{its}" for key, prefix in labels.items()}
            times = {"start_time": str(start), "end_time": str(end)}
            items += [{**times, **own, "alternatives": [{"content": text.strip(".?")}], "type": "pronunciation"}]
            items += [{**own, "alternatives": [{"content": text[-1]}], "type": "punctuation"}] * (text[-1] in ".?")
    return items


def deepgram(text, start, end, who):
    return {"word": bare(text), "punctuated_word": text, "start": start, "end": end, "speaker": who}


def assembly(text, start, end, who):
    return {"text": text, "start": round(start * 1000), "end": round(end * 1000), "confidence": 1, "speaker": "AB"[who]}


def azure(text, start, end, _):
    return {"word": bare(text), "offsetInTicks": start * 1e7, "durationInTicks": round((end - start) * 1e7)}


def fast(text, start, end, _):
    return {"text": text, "offsetMilliseconds": start * 1000, "durationMilliseconds": round((end - start) * 1000)}


def google(text, start, end, who):
    return {"word": text, "startTime": f"{start}s", "endTime": f"{end}s", "speakerTag": who + 1}


def analytics(text, start, end, who):
    times = {"BeginOffsetMillis": round(start * 1000), "EndOffsetMillis": round(end * 1000)}
    return {"Content": text, "ParticipantRole": ("AGENT", "CUSTOMER")[who], **times}


def preview(text, start, end, who):
    return {"text": text, "offset": start * 1000, "duration": round((end - start) * 1000), "speaker": who}


def sdk(text, start, end, _):
    return {"Word": bare(text), "Offset": round(start * 1e7), "Duration": round((end - start) * 1e7)}


def rev(text, start, end, _):
    return {"type": "text", "value": text, "ts": start, "end_ts": end}


def recall(text, start, end, _):
    return {"text": text, "start_timestamp": {"relative": start}, "end_timestamp": {"relative": end}}


def speechmatics(text, start, end, who):
    return {"start_time": start, "end_time": end, "alternatives": [{"content": text, "speaker": who}]}


def soniox(text, start, end, who):
    return {"text": f" {text}", "start_ms": round(start * 1000), "end_ms": round(end * 1000), "speaker": who}


def vosk(text, start, end, _):
    return {"conf": 1, "word": bare(text), "start": start, "end": end}


NUMBERED = ["0", "1"]
RESULTS = {
    "aws call analytics": (
        ["AGENT", "CUSTOMER"],
        {"Transcript": [{**analytics(*p), "Items": words(analytics, p[3])} for p in PHRASES]},
    ),
    "azure fast, preview": (
        NUMBERED,
        {"combinedPhrases": [], "phrases": [{**preview(*p), "words": words(preview, p[3])} for p in PHRASES[::-1]]},
    ),
    "azure sdk": (
        NUMBERED,
        [
            {
                "RecognitionStatus": "Success",
                "Offset": 0,
                "SpeakerId": who,
                "NBest": [{"Display": text, "Words": words(sdk, who)}],
            }
            for text, _, _, who in PHRASES
        ],
    ),
    "deepgram live": (
        NUMBERED,
        [
            {"is_final": is_final, "channel": {"alternatives": [{"transcript": text, "words": words(deepgram, who)}]}}
            for text, _, _, who in PHRASES
            for is_final in (False, True)
        ],
    ),
    "gladia": (NUMBERED, {"result": {"transcription": {"utterances": [{"words": words(deepgram)}]}}}),
    "recall": (NUMBERED, [{"participant": {"name": who}, "words": words(recall, who)} for who in (0, 1)]),
    "rev": (NUMBERED, {"monologues": [{"speaker": who, "elements": words(rev, who)} for who in (0, 1)]}),
    "soniox": (NUMBERED, {"text": "", "tokens": words(soniox)}),
    "speechmatics": (NUMBERED, {"results": words(speechmatics)}),
    "vosk": ([None, None], [{"text": text, "result": words(vosk, who)} for text, _, _, who in PHRASES]),
    "whisperx words": (NUMBERED, {"word_segments": words(deepgram)}),
    "words alone": (NUMBERED, words(deepgram)),
    "aws": (["spk_0", "spk_1"], {"results": {"transcripts": [], "items": aws_items(speaker_label="spk_")}}),
    "aws channels": (
        ["ch_0", "ch_1"],
        {
            "results": {
                "transcripts": [],
                "channel_labels": {
                    "channels": [{"channel_label": f"ch_{who}", "items": aws_items(who)} for who in (1, 0)]
                },
            }
        },
    ),
    "deepgram words": (
        ["0", "1"],
        {"results": {"channels": [{"alternatives": [{"transcript": "x", "words": words(deepgram)}]}]}},
    ),
    "deepgram channels": (
        ["0", "1"],
        {
            "results": {
                "channels": [
                    {"alternatives": [{"words": [word | {"speaker": 0} for word in words(deepgram, who)]}]}
                    for who in (0, 1)
                ]
            }
        },
    ),
    "assemblyai": (
        ["A", "B"],
        {
            "status": "completed",
            "text": "x",
            "utterances": [assembly(*p) | {"words": words(assembly, p[3])} for p in PHRASES],
        },
    ),
    "assemblyai words": (
        ["A", "B"],
        {"status": "completed", "text": "x", "utterances": None, "words": words(assembly)},
    ),
    "azure channels": (
        ["0", "1"],
        {
            "recognizedPhrases": [
                {**azure(*p), "channel": p[3], "nBest": [{"display": p[0], "words": words(azure, p[3])}]}
                for p in PHRASES
            ]
        },
    ),
    "azure fast": (
        ["1", "2"],
        {
            "combinedPhrases": [],
            "phrases": [fast(*p) | {"speaker": p[3] + 1, "words": words(fast, p[3])} for p in PHRASES],
        },
    ),
    "google": (
        ["1", "2"],
        {
            "results": [
                {"alternatives": [{"transcript": "Is it far? No. Near."}]},
                {"alternatives": [{"words": words(google)}]},
            ]
        },
    ),
    "hugging face words": (
        [None, None],
        {"text": "x", "chunks": words(lambda text, start, end, _: {"text": f" {text}", "timestamp": [start, end]})},
    ),
    "whisper words": (
        [None, None],
        {
            "text": "Is it far? No. Near.",
            "words": words(lambda text, start, end, _: {"word": bare(text), "start": start, "end": end}),
        },
    ),
    "whisperx": (
        ["0", "1"],
        {"segments": [{"text": "Is it far? No. Near.", "start": 0, "end": 9, "words": words(deepgram)}]},
    ),
}


@pytest.mark.parametrize("maker", RESULTS)
def test_utterances_have_their_words_own_times_and_speakers(read, maker):
    (first, second), result = RESULTS[maker]
    utterances = segment(read("a.json", json.dumps(result)), at_marks, join=True)
    assert [(u.speaker, u.text, u.start, u.end) for u in utterances] == [
        (first, "Is it far?", 1, 2),
        (second, "No.", 3, 3.2),
        (second, "Near.", 4, 4.9),
    ]


def test_whisper_cpp_marks_a_change_of_speaker(read):
    phrases = [
        {"offsets": {"from": i, "to": i + 1}, "text": " so [_TT_150]", "speaker_turn_next": i == 0} for i in range(3)
    ]
    turns = read("a.json", json.dumps({"transcription": phrases}))
    assert [(turn.text, turn.new_speaker) for turn in turns] == [("so", False), ("so", True), ("so", False)]


def test_each_result_on_a_line_is_a_conversation(read):
    turns = read("a.jsonl", "\n".join(json.dumps(RESULTS["assemblyai"][1] | {"id": name}) for name in "xy"))
    assert [turn.conversation for turn in turns] == ["x", "x", "y", "y"]


def test_whispers_words_bring_their_own_spaces():
    spoken = [
        Word(" A", 0, 1),
        Word(" well", 1, 2),
        Word("-known", 2, 3),
        Word(" one.", 3, 4),
        Word(" So", 4, 5),
        Word(" yes", 9, 10),
    ]
    assert [(turn.text, turn.start, turn.end) for turn in turns_from_words(spoken)] == [
        ("A well-known one.", 0, 4),
        ("So", 4, 5),
        ("yes", 9, 10),
    ]


def test_a_word_with_no_time_or_speaker_goes_with_its_neighbour():
    spoken = [Word("2024"), Word("then", 1, 2, "A"), Word("?"), Word("No", 3, 4, "B"), Word("25")]
    assert [(t.speaker, t.text, t.start, t.end) for t in turns_from_words(spoken)] == [
        ("A", "2024 then?", 1, 2),
        ("B", "No 25", 3, 4),
    ]


def test_the_texts_spelling_wins_over_the_words():
    spoken = [Word("it's", 0, 1), Word("twenty", 1, 2), Word("five", 2, 3), Word("euros", 3, 4)]
    assert spelt_as("It's 25 euros.", spoken) == [Word("It's", 0, 1), Word(" 25", 1, 3), Word(" euros.", 3, 4)]


def test_numbers_may_be_text_and_speakers_may_have_a_point(read):
    phrase = {"speaker": 1.0, "offsetInTicks": "30000000", "durationInTicks": "5000000", "nBest": [{"display": "Hi."}]}
    [turn] = read("a.json", json.dumps({"recognizedPhrases": [phrase, {"nBest": []}]}))
    assert (turn.speaker, turn.start, turn.end) == ("1", 3, 3.5) and read.warned("skipped 1 segment")


def test_chunks_need_no_wrapping(read):
    [turn] = read("a.json", json.dumps([{"timestamp": [3, None], "text": " Hi."}]))
    assert (turn.text, turn.start, turn.end) == ("Hi.", 3, None)
