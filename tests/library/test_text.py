import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialact.dialogue.text import VIEWS, asr, plain, tidy


@pytest.mark.parametrize(
    ("text", "views"),
    [
        ("{F Uh, } [ I, + I ] like it <laughter>, /", ("Uh, I, I like it,", "uh i i like it", "I like it.")),
        ("Yeah,  /", ("Yeah,", "yeah", "Yes.")),
        ("# {F Um. } # /", ("Um.", "um", "Um.")),
        ("-- is it (( CODA ))? / *[[listen]]", ("is it CODA?", "is it coda", "Is it CODA?")),
        ("Uh-huh <<very faint>>. -/", ("Uh-huh.", "uh-huh", "Uh-huh.")),
        ("# <Laughter>. #", ("", "", "")),
        ("[Music]", ("", "", "")),
    ],
)
def test_views(text, views):
    assert (plain(text), asr(text), tidy(text)) == views


@pytest.mark.parametrize("text", ["Is x < 5 and y > 3?", "2 * 3 and/or 1+1", "It costs $4.50, Zoë.", "None", "42"])
def test_ordinary_writing_passes_through_plain(text):
    assert plain(text) == text


PIECES = ["{F", "{D", "}", "[", "+", "]", "/", "-/", "--", "#", "<noise>", "uh,", "Yeah", "it's", ".", ",", "?"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join))
def test_all_views_agree_on_what_is_spoken(text):
    assert len({bool(VIEWS[name](text)) for name in ("plain", "asr", "tidy")}) == 1
    assert asr(plain(text)) == asr(text)
