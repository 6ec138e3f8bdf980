"""The decisions that the voice adapters share. tests/integrations runs the adapters themselves."""

import sys

import pytest

from dialact import DialactError, Tagger
from dialact.integrations.voice import TurnTaking

ASKED = [("bot", "What is your account number?")]


@pytest.fixture
def turns(tagger):
    return TurnTaking(tagger)


@pytest.mark.parametrize(
    ("text", "interrupts"),
    [
        ("mm-hm", False),
        ("Okay.", False),
        ("um", False),
        ("[cough]", False),
        ("", False),
        ("stop", True),
        ("hold on", True),
    ],
)
def test_what_interrupts(turns, text, interrupts):
    assert turns.hear(text, [("bot", "Your order left our warehouse on Monday.")]).interrupts == interrupts


def test_an_answer_interrupts(turns):
    assert turns.hear("Yeah.", [("bot", "It has left. Shall I cancel it?")]).interrupts


@pytest.mark.parametrize(
    "number",
    ["four one seven two", "4172.", "41-72", "Forty-one, seventy-two.", "oh one seven oh", "four one double two"],
)
def test_a_number_is_finished_only_at_the_length_that_is_wanted(turns, number):
    found = []
    for turns.digits in (None, 5, 4):
        found.append(turns.hear(f"room 12, and my number is {number}", ASKED).finished)
    assert found == [0, 0, 1]


@pytest.mark.parametrize("text", ["my number is", "I'd like the blue one.", "4172 is my number.", "Oh."])
def test_all_else_is_the_models_to_judge(turns, text):
    heard = turns.hear(text, ASKED)
    assert 0 < heard.finished == heard.utterance.finished


def test_numbers_are_counted_in_the_models_languages():
    turns = TurnTaking(Tagger("multilingual"))
    for number in ("vier eins sieben zwei", "cuatro uno siete dos", "四幺七二。"):
        found = []
        for turns.digits in (None, 5, 4):
            found.append(turns.hear(number, ASKED).finished)
        assert found == [0, 0, 1]
    turns.digits = None
    heard = turns.hear("dove sei")
    assert heard.finished == heard.utterance.finished


def test_a_model_that_cannot_tell_is_refused():
    with pytest.raises(DialactError, match="cannot tell who has finished"):
        TurnTaking(Tagger("switchboard"))


@pytest.mark.parametrize("name", ["pipecat", "livekit", "spacy"])
def test_a_missing_framework_names_its_extra(monkeypatch, name):
    monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(DialactError, match=rf"dialact\[{name}\]"):
        __import__(f"dialact.integrations.{name}")
