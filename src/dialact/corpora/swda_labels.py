"""The 42 SWBD-DAMSL classes (Jurafsky, Shriberg and Biasca, 1997). The examples are model-written."""

import re

from dialact.dialogue import Act, LabelSet

NON_VERBAL = "x"
CONTINUATION = "+"
OTHER = 'fo_o_fw_"_by_bc'

SWDA_LABELS = LabelSet(
    (
        Act("sd", "Statement", "statement", "I moved here three years ago."),
        Act("b", "Backchannel", "backchannel", "Uh-huh."),
        Act("sv", "Opinion", "statement", "I think the schools are underfunded."),
        Act("%", "Abandoned or uninterpretable", "other", "So, I, uh,"),
        Act("aa", "Agreement", "agreement", "That's exactly right."),
        Act("ba", "Appreciation", "backchannel", "Oh, that's wonderful."),
        Act("qy", "Yes-no question", "question", "Do you have any pets?"),
        Act(NON_VERBAL, "Non-verbal", "other", "<laughter>"),
        Act("ny", "Yes answer", "answer", "Yes."),
        Act("fc", "Closing", "social", "Well, it was good talking to you."),
        Act("qw", "Wh-question", "question", "Where did you grow up?"),
        Act("nn", "No answer", "answer", "No."),
        Act("bk", "Acknowledgement of an answer", "backchannel", "Oh, okay."),
        Act("h", "Hedge", "statement", "I'm no expert, though."),
        Act("qy^d", "Declarative yes-no question", "question", "So you work from home?"),
        Act("bh", "Backchannel as a question", "backchannel", "Oh, really?"),
        Act("^q", "Quotation", "statement", "Don't wait up for me."),
        Act("bf", "Summary or reformulation", "backchannel", "So you ended up selling it."),
        Act(OTHER, "Other", "other", "Okay, well."),
        Act("na", "Affirmative answer without yes", "answer", "I do."),
        Act("ad", "Directive", "directive", "Tell me about your garden."),
        Act("^2", "Completion of another's utterance", "backchannel", "Or the other way round."),
        Act("b^m", "Repetition of a phrase", "backchannel", "Twelve years."),
        Act("qo", "Open question", "question", "What about you?"),
        Act("qh", "Rhetorical question", "question", "Who has time for that?"),
        Act("^h", "Hold before an answer", "other", "Let me think."),
        Act("ar", "Rejection", "disagreement", "Well, no."),
        Act("ng", "Negative answer without no", "answer", "Not very often."),
        Act("br", "Signal of not understanding", "question", "Pardon me?"),
        Act("no", "Other answer", "answer", "I don't know."),
        Act("fp", "Opening", "social", "Hello, how are you?"),
        Act("qrr", "Or-clause", "question", "Or do you rent?"),
        Act("arp_nd", "Dispreferred answer", "disagreement", "Well, not exactly."),
        Act("t3", "Talk to a third party", "other", "Honey, turn that down."),
        Act("oo_co_cc", "Offer or commitment", "offer", "I'll send it to you tomorrow."),
        Act("t1", "Self-talk", "other", "Now what was it called?"),
        Act("bd", "Downplayer", "social", "That's all right."),
        Act("aap_am", "Maybe or partial agreement", "agreement", "That could be."),
        Act("^g", "Tag question", "question", "Right?"),
        Act("qw^d", "Declarative wh-question", "question", "And you paid how much?"),
        Act("fa", "Apology", "social", "I'm sorry."),
        Act("ft", "Thanks", "social", "Thank you very much."),
    )
)

# The general acts that each class allows. Quotations, completions, rhetorical questions, talk to oneself or to a third
# party, and "other" can be any act.
SWDA_ALLOWS = {
    "sd": ("statement",),
    "sv": ("statement",),
    "h": ("unsure", "statement"),
    "b": ("acknowledgement",),
    "bk": ("acknowledgement",),
    "b^m": ("acknowledgement",),
    "bh": ("reaction", "acknowledgement"),
    "ba": ("reaction",),
    "bf": ("yes_no_question", "statement"),
    "%": ("fragment", "stall"),
    "^h": ("stall",),
    NON_VERBAL: ("non_speech",),
    "qy": ("yes_no_question",),
    "qy^d": ("yes_no_question",),
    "^g": ("yes_no_question",),
    "qrr": ("yes_no_question", "open_question"),
    "qw": ("open_question",),
    "qw^d": ("open_question",),
    "qo": ("open_question",),
    "br": ("not_understood",),
    "ny": ("yes_answer",),
    "na": ("yes_answer",),
    "nn": ("no_answer",),
    "ng": ("no_answer",),
    "no": ("unsure",),
    "aa": ("agreement",),
    "aap_am": ("agreement", "unsure"),
    "ar": ("disagreement",),
    "arp_nd": ("disagreement", "no_answer"),
    "ad": ("request", "suggestion"),
    "oo_co_cc": ("offer", "commitment", "suggestion"),
    "fp": ("greeting",),
    "fc": ("goodbye", "thanks", "courtesy"),
    "ft": ("thanks",),
    "fa": ("apology",),
    "bd": ("courtesy",),
}

# The other way, for training. A teacher that knows Switchboard chooses among an act's classes.
SWDA_CODES_FOR = {
    "statement": ("sd", "sv"),
    "yes_no_question": ("qy", "qy^d", "^g", "qrr"),
    "open_question": ("qw", "qw^d", "qo"),
    "not_understood": ("br",),
    "yes_answer": ("ny", "na"),
    "no_answer": ("nn", "ng"),
    "unsure": ("no", "h", "aap_am"),
    "agreement": ("aa",),
    "disagreement": ("ar", "arp_nd"),
    "request": ("ad",),
    "suggestion": ("ad", "oo_co_cc"),
    "offer": ("oo_co_cc", "qy"),  # Switchboard's coders go by the form of "Do you want some?"
    "commitment": ("oo_co_cc",),
    "acknowledgement": ("b", "bk", "b^m"),
    "reaction": ("ba", "bh"),
    "stall": ("^h", "%"),
    "fragment": ("%",),
    "non_speech": (NON_VERBAL,),
    "greeting": ("fp",),
    "goodbye": ("fc",),
    "thanks": ("ft",),
    "apology": ("fa",),
    "courtesy": ("bd", "fc"),
}

# Tags whose suffix makes a class of its own, and only when they are written exactly so.
_WHOLE_TAGS = {"qy^d": "qy^d", "qw^d": "qw^d", "b^m": "b^m", "nn^e": "ng", "ny^e": "na"}
_MERGED = {"qr": "qy", "fe": "ba", "fx": "sv"} | {
    part: code for code in (OTHER, "oo_co_cc", "aap_am", "arp_nd") for part in code.split("_")
}
_HEAD = re.compile(r"\^?[^\^(*@]*")


def tag_class(raw_tag: str) -> str:
    """Collapse one of the coders' tags, such as `qy^g^t` or `sd;sv`, to its class or to CONTINUATION."""
    first = re.split(r"[,;]", raw_tag)[0].strip(" *")
    if first in _WHOLE_TAGS:
        return _WHOLE_TAGS[first]
    head = _HEAD.findall(first)[0]
    return _MERGED.get(head, head)
