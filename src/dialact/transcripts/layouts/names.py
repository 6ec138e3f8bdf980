"""What the words of a label say about whether it names a speaker. Its place in the file says the rest."""

import re
import unicodedata
from collections.abc import Container
from enum import Enum, auto
from functools import lru_cache

from dialact.dialogue.text import is_unspaced, plain
from dialact.transcripts.prose import word_count

_DECORATION = ' \t*_#>~@•-–—|,:[]<{}"“”'
_SCREEN_DIRECTION = re.compile(r" ?\((?:CONT['’]?D|CONTINUED|[VO]\.?[OSC]\.?)\)|(?<=\w) (?:->|→) \w.*", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\b\w+/\w+(?:/\w+)?")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_DIRECTED = re.compile(r"(.+?) ?([(\[][a-z][^/()\[\]]*[)\]])")
_MOST_WORDS = 6


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_PARTICLES = word_set("al and bin da de del den der di do dos du la le of ten ter van von zu")
_IN_TITLES = _PARTICLES | word_set("the a for at in on am pm m p mr ms")
_LEADING_ON = word_set("at by from to until around about for and of")
_CLAUSE_WORDS = word_set("""i you he she it we they me him us them there here this that these those what who which how
why when where is are was were be been am have has had do does did can could would should said says say told asked think
changed added created know like see let's i'm it's that's here's there's we're you're i've don't not if because but
so""")
_LINKING_WORDS = word_set("the a an my our your his her their one two three at in on to for with from about by or")
# People say these on a line of their own, or before a colon or a dash.
_SAID_ALONE = word_set("""yes yeah yep no nope nah ok okay right sure well oh ah uh um hm hmm mhm mm huh hi hello hey
bye goodbye thanks thank sorry please good great fine cool nice wow exactly absolutely really maybe alright anyway
actually lol and also then now look listen remember note notes nb ps warning tip edit update example first second third
important finally honestly basically seriously again plus true correct indeed perfect agreed morning yet much very ja
nein nee danke sí sì sim não oui non merci gracias grazie はい いいえ ええ うん 好 好的 是的 对 嗯 谢谢 你好""")
_FRONT_MATTER = word_set("""attendees date duration location participants speakers subject time title topic place
present agenda file filename length project language transcriber transcript keywords summary setting venue source
episode recorded recording created channel guild url link audio interview meeting id name session case version apologies
appearances plaintiff plaintiffs defendant defendants petitioner respondents number no by dated before abstract
copyright rights collection repository description tags author page pages email phone fax job timestamp intent sentiment
confidence score emotion latency tokens remarks contents datum uhrzeit ort dauer thema teilnehmer fecha hora lugar
duración tema título lieu heure durée titre data luogo durata duração duur locatie
日時 日付 場所 出席者 参加者 議題 件名 时间 日期 地点 主题 时长 参会人 参会人员 关键词""")
# These label a remark, as in "Cost: Low.", far more often than they name someone.
_TOPICS = word_set("""cost price pros cons reason result answer question problem solution total status goal issue fix
risk benefit output input error conclusion option idea plan budget deadline quote source ratio speed size address""")
_ROLES = word_set("""interviewer interviewee participant respondent moderator facilitator researcher host guest chair
operator narrator announcer agent customer caller doctor patient nurse teacher student audience speaker voice""")
_ITEM = re.compile(r"(?:step|option|phase|item|point|figure|table|exhibit|day|week|reason|example|tip) \w\d?", re.I)
ASKERS = word_set("user human you me prompt")
ASSISTANTS = word_set("assistant gpt chatgpt claude gemini copilot model ai bot response")


class Look(Enum):
    NAME = auto()  # "Dr. Ana van Dijk", "SPEAKER_00"
    HANDLE = auto()  # "otto brandt", "Dana Roe - Head of research", "🚢"
    PHRASE = auto()  # "the other one"
    SPEECH = auto()  # "They have one rule", "Remember", "laughs"


@lru_cache(maxsize=4096)
def cleaned(label: str) -> str:
    """The name without the brackets, stars and dashes round it."""
    name = " ".join(_SCREEN_DIRECTION.sub("", label).replace("**", "").split())
    kept = "".join(closing for opening, closing in ("[]", '""', "“”") if opening in name[1:-1])
    name = name.lstrip(_DECORATION).rstrip("".join(mark for mark in _DECORATION if mark not in kept))
    for opening, closing in ("()", "[]"):
        name = name.removesuffix(closing) if name.count(closing) > name.count(opening) else name
    return name


@lru_cache(maxsize=4096)
def look(name: str) -> Look:
    words = _WORD.findall(_ASIDE.sub(" ", name).replace("’", "'"))
    lower = [word.casefold() for word in words]
    if not words and name and unicodedata.category(name[0]) == "So":
        return Look.HANDLE
    if not words or name.count("(") != name.count(")") or name.count("[") != name.count("]"):
        return Look.SPEECH
    if _ITEM.fullmatch(name) or name.count('"') % 2:
        return Look.SPEECH
    if set(lower) <= _SAID_ALONE | _CLAUSE_WORDS and not _SAID_ALONE.isdisjoint(lower):
        return Look.SPEECH
    if len(words) <= 3 and not plain(f"({name})") and not (name.istitle() and words[1:]):
        return Look.SPEECH
    if lower[-1] in _LEADING_ON and words[-1][1].islower():
        return Look.SPEECH
    if word_count(name) > len(name.split()) + 4:
        return Look.PHRASE  # a long one, in a script with no spaces
    capitalised = not words[0].islower() and not any(word.islower() and word not in _PARTICLES for word in words)
    clause_words = sum(word in _CLAUSE_WORDS for word in lower)
    if capitalised and len(words) <= _MOST_WORDS and clause_words <= (len(words) <= 2):
        return Look.NAME
    # "Minh Do Van" is a name, and "What Happened Next" is not.
    if name.istitle() and clause_words < len(words) <= 4:
        return Look.PHRASE
    if clause_words and lower not in (["me"], ["you"], ["them"]):
        return Look.SPEECH
    return Look.HANDLE if _LINKING_WORDS.isdisjoint(lower) and len(words) <= 2 * _MOST_WORDS else Look.PHRASE


def is_common_word(word: str) -> bool:
    return any(word.casefold() in words for words in (_CLAUSE_WORDS, _LINKING_WORDS, _SAID_ALONE))


def is_front_matter(name: str) -> bool:
    """Whether the label is such as heads a document: "Date", "Interview length", "Date of recording"."""
    words = _WORD.findall(name.casefold()) or [""]
    noun = words[-1 if {"of", "de", "des", "der"}.isdisjoint(words) else 0]
    return noun in _FRONT_MATTER or (is_unspaced(noun) and noun[-2:] in _FRONT_MATTER) or words[0] == "for"


def may_be_a_name(label: str) -> bool:
    return look(label) in (Look.NAME, Look.HANDLE) and not (label[1:] and (is_common_word(label) or is_topic(label)))


def is_topic(name: str) -> bool:
    return name.casefold() in _TOPICS or is_front_matter(name)


def is_value(text: str) -> bool:
    """Whether this is what a field holds, such as a name, a place or a date, and nothing that someone would say."""
    words = [word for word in _WORD.findall(text[:200]) if word.casefold() not in _IN_TITLES]
    is_said = any(word[0].isalpha() and (not word[0].isupper() or is_common_word(word)) for word in words)
    return not is_said and not text.endswith(("?", "!")) and not (len(words) == 1 and text.endswith("."))


def is_role(name: str) -> bool:
    return not _ROLES.isdisjoint(_WORD.findall(name.casefold()))


def is_heading(text: str) -> bool:
    """A few words with a capital first, and none of a sentence's marks or small words."""
    words = _WORD.findall(text[:200])
    is_wordy = sum(map(is_common_word, words)) * 2 > len(words) or look(text[:200]) is Look.SPEECH
    return 0 < len(words) <= 8 and text[0].isupper() and text[-1] not in ".?!…,;-–—" and not is_wordy


def without_direction(label: str, others: Container[str]) -> str:
    """The speaker of "Ana (laughing)", or of a play's name with its full stop."""
    if directed := _DIRECTED.fullmatch(label):
        return directed[1] if directed[1] in others or directed[2][1:4] == "to " or not plain(directed[2]) else label
    return label[:-1] if re.fullmatch(r"[A-Z][A-Za-z. ]*[A-Za-z]{3}\.", label) else label
