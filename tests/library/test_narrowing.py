import pandas as pd
import pytest

from dialact.corpora.circa import Circa
from dialact.corpora.mrda import Meetings
from dialact.corpora.narrowing import narrow
from dialact.corpora.wording import NO, QUESTIONS, YES

DIRECTIVES = ("request", "suggestion")


def narrowed(*rows, **columns):
    table = pd.DataFrame(rows, columns=["speaker", "text", "allowed"]).assign(**{"conversation": 1} | columns)
    return narrow(table, table["allowed"]).tolist()


@pytest.mark.parametrize(
    ("text", "allowed", "expected"),
    [
        ("Okay so um wh- where where does it go?", QUESTIONS, ("open_question",)),
        ("do you need the cable,", QUESTIONS, ("yes_no_question",)),
        ("So it's the blue one?", QUESTIONS, ("yes_no_question",)),
        ("Is it red or green?", QUESTIONS, QUESTIONS),
        ("Could you dim the lights?", DIRECTIVES, ("request",)),
        ("Well, why don't we wait?", DIRECTIVES, ("suggestion",)),
        ("We need to test it with children.", DIRECTIVES, ("suggestion",)),
        ("Shall I take notes?", ("offer", "commitment"), ("offer",)),
        ("I’ll take notes.", ("offer", "commitment"), ("commitment",)),
        ("We'll take the stairs.", ("statement", "request"), ("statement",)),
        ("Uh, well,", ("fragment", "stall"), ("stall",)),
        ("Sorry?", ("acknowledgement", "not_understood"), ("not_understood",)),
    ],
)
def test_wording_chooses_among_the_acts_that_a_label_allows(text, allowed, expected):
    assert narrowed(("A", text, allowed)) == [expected]


def test_wording_never_labels_a_row_against_its_label_or_without_one():
    assert narrowed(("A", "Thank you.", ("statement",)), ("A", "Thank you.", ())) == [(), ()]


@pytest.mark.parametrize(
    ("prompt", "yes", "no"),
    [
        (("Is it on?", QUESTIONS), ("yes_answer",), ("no_answer",)),
        (("Let's stop here.", DIRECTIVES), ("agreement",), ("disagreement",)),
        (("Is it on?", ()), YES, NO),
    ],
)
def test_a_yes_or_no_takes_its_act_from_what_it_responds_to(prompt, yes, no):
    assert narrowed(("A", *prompt), ("B", "Yeah.", YES))[1] == yes
    assert narrowed(("A", *prompt), ("B", "No.", NO))[1] == no


def test_a_link_says_which_row_is_responded_to():
    rows = ("A", "Is it on?", QUESTIONS), ("C", "It looks dark.", ("statement",)), ("B", "Yeah.", YES)
    assert [narrowed(*rows, distance=[0, 0, back])[2] for back in (0, 1, 2)] == [YES, ("agreement",), ("yes_answer",)]


def test_a_question_of_one_s_own_or_in_another_conversation_is_no_prompt():
    question = ("A", "Is it on?", QUESTIONS)
    assert narrowed(question, ("A", "Yeah.", YES))[1] == YES
    assert narrowed(question, ("B", "Yeah.", YES), conversation=[1, 2])[1] == YES


def test_a_broken_off_statement_of_mrda_is_not_taught():
    table = pd.DataFrame({"conversation": 1, "speaker": "A", "text": ["so it's", "it's big."], "act": "s"})
    assert Meetings(Meetings.Config(labels="full")).general_acts(table).tolist() == [(), ("statement",)]


def test_an_indirect_no_answers_a_question_and_declines_a_suggestion():
    texts = ["Do you cook?", "I live on toast.", "Shall we walk?", "My feet hurt."]
    table = pd.DataFrame({"index": [0, 1] * 2, "text": texts, "act": [None, "no"] * 2})
    expected = [("yes_no_question",), ("no_answer",), ("suggestion",), ("disagreement",)]
    assert Circa(Circa.Config()).general_acts(table).tolist() == expected
