"""Which column of a table is which."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from dialact.transcripts.source import Choices, Origin, excerpt

# Each role's own name comes first; the rest are in order of how surely they mean it.
_SPELLINGS = {
    "text": "text utterance utterancetext messagetext message content transcript transcription sentence "
    "speech dialogue dialog body contentbody",
    "speaker": "speaker speakername speakerdisplayname speakerid speakerlabel speakerrole whosaid participant caller "
    "author sender username user userid who from role name character sendername authorname creatorname "
    "senderfullname participantname participantrole fromuserdisplayname authorid fromname personemail mediachannel",
    "conversation": "conversation conversationid conversationno conversationnumber convid convoid dialogueid dialogid "
    "callid meetingid interviewid sessionid chatid threadid transcriptid call meeting interview session thread convo",
    "start": "start starttime starts startsec startseconds startms starttimems begin begintime onset "
    "timestamp time timecode timespan createdat startoffset starttimestamp timestampms createddatetime "
    "ts createdtime createddate datesent originalarrivaltime originserverts timeincallsecs",
    "end": "end endtime ends endsec endseconds endms endtimems stop stoptime endoffset endtimestamp endts",
}
HEADINGS = {role: spellings.split() for role, spellings in _SPELLINGS.items()}
ROLES = tuple(HEADINGS)

# Where no heading above is there, the first of these that fits is taken. Dots part the keys of nested JSON.
_WRAPPER = r"(?:(?:data|kwargs|payload|properties|message|messagecreate|snippet|instances\.0)\.)*"
_PERSON = r"(?:(?:speaker|from|sender|author|user|u|participant|creator|commenter|authordetails)\.)"
_LOOSE = {
    "text": [
        r"(?:text|content|body|message|transcript)(?:\.(?:text|content|body))?",
        "msg|mes|displaymessage|plainbody",
    ],
    "speaker": [
        rf"{_PERSON}*(?:displayname|nickname|fullname)",
        *(f"{_PERSON}+{name}" for name in ("name", "username", "login", "email", "role")),
        "speaker|sender|author|role|participantpurpose",
        rf"{_PERSON}+id|senderid(?:\.gaiaid)?|participantid",
    ],
    "conversation": [r"conversation\.?id"],
    "start": ["start|timestamp|createdat|createtime|createat|absolutetime|publishedat|sentat|senddate|createdon"],
    "end": ["end"],
}
_LOOSE_HEADINGS = {role: [re.compile(f"{_WRAPPER}(?:{each})") for each in its] for role, its in _LOOSE.items()}

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """A heading without its letter case, spaces and punctuation."""
    return _NOT_ALPHANUMERIC.sub("", heading).casefold() or heading.strip()


def roles_named(header: Iterable[str], choices: Choices, *, loosely: bool = False) -> set[str]:
    """The roles that this row would fill if it were the header."""
    if loosely:
        headings = list(header)
        return {role for role in ROLES if positions_for(role, headings, choices)}
    keys = {heading_key(heading) for heading in header}
    return {role for role in ROLES if not keys.isdisjoint(_wanted_keys(role, choices))}


def positions_for(role: str, header: Sequence[str], choices: Choices) -> list[int]:
    """The columns that could fill a role, the likeliest first."""
    keys = [heading_key(heading) for heading in header]
    known = [
        i for wanted in _wanted_keys(role, choices) if wanted in keys for i, key in enumerate(keys) if key == wanted
    ]
    if known or role in choices.columns:
        return known
    paths = [".".join(map(heading_key, heading[:200].split("."))) for heading in header]
    fits = ([i for i, path in enumerate(paths) if loose.fullmatch(path)] for loose in _LOOSE_HEADINGS[role])
    return next(filter(None, fits), [])


def find_columns(origin: Origin, header: Sequence[str]) -> dict[str, int]:
    """The position of the column for each role that the table fills. Text is always among them."""
    chosen = origin.choices.columns
    found: dict[str, int] = {}
    for role in sorted(ROLES, key=lambda role: role not in chosen):
        matches = [i for i in positions_for(role, header, origin.choices) if i not in found.values()]
        if matches:
            found[role] = _best_match(origin, role, header, matches)
        elif role in chosen:
            raise origin.error(f"there is no column {chosen[role]!r} for the {role}. The columns are {listed(header)}")
    if "text" not in found:
        raise origin.error(
            f"none of the columns {listed(header)} is known to hold the text. "
            f"Name it with {origin.choices.option_for('text')}"
        )
    return found


def unused_name(name: str, taken: set[str], suffix: str) -> str:
    """`name`, lengthened until its lower case is not in `taken`, to which it is then added."""
    while name.casefold() in taken:
        name += suffix
    taken.add(name.casefold())
    return name


def listed(names: Sequence[str], most: int = 12) -> str:
    return ", ".join(excerpt(name, 30) for name in names[:most]) + (", …" if names[most:] else "")


def _wanted_keys(role: str, choices: Choices) -> list[str]:
    return [heading_key(choices.columns[role])] if role in choices.columns else HEADINGS[role]


def _best_match(origin: Origin, role: str, header: Sequence[str], matches: list[int]) -> int:
    name = origin.choices.columns.get(role, role)
    exact = [i for i in matches if header[i] == name] or [i for i in matches if heading_key(header[i]) == role]
    # An id beside a name is the same person.
    named = [i for i in matches if role == "speaker" and not heading_key(header[i]).endswith("id")]
    # Beside a sender, a bare name may be the message's own.
    named = [i for i in named if header[i] != "name" or "sender.name" not in header]
    is_named = bool(named) and heading_key(header[named[0]]).startswith(("speaker", "author", "sender"))
    is_named |= bool(named) and heading_key(header[matches[0]]) == "userid" and header[named[0]].casefold() == "name"
    if len(rivals := exact or (named if is_named else matches)) == 1:
        return rivals[0]
    doubt = f"any of the columns {listed([header[i] for i in rivals])} could be the {role}"
    option = origin.choices.option_for(role)
    if role == "text":
        raise origin.error(f"{doubt}. Choose with {option}, or rename one")
    origin.warn(f"{doubt}, and the first was taken. Choose another with {option}")
    return rivals[0]
