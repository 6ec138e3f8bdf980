"""The views of an utterance's text, shared by training and the tagger.

raw    {F Uh, } [ I, + I ] like it <laughter>, /
plain  Uh, I, I like it,
asr    uh i i like it
tidy   I like it.
typed  Uh, I, I like it
"""

import re
import unicodedata
from collections.abc import Callable

_COMMENT = re.compile(r"\*\[\[.*|<\+[^<>]*\+>", re.DOTALL)
_CODE_BLOCK = re.compile(r"```.*?(?:```|\Z)|^~~~\w*\n.*?(?:^~~~|\Z)", re.DOTALL | re.MULTILINE)
_TAG = re.compile(r"<<[^<>]*>>|</?[A-Za-z][^<>]*>")
# Brackets that hug a few words. Switchboard's own stand apart from theirs, or hold a "+".
_ASIDE = re.compile(
    r"\[(?P<square>WORDS)\](?!\()|\(\(?WORDS\)\)?|\{(?![ACDEF]\s)WORDS\}|(?<![\w*])\*WORDS\*(?![\w*])".replace(
        "WORDS", r"[^\W\d][\w'.,:?&/-]{0,30}(?: [\w'.,:?&/#-]{1,30}){0,7}"
    )
)
_SOUND = re.compile(
    r"""(?<![a-z])(?:
        (?:applau[ds]|beep|chuckl|cough|exhal|gasp|giggl|groan|grunt|inhal|laugh|mumbl|murmur|mutter|scoff|shrugg?
          |sigh|sneez|sniff|sniffl|snort|sobb?|stammer|stutter|whisper|yawn|paus|nodd?|interpos)(?:e|e?s|ed|ing|ter)?
        |(?:in|un)(?:audible|decipherable|discernible|distinct|intelligible|clear)|cross[ -]?talk|over[ -]?talk
        |blank_audio|music|noises?|silence|static|throat|phonetic|foreign|overlapping|cheer(?:s|ing)|clapping|crying
        |breath(?:es|ing)?|smiles|smiling|rings|ringing|affirmative
    )(?![a-z])""",
    re.IGNORECASE | re.VERBOSE,
)
# A caption's description of any other sound: "[door slams]", "[dog barking]", "[speaking Spanish]".
_HAPPENING = re.compile(r"(?:\w+ ){0,2}(?:\w{2,}ing|\w{2,}[^\Wsui]s)(?: \w+){0,2}", re.IGNORECASE)
_SPOKEN = re.compile(r"\b(?:i|me|my|we|you|your|it|that|is|was|not|what|thanks|nothing|morning)\b|\?$", re.IGNORECASE)
_MARKUP = re.compile(r"\{[ACDEF]\s|[{}\[\]#]|\(\(|\)\)|--|-?/(?!\w)|(?<!\w)\+(?!\w)|(?<![\w-])-(?!\w)")
_LOOSE_MARK = re.compile(r" (?=[,.?!;:](?!\w))")
_LEADING_MARKS = re.compile(r"^(?:[,.;:](?!\w)| )+")
_MARK_RUN = re.compile(r",+(?=[,.?!])|(?<=[.?!]),+")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
# Chinese and Japanese letters, which have no spaces between their words.
UNSPACED = "\u3005\u3041-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\uff66-\uff9f"
_UNSPACED = re.compile(f"[{UNSPACED}]")
_GAP = re.compile(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])")
_LETTERS_OF_A_WORD = 2
SENTENCE_MARKS, PAUSE_MARKS = ".?!。\uff1f\uff01", ",;:…、\uff0c\uff1b\uff1a"
_QUOTES = str.maketrans("’‘“”", "''\"\"")

_PICTURES = "\u203c\u2049\u231a-\u23ff\u2600-\u2668\u2670-\u27bf\u2b50\u2b55\U0001f300-\U0001f3b4\U0001f3b7-\U0001faff"
_EMOJI = re.compile(f"[{_PICTURES}\U0001f170-\U0001f1ff]")
_EMOJI_RUN = re.compile(f"(?:{_EMOJI.pattern}[\ufe0f\u200d]*)+")
_NAME_PADDING = re.compile(r"^(?:HEAVY |BLACK |WHITE |SQUARED )+| (?:SIGN|SYMBOL|ORNAMENT)$|^EMOJI MODIFIER.*")
_EMOTICONS = {
    "🙂": r"[:=]-?[)\]]+|\(:|\^_?\^",
    "😀": r"[:=]-?D",
    "😉": r";-?\)+",
    "😛": r"[:;]-?[Pp]",
    "🙁": r"[:=]'?-?\(+",
    "😕": r":-?[/\\|]|-_-",
    "😮": r":-?[Oo]",
    "❤": r"^<3",
}
_EMOTICON = re.compile(rf"(?<!\S)(?:{'|'.join(f'({faces})' for faces in _EMOTICONS.values())})(?![^\s.,!?])")
# Unicode normalisation, which tokenizers apply, takes quadratic time on a long run of combining marks.
_SYMBOL_RUN = re.compile(r"([^\w\s\x00-\x7f]{32})[^\w\s\x00-\x7f]+")

