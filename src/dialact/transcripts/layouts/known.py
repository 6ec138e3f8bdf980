"""Layouts, and the lines that their makers add, as data. A new layout is a line here and a sample in the tests."""

import re

from dialact.transcripts.layouts.patterns import Pattern
from dialact.transcripts.layouts.stamps import DAY, SPELT

_COLON = r"{skip=(?: ?\(?\?\)?)?[ *_]*+(?:(?<!\d):|:(?!\d)|：)(?!//|-?[()])(?:\*\*?|__|[\])](?= ))?}"
_NUMBERED = r"{speaker=(?i:speaker|spk|participant|person|voice)[ _]?(?:\d+\b|[A-Z]\b|\?)}"
_CAPITALS = r"{speaker=(?:M[RS]S?\. |DR\. )?[A-Z][A-Z'-]+(?: [A-Z][A-Z'-]+)*}"
_TITLED = (
    r"{speaker=(?:Mrs?\.|Ms\.|Dr\.|The|Senator|Chair\w*|Secretary)(?: (?:of )?[A-Z][\w'-]+)+(?: pro tempore)?"
    r"(?: [(\[][\w .]+[)\]])?}"
)


def marked(mark: str, *, is_faint: bool = True, is_chat: bool = False) -> Pattern:
    """A name, a mark and the speech, with a stamp on either side of the name or with none."""
    return Pattern((f"{{start?}} {{skip=[\\[(<]?}}{{speaker}} {{start?}}{mark} {{text}}",), is_faint, is_chat)


NAME_AND_COLON = marked(_COLON, is_faint=False)
NAME_BELOW_A_STAMP = Pattern(("{start}\n{speaker}\n{text}",), is_faint=True)
NAME_ABOVE_SPEECH = Pattern(("{speaker}\n{text}",), is_faint=True)

# Of two patterns that explain a file equally well, the earlier is taken.
ON_ONE_LINE = (
    NAME_AND_COLON,
    marked(r"{skip=(?<![=>-])>(?= )}", is_chat=True),  # IRC
    Pattern((f"{{start?}} {_NUMBERED} {{start?}}{{skip=[\\])>]?(?: ?(?:[-–—:](?= )|\\|))?}} {{text}}",), is_faint=True),
)
IN_CAPTIONS = (
    *ON_ONE_LINE,
    NAME_BELOW_A_STAMP,
    Pattern(("{skip=[(\\[]}{speaker=[A-Z][a-z][^\\n()\\]]*}{skip=[)\\]]}\n{text}",), is_faint=True),  # Meet
)
EVERYONE = r"(?i:everyone|me|you|(?:all|hosts? and) panelists[a-z ]*|panelists|waiting room[a-z ]*)"
# The chat of Zoom and Webex
ADDRESSED = Pattern(
    (
        "{start} {skip=[Ff]rom|Von|Van|De|Da} {speaker} {skip=[Tt]o|an|aan|à|a|para} {skip=[^:\n]*}: {text}",
        "{start} {skip=[Ff]rom} {speaker}: {text}",
        "{skip=[Ff]rom} {speaker} {skip=[Tt]o} {skip} {start}{skip=:?}\n{text}",
        f"{{speaker}} to {{skip={EVERYONE}(?: \\([\\w ]+\\))?}} {{start}}\n{{text}}",
    ),
    is_chat=True,
)
_SIGTOP = "{skip=From:} {speaker}\n{skip=Type: .*}\n{skip=Sent:} {start}\n"
PATTERNS = (
    ADDRESSED,
    Pattern((_SIGTOP + "{skip=Received: .*}\n{text}", _SIGTOP + "{text}"), is_chat=True),  # Signal
    Pattern(("{skip=SPEAKER:} {speaker=[A-Z][A-Z\\d]\\d?}\n{text}",)),  # Speechmatics
    # The transcript pane of Teams, pasted
    Pattern(
        (
            "{speaker}\n{start}\n{speaker} {start}\n{text}",
            f"{{speaker}}\n{{start}}\n{{speaker}} {{skip={SPELT}}}\n{{text}}",
            "{speaker} {start}\n{text}",
            f"{{speaker}} {{skip={SPELT}}}\n{{text}}",
        ),
    ),
    Pattern(("{start} {speaker}\n{text}",)),
    *ON_ONE_LINE,
    Pattern(("{speaker} {start}{skip=[\\])]?} {text}",), is_faint=True),
    NAME_BELOW_A_STAMP,
    Pattern(("{speaker}\n{start}\n{text}",), is_faint=True),
    # Courts and parliaments
    Pattern(
        ("{start?} {speaker=[QA]}{skip=[.:)](?!\\d)|(?= +[A-Z0-9]|  |\t)} {text}", *NAME_AND_COLON.templates),
        is_faint=True,
    ),
    Pattern((f"{_TITLED}{{skip=\\.(?= )}} {{text}}", f"{_CAPITALS}{{skip=\\.(?= )}} {{text}}"), is_faint=True),
    # An assistant's page, pasted
    Pattern(("{speaker} {skip=said|says|wrote}\n{text}",), is_faint=True),
    NAME_ABOVE_SPEECH,
)
# Fields in a fixed order with no header: how a line opens, and its layout.
_STM = r"\S+ \w+ \S+ +\d+\.\d+ +\d+\.\d+ "
_VIBER = r'[\d/.]{8,10},[\d:]{7,8},[^,"]+,\+\d{7,15},'
FIXED = (
    (re.compile(_STM + r"<\S*> "), "{skip} {skip} {speaker} {start} {end} <{skip}> {text}"),
    (re.compile(_STM), "{skip} {skip} {speaker} {start} {end} {text}"),
    (re.compile(_VIBER), "{start},{speaker},{skip},{text}"),
)
COMMENT = re.compile(";;")
# A quoted last field is a table's, and is read by its number.
QUOTED_END = re.compile(r',".*"$', re.MULTILINE)
# YouTube's chat parts a name from its message only by a space of no width.
UNSEEN_COLON = re.compile(r"^(\S[^\u200b\n:]{0,60}?) ?\u200b+ ?(?=[^\s\u200b])")


