import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialact.dialogue.text import VIEWS, asr, plain, spelt_out, tidy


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
PIECES += ["👍", ":)", "[sighs]"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join))
def test_all_views_agree_on_what_is_spoken(text):
    assert len({bool(VIEWS[name](text)) for name in ("plain", "asr", "tidy")}) == 1
    assert asr(plain(text)) == asr(text)


@pytest.mark.parametrize(
    "text",
    [
        *("[chuckles]", "[Sighs]", "[inaudible 00:00:25].", "(laughs)", "((coughing))", "*clears throat*", "{noise}"),
        *("[BLANK_AUDIO]", "[upbeat music playing]", "[door slams]", "[speaking Spanish]", "(long pause)", "♪ ♪"),
        *("```sh\npytest\n# why so slow?\n```", "~~~\nx = 1\n~~~", "```never closed"),
    ],
)
def test_sounds_and_code_have_no_words(text):
    assert (plain(text), asr(text), tidy(text)) == ("", "", "")


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Well [chuckles] no.", "Well no."),
        ("Run this: ```ls``` Does it help?", "Run this: Does it help?"),
        ("I told [the ministers] so.", "I told the ministers so."),
        ("[Yeah]", "Yeah"),
        ("[yes]", "yes"),
        ("Jazz (I love music) too", "Jazz (I love music) too"),
        ("[ music, + music ] is nice", "music, music is nice"),
    ],
)
def test_bracketed_speech_is_kept(text, kept):
    assert plain(text) == kept


@pytest.mark.parametrize(
    ("text", "spelt"),
    [
        ("👍", "thumbs up"),
        ("👍🏽👍🏽", "thumbs up"),
        ("ok❤️", "ok heart"),
        (":-)", "slightly smiling face"),
        ("Zoë :/", "Zoë confused face"),
    ],
)
def test_emoji_and_emoticons_are_replies(text, spelt):
    assert spelt_out(plain(text)) == spelt


@pytest.mark.parametrize(
    "unit", ["\u0301\u0316", "[a ", "(a", "*a ", "<a", "<+", ",", ", ", "`", ":)", "👍", "a-", "~~~\n"]
)
def test_plain_takes_linear_time(unit):
    start = time.process_time()
    assert len(spelt_out(plain("a" + unit * 100_000))) <= 25 * 100_000
    assert time.process_time() - start < 2
