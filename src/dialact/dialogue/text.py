"""The views of an utterance's text, shared by training and the tagger.

raw    {F Uh, } [ I, + I ] like it <laughter>, /
plain  Uh, I, I like it,
asr    uh i i like it
tidy   I like it.
"""

import re
from collections.abc import Callable

_COMMENT = re.compile(r"\*\[\[.*|<\+[^<>]*\+>", re.DOTALL)
_SOUNDS = "applause|blank_audio|coughs?|crosstalk|inaudible|laughs|laughter|music|noise|pause|silence"
_NON_SPEECH = re.compile(rf"<<[^<>]*>>|</?[A-Za-z][^<>]*>|[\[({{](?:{_SOUNDS})[\])}}]", re.IGNORECASE)
_MARKUP = re.compile(r"\{[ACDEF]\s|[{}\[\]#]|\(\(|\)\)|--|-?/(?!\w)|(?<!\w)\+(?!\w)|(?<![\w-])-(?!\w)")
_LOOSE_MARK = re.compile(r" (?=[,.?!;:](?!\w))")
_LEADING_MARKS = re.compile(r"^(?:[,.;:](?!\w)| )+")
_MARK_RUN = re.compile(r",+(?=[,.?!])|(?<=[.?!]),+")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_QUOTES = str.maketrans("’‘“”", "''\"\"")

_FILLER = re.compile(r"\{F\s[^{}]*\}|\{D\s+(?:you know|like)\b[^{}]*\}|\{E\s[^{}]*\}", re.IGNORECASE)
_REPAIR = re.compile(r"\[([^\[\]+]*)\+([^\[\]]*)\]")
_HESITATION = re.compile(r"(?<![\w-])(?:uh|um|\w+-)(?![\w-]),?", re.IGNORECASE)
_WRITTEN_FORMS = {"yeah": "yes", "yep": "yes", "nope": "no", "huh-uh": "no", "gonna": "going to"}


def has_words(text: str) -> bool:
    return _WORD.search(text) is not None


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def raw(text: str) -> str:
    return text


def plain(text: str) -> str:
    """Remove transcription markup and non-speech marks; keep every word and the punctuation."""
    spoken = _NON_SPEECH.sub(" ", _COMMENT.sub(" ", text.translate(_QUOTES)))
    spaced = " ".join(_MARKUP.sub(" ", spoken).split())
    result = _LEADING_MARKS.sub("", _MARK_RUN.sub("", _LOOSE_MARK.sub("", spaced)))
    return result if has_words(result) else ""


def asr(text: str) -> str:
    """What a speech recogniser gives: lower case and no punctuation."""
    return " ".join(words(plain(text))).lower()


def tidy(text: str) -> str:
    """What an editor would leave: no fillers or restarts, written forms, a full sentence's marks."""
    edited, repairs = _FILLER.sub(" ", _COMMENT.sub(" ", text)), 1
    while repairs:
        edited, repairs = _REPAIR.subn(r"\2", edited)
    # An utterance that is all filler keeps it, so that every view has the same spoken rows.
    sentence = plain(_HESITATION.sub(" ", edited)) or plain(text)
    if not sentence:
        return ""
    sentence = _WORD.sub(lambda word: _WRITTEN_FORMS.get(word[0].lower(), word[0]), sentence)
    sentence = sentence[0].upper() + sentence[1:].rstrip(",;:- ")
    return sentence if sentence[-1] in ".?!" else sentence + "."


VIEWS: dict[str, Callable[[str], str]] = {"raw": raw, "plain": plain, "asr": asr, "tidy": tidy}
