import pytest

from dialact import DialactError


@pytest.mark.parametrize(
    "tier, speech",
    [
        ("I want [/] I want a (0.3) xxx .", "I want I want a [inaudible]."),
        ("&-uh <do you> [//] are you\n\tsure &=laughs ? [+ foo]", "uh do you are you sure <laughs>?"),
        ("ice+cream & cake , no:: +...", "ice cream & cake, no..."),
        ("really +/?", "really?"),
        ("0 [=! cries] .", "<non-verbal>"),
    ],
)
def test_chat_marks_give_way_to_the_words(read, tier, speech):
    assert read.speech("a.cha", f"@Begin\n*CHI:\t{tier}\n%com:\ta note\n\tand more\n@End\n") == [("CHI", speech)]


def test_a_chat_line_runs_from_its_first_bullet_to_its_last(read):
    [turn] = read("a.cha", "*CHI: one \x15100_200\x15 two . \x15300_400\x15")
    assert (turn.text, turn.start, turn.end) == ("one two.", 0.1, 0.4)


def test_a_stray_chat_line_is_refused(read):
    with pytest.raises(DialactError, match=r"line 3: 'MOT yes \.' belongs to no tier"):
        read("a.cha", "*CHI:\tno .\n%com:\tloud\nMOT yes .\n")


@pytest.fixture
def eaf(samples):
    return (samples / "other/elan.eaf").read_text(encoding="utf-8")


def test_elan_speech_is_merged_by_time_and_other_tiers_are_named(read, eaf):
    assert [(turn.speaker, turn.text, turn.start) for turn in read("standard input", eaf)] == [
        ("Ana", "Is it expensive?", 0),
        ("Ben", "No & yes.", 1.8),
        ("Ana", "Oh, café prices.", 3),
    ]
    assert read.warned("skipped the tiers 'Ben-gesture' ('shrug'), 'Ana-French'")


def test_any_tier_can_be_chosen(tag, samples):
    rows = tag(samples / "other/elan.eaf", "--no-segment", "--tier", "ana-french", "--tier", "Ben-speech").rows
    assert [(row["speaker"], row["text"]) for row in rows] == [("Ana", "Est-ce cher ?"), ("Ben", "No & yes.")]


@pytest.mark.parametrize(
    "old, new, tiers, message",
    [
        ("Ben-gesture", "Ben-2", [], "not clear which tiers are speech. Give --tier .*'Ben-2'"),
        ("", "", ["Cy"], "no tier 'Cy'. Give --tier one of 'Ana-speech'"),
        ("</TIME_ORDER>", "", [], r"line \d+: the XML is broken"),
        ('TIME_SLOT_ID="ts2"', 'TIME_SLOT_ID="ts99"', [], "a part is missing"),
    ],
)
def test_a_doubtful_elan_file_is_refused(read, eaf, old, new, tiers, message):
    with pytest.raises(DialactError, match=message):
        read("a.eaf", eaf.replace(old, new), tiers)