def _any_of(*expressions: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{expression})" for expression in expressions), re.IGNORECASE)


# What follows one of these, with no turn after it, is not speech either.
ENDING = _any_of(
    r"(?:transcription|meeting|recording|session) ended(?: after .{1,12})?",
    r"transcri(?:bed|pt|ption)(?: \w+)? (?:by|with|using) (?:https?://)?[\w-]+\.\w{2,4}\S*",
    r"[\W_]*(?:end of (?:the )?(?:transcript|interview|recording|audio|file|call|tape|episode)\w*[\d: ]*"
    r"|(?:interview|recording|transcript|audio) ends|(?-i:END|ENDS|THE END))[\W_]*",
    r"session close(?: \(|: ).*|\*+ ending logging .*",
    r"exported \d+ message\(s\)|\(whereupon, .* (?:submitted|adjourned|concluded)\.?\)",
)
# Not speech, even under a speaker's name.
NOTICE = _any_of(
    ENDING.pattern,
    r"[^.?!]{1,80} (?:started|stopped) transcription",
    r"([-=_*~#—])(?: ?\1){2,}|>+",
    r"<(?:[^<>]*m[eéí]di[^<>]*|[^<>]* omitted|[^<>]*: \S+\.\w{3,4})>",
    r"(?:.* • )?(?:\d+ pages? )?(?:image|video|audio|sticker|gif|document|contact card) omitted",
    r"(?:\S+\.\w{3,4} \(\w+ \w+|.{1,100}\.\w{3,4} \(file attached)\)|location: https://\S+",
    r"waiting for this message.*|(?:this message was|you) deleted(?: this message)?\.?|missed (?:voice|video) call",
    r"messages (?:and calls|to this \w+) are (?:now secured with )?end-to-end encrypt.*",
    r"\[(?:in reply to|forwarded from) [^\[\]]+\]|\[ (?:photo|video|album|gif|voice message|file : .*|\S+ sticker) \]",
    r"this message responded to an earlier message\.|\S*attachments/\S+\.\w{3,4}|live location shared",
    r".{1,80} sent the following messages? at .{4,8}|view .{1,80}['’]s profile",
    r"this file is longer than \d+ minutes\.|.{0,40}go unlimited (?:at|to) .*",
    r"(?:\([^()]+\) )?\((?-i:Lab|Con|LD|SNP|DUP|Ind|Green|PC|CB)(?:/Co-op)?\)",  # Hansard
    r"(?:\*{3}|===(?!.*=$)|-!-|-->|<--) \S+ .*|[^*]+ \*{3}|<!--.*-->|!\[[^\[\]]*\]\(\S+\)",
    r"started a call that lasted .{1,30}|\[sticker\]|☎ ?(?:call time [\d:]+|missed call)",
    r"\(- .* -\)|\S+ has joined #\S+",
    r"(?-i:[A-Z][A-Z ]+: .* - WATCH: https://\S+)|\w+ \(auto-generated\)",
    r";; .*|ignore_time_segment_in_scoring",
    r"pinned a message\.|joined the server\.|(?:last reply .{1,30})?view thread",
    r"(?:reacted to|replying to|removed an? \S+ reaction from) [\"“].*|\(edited\)",
)
# What a subtitler or a site puts in a cue of its own.
CREDIT = _any_of(
    r"\W*(?:subtitl\w+|subs|caption\w+|(?:re)?sync\w*)(?:(?:,| and| &) \w+| provided| made)* by\b[^?]{1,80}",
    r"\W*(?:transcrib|translat|ripp|encod)ed by (?-i:[A-Z])[\w ]{1,40}",
    r"(?:transcriber|translator): .* reviewer: .*|.*\b(?:opensubtitles|addic7ed|osdb)\.(?:org|com|link)\b.*",
)
# What whisper.cpp prints round its transcript.
LOG = re.compile(r"(?:(?:whisper|ggml|output)_\w+|system_info): |main: (?:processing|WARNING)")
# What follows one of these in a message is not speech.
APPENDIX = _any_of(r"\{(?:reactions|attachments|embed|stickers)\}|tapbacks:|(?-i:POLL:|EVENT: .*)")
# What a chat puts under a message: a receipt, or who reacted.
RECEIPT = _any_of(
    r"(?-i:Edited|Seen|Delivered)|image\.png|(?:like|heart|laugh|surprised) \d+",
    r"\w[^:]{0,60}:[\u2600-\u27bf\U0001f300-\U0001faff]\W*",
    r"(?-i:Attachment|Reaction): \S.* \(.*\)",
)
PRESENCE = _any_of(
    r"(?!(?:I|you|s?he|we|they)\b)[^.?!]{1,80} (?:joined|left) the (?:meeting|call|chat|conversation|channel|room)"
)
# The headings that note-takers put above a transcript or below it, and the transcript's own.
NOTES = _any_of(
    r"[\W_]*(?:(?:meeting|call|key|ai|show|suggested) )?(?:summary|notes|overview|action items|next steps|takeaways"
    r"|highlights|participants|chat messages|links|resources)[*_: ]*"
)
TRANSCRIPT = _any_of(r"[\W_]*(?:(?:full|meeting|call|raw|interview|episode) )?transcript(?:ion)?[*_:= -]*")
# The names under which a program speaks.
PROGRAMS = ("system", "system message", "info")
TRIMMINGS = ("—", "•", "·", "APP")
REACTION = _any_of(r"(?::[\w+-]+:)+")
IN_BRACKETS = _any_of(r"\[[^\[\]]*\]\.?|\(\(?[^()]*\)\)?")
PAGE_NUMBER = _any_of(r"\W*page \d+(?: of \d+)?\W*|- ?\d+ ?-")
SECTION = _any_of(
    r"(?:part|section|chapter|act|scene) (?:\d+|[A-Z]|[IVX]+|one|two|three)(?: ?[:.–—-][^.?!]*)?",
    r"(?-i:BY M[RS]S?\. [A-Z' -]+:?|(?:[A-Z]+[ -])?EXAMINATION(?: BY .*)?)",
)
# Not speech, unless it is all that a speaker says.
INTERLUDE = _any_of(
    PRESENCE.pattern,
    PAGE_NUMBER.pattern,
    SECTION.pattern,
    r"#{1,6} .*|-{2,} .*|(?-i:(?:Enter|Re-enter|Exit) [A-Z]{3}.*|Exeunt\b.*)",
    IN_BRACKETS.pattern,
    r"\d+ repl(?:y|ies)\b.{0,40}",
)
DAY_DIVIDER = _any_of(rf"[\W_]*(?:{DAY})[\W_]*")
TRAILING_MARK = re.compile(r" ?(?:<This message was edited>|\[SPEAKER_TURN\]|(?<= )\(edited\))$")
# WhatsApp on an iPhone puts its own notices under a name, and marks them invisibly.
MARKED_NOTICE = re.compile(r"[^\]]{1,40}\] [^:]{1,100}: \u200e")
SCENE_HEADING = re.compile(r"(?:\d+ +)?(?:INT|EXT)[./].*|FADE (?:IN|OUT).?|[A-Z ]+ TO:")
ABOUT_THE_FILE = re.compile(
    r"\btranscri|\bgenerated\b|\bexported\b|\b(?:recorded (?:on|at|by|in)|produced by|powered by)\b"
    r"|copyright|©|all rights|confidential"
    r"|^(?:call|chat) ended|\b(?:edited|condensed) for\b|may (?:contain|hold|have) (?:errors|mistakes)",
    re.IGNORECASE,
)