_FILLER = re.compile(r"\{F\s[^{}]*\}|\{D\s+(?:you know|like)\b[^{}]*\}|\{E\s[^{}]*\}", re.IGNORECASE)
_REPAIR = re.compile(r"\[([^\[\]+]*)\+([^\[\]]*)\]")
_HESITATION = re.compile(r"(?<![\w-])(?:uh|um|\w+-)(?![\w-]),?", re.IGNORECASE)
_WRITTEN_FORMS = {"yeah": "yes", "yep": "yes", "nope": "no", "huh-uh": "no", "gonna": "going to"}


def has_words(text: str) -> bool:
    return _WORD.search(text) is not None


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def is_unspaced(text: str) -> bool:
    return not text.isascii() and _UNSPACED.search(text) is not None


def length_in_words(text: str) -> int:
    """An estimate, where the script has no spaces."""
    spaced, letters = _UNSPACED.subn(" ", text)
    return len(words(spaced)) + -(-letters // _LETTERS_OF_A_WORD)


def without_symbol_runs(text: str) -> str:
    """Safe to give to a tokenizer, with every other character in its place."""
    return _SYMBOL_RUN.sub(lambda run: run[1].ljust(len(run[0])), text)


def raw(text: str) -> str:
    return text


def plain(text: str) -> str:
    """Remove transcription markup, non-speech marks and code; keep every word, emoji and the punctuation."""
    written = _SYMBOL_RUN.sub(r"\1", _CODE_BLOCK.sub(" ", text)).translate(_QUOTES)
    spoken = _ASIDE.sub(_unless_a_sound, _TAG.sub(" ", _COMMENT.sub(" ", written)))
    spaced = " ".join(_MARKUP.sub(" ", _EMOTICON.sub(_as_emoji, spoken)).split())
    result = _LEADING_MARKS.sub("", _MARK_RUN.sub("", _LOOSE_MARK.sub("", spaced)))
    return result if has_words(result) or _EMOJI.search(result) else ""


def _unless_a_sound(aside: re.Match[str]) -> str:
    inside = aside[0].strip("[](){}*")
    described = aside["square"] and _HAPPENING.fullmatch(inside) and aside.end() - aside.start() == len(aside.string)
    return " " if (described or _SOUND.search(inside)) and not _SPOKEN.search(inside) else aside[0]


def _as_emoji(emoticon: re.Match[str]) -> str:
    return next(emoji for emoji, found in zip(_EMOTICONS, emoticon.groups(), strict=True) if found)


def spelt_out(text: str) -> str:
    """Each emoji as its name in words, "thumbs up" for 👍, since a word-piece vocabulary has no emoji."""
    if text.isascii():
        return text
    spelt, found = _EMOJI_RUN.subn(_names, _SYMBOL_RUN.sub(r"\1", text))
    # A leading space is kept, since it matters to byte-level tokenizers.
    return " " * text.startswith(" ") + " ".join(spelt.split()) if found else spelt


def _names(run: re.Match[str]) -> str:
    names = (unicodedata.name(emoji, "EMOJI") for emoji in _EMOJI.findall(run[0]))
    short = ("FLAG" if name.startswith("REGIONAL") else _NAME_PADDING.sub("", name) for name in names)
    return f" {' '.join(dict.fromkeys(short)).lower() or 'emoji'} "


def asr(text: str) -> str:
    """What a speech recogniser gives: lower case and no punctuation."""
    spoken = plain(text)
    return _GAP.sub("", " ".join(words(spoken) or words(spelt_out(spoken)))).lower()


def without_last_mark(text: str) -> str:
    return plain(text).rstrip(f"{SENTENCE_MARKS}{PAUSE_MARKS}- ")


def typed(text: str) -> str:
    """As people type in a chat: with no mark at the end, and so none that announces one."""
    return without_last_mark(text).replace("¿", "").replace("¡", "")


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
    return sentence if sentence[-1] in SENTENCE_MARKS else sentence + "."


VIEWS: dict[str, Callable[[str], str]] = {"raw": raw, "plain": plain, "asr": asr, "tidy": tidy, "typed": typed}
