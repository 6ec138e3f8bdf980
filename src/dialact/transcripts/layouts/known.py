"""The layouts that many share, what any document may add, and the programs of `programs.toml`."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from dialact.transcripts.layouts.patterns import Pattern
from dialact.transcripts.layouts.stamps import DAY

_COLON = r"{skip=(?: ?\(?\?\)?)?[ *_]*+(?:(?<!\d):|:(?!\d)|：)(?!//|-?[()])(?:\*\*?|__|[\])](?= ))?}"
_NUMBERED = r"{speaker=(?i:speaker|spk|participant|person|voice|sprecher|話者|说话人)[ _]?(?:\d+\b|[A-Z]\b|\?)}"
_CAPITALS = r"{speaker=(?:M[RS]S?\. |DR\. )?[A-Z][A-Z'-]+(?: [A-Z][A-Z'-]+)*|(?<=_)[A-Z][\w .]+?(?=\._)}"
_TITLES = r"Mrs?\.|Ms\.|Dr\.|The|Senator|Chair\w*|Secretary|Admiral|General|Ambassador|Representative|Judge"
_TITLED = rf"{{speaker=(?:{_TITLES})(?: (?:of )?[A-Z][\w'-]+)+(?: pro tempore)?(?: [(\[][\w .]+[)\]])?}}"


def marked(mark: str, *, is_faint: bool = True) -> Pattern:
    """A name, a mark and the speech, with a stamp on either side of the name or with none."""
    return Pattern((f"{{start?}} {{skip=[\\[(<]?}}{{speaker}} {{start?}}{mark} {{text}}",), is_faint)


_NAME_AND_COLON = marked(_COLON, is_faint=False)
_NAME_BELOW_A_STAMP = Pattern(("{start}\n{speaker}\n{text}",), is_faint=True)
ON_ONE_LINE = (
    _NAME_AND_COLON,
    Pattern((r"{start?} {skip=<?[ +%&~@]?}{speaker} {start?}{skip=(?<![=>-])>(?= |$)} {text}",), True, is_chat=True),
    Pattern((f"{{start?}} {_NUMBERED} {{start?}}{{skip=[\\])>]?(?: ?(?:[-–—:](?= )|\\|))?}} {{text}}",), is_faint=True),
)
_NAME_IN_BRACKETS = Pattern(("{skip=[(\\[]}{speaker=[A-Z][a-z][^\\n()\\]]*}{skip=[)\\]]}\n{text}",), is_faint=True)
IN_CAPTIONS = (*ON_ONE_LINE, _NAME_BELOW_A_STAMP, _NAME_IN_BRACKETS)
# Of two patterns that explain a file equally well, the earlier is taken.
USUAL = (
    Pattern(("{speaker}{skip=:?} {start}\n{text}",)),
    Pattern(("{start} {speaker}\n{text}",)),
    *ON_ONE_LINE,
    Pattern(("{speaker} {start}{skip=[\\])]?} {text}",), is_faint=True),
    _NAME_BELOW_A_STAMP,
    Pattern(("{speaker}\n{start}\n{text}",), is_faint=True),
    Pattern((r"{start?} {speaker=[QA]}{skip=[.:)](?!\d)|(?= +[A-Z0-9])} {text}", *_NAME_AND_COLON.templates), True),
    Pattern((f"{_TITLED}{{skip=\\.(?= )}} {{text}}", f"{_CAPITALS}{{skip=\\._?(?= )}} {{text}}"), is_faint=True),
    Pattern(("{start?} {speaker} {skip=said|says|wrote}\n{text}",), is_faint=True),
    Pattern(("{speaker}\n{text}",), is_faint=True),
)


def _any_of(*expressions: str) -> re.Pattern[str]:
    alternatives = [f"(?:{line})" for expression in expressions for line in expression.splitlines()]
    return re.compile("|".join(alternatives) or "(?!)", re.IGNORECASE)


RULE = _any_of(r"(?:[-=_*~#—+'═─━] ?){3,}")
# What follows one of these, with no turn after it, is not speech either.
ENDING = _any_of(
    r"(?:transcription|meeting|recording|session) ended(?: after .{1,12})?",
    r"transcri(?:bed|pt|ption)(?: \w+)? (?:by|with|using) (?:https?://)?[\w-]+\.\w{2,4}\S*",
    r"[\W_]*(?:end of (?:the )?(?:transcript|interview|recording|audio|file|call|tape|episode|session)\w*[\d: ]*"
    r"|(?:interview|recording|transcript|audio) ends|(?-i:END|ENDS|THE END)|duration: \d+ minutes)[\W_]*",
)
_MARKUP = r">+|<!--.*-->|!\[[^\[\]]*\]\(\S+\)|\w+ \(auto-generated\)"
PRESENCE = _any_of(
    r"\W{0,3}+(?!(?:I|you|s?he|we|they)\b)[^.?!]{1,80} (?:joined|left) the "
    r"(?:meeting|call|chat|conversation|channel|room|server|group)[.!]?"
)
# The headings that note-takers put above a transcript or below it, and the transcript's own.
NOTES = _any_of(
    r"[\W_]*(?:(?:meeting|call|key|ai|show|suggested) )?(?:summary|notes|overview|action items|next steps|takeaways"
    r"|highlights|participants|chat messages|links|resources)[*_: ]*"
)
TRANSCRIPT = _any_of(r"[\W_]*(?:(?:full|meeting|call|raw|interview|episode) )?transcript(?:ion)?[*_:= -]*")
IN_BRACKETS = _any_of(r"[*_]*(?:\[[^\[\]]*\]|\((?:[^()]|\([^()]*\))*+\))\.?[*_]*")
PAGE_NUMBER = _any_of(r"\W*(?:page|seite|página) \d+(?: (?:of|von|de) \d+)?\W*|- ?\d+ ?-")
SECTION = _any_of(r"(?:part|section|chapter|act|scene) (?:\d+|[A-Z]|[IVX]+|one|two|three)(?: ?[:.–—-][^.?!]*\.?)?")
_STAGE = r"#{1,6} .*|[-=]{2,} .* [-=]{2,}|-{3,} .*|(?-i:(?:Enter|Re-enter|Exit) [A-Z]{3}.*|Exeunt\b.*)"
# Not speech, unless it is all that a speaker says.
INTERLUDE = _any_of(PRESENCE.pattern, SECTION.pattern, IN_BRACKETS.pattern, _STAGE, r'\w+: \{".*\}|[\d:]+ .\.M\. ..T')
DAY_DIVIDER = _any_of(rf"[\W_]*(?:{DAY})(?: ?\(?\w{{1,3}}| \w+day)?[\W_]*")
NEXT_TALK = _any_of(
    r"[\W_]*(?:conversation|chat|call|dialog(?:ue)?|ticket|transcript)[ _]?(?:id|no|number)?\W{1,4}([\w-]*\d[\w-]*+)"
    r"(?:[^\w.?!]*| ?[-–—:(|].{0,60}[^.?!])"
)
SCENE_HEADING = re.compile(r"(?:\d+ +)?(?:INT|EXT)[./].*|FADE (?:IN|OUT).?|[A-Z ]+ TO:")
ABOUT_THE_FILE = _any_of(
    r"\btranscri|\bgenerated\b|\bexported\b|\b(?:recorded (?:on|at|by|in)|produced by|powered by)\b|copyright|©",
    r"all rights|confidential|^(?:call|chat) ended|\b(?:edited|condensed) for\b|may \w+ (?:errors|mistakes)",
)


class Makers:
    """The programs that may have written some lines, by their signs, with the layouts and notices of those alone."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        text = "\n".join(line[:200] for line in lines)
        found = [record for record in _records() if text and re.search(f"^(?:{record['sign']})", text, re.MULTILINE)]
        self.name: str = found[0]["name"] if found else ""
        self.patterns = {record["pattern"]: record["name"] for record in found if record["pattern"].templates}
        notices, *others = ([its.get(key, "") for its in found] for key in ("notice", "aside", "mark", "markup"))
        self.notice = _any_of(RULE.pattern, ENDING.pattern, _MARKUP, *notices)
        self.aside, self.mark, self.markup = (_any_of(*each) for each in others)


@cache
def _records() -> list[dict[str, Any]]:
    programs = tomllib.loads(files(__package__).joinpath("programs.toml").read_text("utf-8"))
    records = [record | {"name": name} for name, record in programs.items()]
    return [each | {"pattern": Pattern(tuple(each.get("layout", ())), is_chat="chat" in each)} for each in records]
