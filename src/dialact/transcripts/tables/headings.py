"""Which column of a table is which: by a known heading, else by a heading's words, else by the shape of its cells."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import groupby, islice, pairwise

from dialact.transcripts.layouts.names import ASKERS, word_set
from dialact.transcripts.source import Choices, Origin, excerpt
from dialact.transcripts.tables.cells import Row
from dialact.transcripts.tables.shapes import FEWEST, SIDE, Column

# Each role's own name comes first; the rest are in order of how surely they mean it.
_SPELLINGS = {
    "text": "text utterance utterancetext messagetext message content transcript transcription sentence speech "
    "dialogue dialog body contentbody texto texte testo tekst äußerung nachricht inhalt mensaje contenido mensagem "
    "conteúdo fala énoncé réplique contenu messaggio contenuto bericht inhoud текст 発話 発言 発話内容 発言内容 "
    "テキスト メッセージ 本文 内容 文本 发言 发言内容 消息 消息内容 聊天内容 內容 발화 내용",
    "speaker": "speaker speakername speakerid participant caller author sender sendername username user who from "
    "role name character sprecher sprecherin absender hablante orador remitente locuteur locutrice intervenant "
    "expéditeur auteur autor autore falante remetente parlante mittente spreker afzender говорящий 話者 話者名 発話者 "
    "発言者 送信者 名前 说话人 說話者 发言人 发送人 发送者 角色 昵称 화자",
    "conversation": "conversation conversationid conversationno conversationnumber convid convoid dialogueid dialogid "
    "callid meetingid interviewid sessionid chatid threadid transcriptid call meeting interview session thread convo "
    "gespräch gesprächsid gesprek conversación iddeconversación conversa conversazione entretien 会話 会話id 対話id "
    "对话 对话id 会话 会话id",
    "start": "start starttime starts startsec startseconds startms starttimems begin begintime onset timestamp time "
    "timecode timespan createdat startoffset starttimestamp timestampms ts t zeit zeitstempel uhrzeit beginn inicio "
    "início inizio hora horário fechayhora dataeora ora début heure horodatage tijd 開始 開始時間 時刻 時間 日時 "
    "开始时间 发送时间 时间",
    "end": "end endtime ends endsec endseconds endms endtimems stop stoptime endoffset endtimestamp endts ende fin "
    "fim fine einde 終了 終了時間 结束时间",
}
HEADINGS = {role: spellings.casefold().split() for role, spellings in _SPELLINGS.items()}

# Any other heading is matched as its words, with a space after each.
_ABOUT_ANOTHER = re.compile(
    r"\b(?:to|recipient|receiver|addressee|mention\w*|reply|replied|parent(?! ticket| case)|quoted?|referenced?|next"
    r"|last|latest|edit\w*|updated?|modified|deleted|reactions?|attachments?|embeds?|thinking|reasoning|tool|summary"
    r"|forwarded|translat\w+|\w*processed|prompt|avatar|transcriber|annotator|coder|reviewed|previous|is|has"
    r"|num|count) "
)
_TEXT = re.compile(
    r".*\b(?:text|content|body|message|msg|mes|transcript|transcription|utterance|utt|sentence|speech|dialog(?:ue)?"
    r"|display|word|term|token|value|line|said|talk|comment|parts|payload|quote|caption) (?:raw |plain |clean\w* )?"
)
_VAGUE = re.compile(r"(?:term|token|value|line|said|talk|comment|payload|quote|caption) $")
_WHO = r"(?!.*(?:offset|time))(?:.* )?(?:speaker|spk\w?|author|sender|from|user|u|participant"
_WHO += r"|actor|creator|commenter|character|person|who|talker|party|interlocutor|caller)s? "
_PERSON = rf"{_WHO}(?:\w+ ){{0,2}}"
# The best first: a name, then an id or a role, whichever tells more people apart.
_SPEAKERS = (
    re.compile(rf"{_PERSON}(?:(?:display|full|real|nick) ?name) "),
    re.compile(rf"{_PERSON}name |(?:display |nick)?name |nick "),
    re.compile(rf"{_PERSON}(?:username|login|handle|label|tag|email|said) |username |{_WHO}|agent "),
    re.compile(rf"{_PERSON}(?:id|role|type|purpose|source|number|no|index|idx) |(?:.* )?role |(?:media )?channel "),
)
_TALK = r"(?:.* )?(?:ticket|case|contact|interaction|call|chat|conv\w*|dia(?:log(?:ue)?)?|session|meeting|interview"
_TALK += "|thread|episode|recording|file|transcript|room|issue|incident|encounter|consultation|visit|debate|engagement)"
_ID = r"(?:id|sid|uuid|guid|no|nr|num|number|key|ref|reference|idx|index) "
_NAMES_A_TALK = re.compile(rf"{_TALK} ?(?:{_ID})+")
_MAY_NAME_A_TALK = re.compile(rf"{_TALK} ?(?:name |title )?|(?:.* )?{_ID}")
_NAMES_A_PART = re.compile(r"\b(?:agent|speaker|turn|page|part|section|segment|paragraph|line|topic|scene|act|chunk) ")
_END = re.compile(r"\b(?:end|stop|finish\w*|xmax|tmax) |\bto $")
_START = re.compile(r"\b(?:(?:start|time|date)\w*|begin|onset|from|[xt]min|ts|offsets?|created?|sen[dt]|published) ")
_NO_TIME = re.compile(r"\b(?:id|idx|index|char\w*|duration|length|score|conf\w*|zone|speaker|token|byte)s? ")
_LABELS = re.compile(
    r"\b(?:act|da|label|tag|code|categor|class|emotion|sentiment|intent|topic|status|lang|gender|split|type|kind|case"
    r"|queue|strateg|annotat|rat[ei]|judge|note|punct|event|object|format|model)"
)
_REPLIES = word_set("response answer completion reply output assistant bot ai agent system gpt doctor participant")
_PROMPTS = ASKERS | word_set("question q query input instruction request customer client patient interviewer")
_NOT_SAID = {"id", "type", "act", "acts", "summary", "notes"}
# The columns that could fill a role, the likeliest first: by their headings, and by their shapes alone.
_Candidates = tuple[Iterable[Column], Iterable[Column]]
Positions = dict[str, int]  # by role


@lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """A heading without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", heading).casefold() or heading.strip()


def roles_named(header: Iterable[str], choices: Choices) -> set[str]:
    """The roles that this row would fill by their known headings, if it were the header."""
    keys = {heading_key(heading) for heading in header}
    stated = {role: [heading_key(name)] for role, name in choices.columns.items()}
    return {role for role, wanted in (HEADINGS | stated).items() if not keys.isdisjoint(wanted)}


def find_columns(origin: Origin, header: Sequence[str], rows: Sequence[Row] = (), nested: bool = False) -> Positions:
    """The position of the column for each role that the table fills. Text is always among them."""
    columns = Columns(header, rows, origin.choices, nested)
    for role, name in origin.choices.columns.items():
        if role not in columns.found:
            raise origin.error(f"there is no column {name!r} for the {role}. The columns are {listed(header)}")
    option = origin.choices.option_for("text")
    if not columns.is_talk:
        prose = columns.found.get("text")
        advice = f"If it is {prose.heading!r}, name that" if prose else "Name it"
        raise origin.error(f"none of the columns {listed(header)} is known to hold the text. {advice} with {option}")
    if len(rivals := columns.rivals_for_text()) > 1:
        raise origin.error(f"any of the columns {listed(rivals)} could be the text. Choose with {option}")
    unused = [c.heading for c in columns.free if c.takes_turns and not _LABELS.search(c.spelt)]
    if unused and "text" in columns.by_shape and "speaker" not in columns.found:
        raise origin.error(f"any of {listed(unused)} could be the speaker. Name the columns with {option} and the like")
    for role in sorted(columns.by_shape & {"text", "speaker", "conversation"}):
        heading, option = columns.found[role].heading, origin.choices.option_for(role)
        origin.warn(f"the column {heading!r} was taken for the {role}. Choose another with {option}")
    return {role: column.position for role, column in columns.found.items()}


class Columns:
    """The column for each role. Where the rows are nested, their holders tell the conversations better than a guess."""

    def __init__(self, header: Sequence[str], rows: Sequence[Row], choices: Choices, nested: bool = False) -> None:
        self.all, self._stated = [Column(i, heading, rows) for i, heading in enumerate(header)], choices.columns
        self.has_acts = "act" in map(heading_key, header)
        self.found: dict[str, Column] = {}
        self.by_shape: set[str] = set()
        self.free = self.all
        for role, name in choices.columns.items():
            self._take(role, sorted(self._known(role), key=lambda column: column.heading != name))
        finders = self._texts, self._starts, self._ends, self._speakers, self._conversations
        for role, find in zip(("text", "start", "end", "speaker", "conversation"), finders, strict=True):
            by_heading, by_shape = ((), ()) if role in choices.columns else find()
            by_shape = () if nested and role == "conversation" else by_shape
            if not self._take(role, by_heading) and self._take(role, by_shape):
                self.by_shape.add(role)

    @property
    def is_talk(self) -> bool:
        """Under an unknown heading, prose is speech only beside speakers, or beside times and no other words."""
        is_alone = self.found.keys() - {"end"} == {"text", "start"} and not any(c.is_worded for c in self._worded())
        is_vouched_for = "text" not in self.by_shape or "speaker" in self.found or is_alone
        return "text" in self.found and (is_vouched_for or self.found["text"].holds_calls)

    @cached_property
    def pair(self) -> list[Column]:
        """The columns of a prompt and of its response, where each row holds both."""
        said = [c for c in self.all if _NOT_SAID.isdisjoint(c.words) and not (self.has_acts or "text" in self._stated)]
        replies = [c for c in said if not _REPLIES.isdisjoint(c.words) and "prompt" not in c.words and c.prose]
        # An assistant may go by any name, opposite a user who writes sentences.
        prose = [c for c in said if c.prose and not _ABOUT_ANOTHER.search(c.spelt)]
        replies = replies or prose[1:] * (len(prose) == 2 and prose[0].spelt in ("user ", "you ", "human ", "q "))
        worded = (c for c in said if c.is_worded or (c.values and c.words[1:] and _TEXT.fullmatch(c.spelt)))
        asking = [c for c in (worded if replies else ()) if not _PROMPTS.isdisjoint(c.words) and c not in replies]
        texts = [c for c in self._known("text", said or self.all) if replies and c.is_worded]
        has_voices = any(len(c.values) > 1 for c in said if c.spelt in ("speaker ", "role "))
        if not (asking or texts) or (texts and has_voices):
            return []
        prompt = max(asking + texts, key=lambda column: (column.prose > 0, column.words != ("user",)))
        pair = [prompt, max(replies, key=lambda column: column.prose)]
        if pair[0].words == ("user",) and not pair[0].prose and pair[1].spelt not in ("bot ", "assistant ", "ai "):
            return []
        # In a log of a system's line and then the user's, the first column speaks first.
        return sorted(pair, key=lambda column: column.position) if pair[1].words[0] in ("system", "doctor") else pair

    def rivals_for_text(self) -> list[str]:
        text = self.found["text"]
        rivals = [c for c in self._known("text", self.all) if c is text or c.values != text.values or not text.values]
        is_exact = heading_key(text.heading) == "text" or "text" in self._stated
        rivals = [column for column in rivals if column.heading == text.heading or not is_exact]
        return [column.heading for column in rivals if column.prose or not text.prose]

    def _take(self, role: str, candidates: Iterable[Column]) -> bool:
        self.found.update((role, column) for column in islice(candidates, 1))
        self.free = [column for column in self.all if column not in self.found.values()]
        return role in self.found

    def _known(self, role: str, among: Sequence[Column] | None = None) -> list[Column]:
        wanted = [heading_key(self._stated[role])] if role in self._stated else HEADINGS[role]
        known = [c for c in among or self.free if heading_key(c.heading) in wanted]
        return sorted(known, key=lambda column: wanted.index(heading_key(column.heading)))

    def _worded(self, fits: Callable[[str], object] = lambda _: True) -> list[Column]:
        return [c for c in self.free if fits(c.spelt) and not _ABOUT_ANOTHER.search(c.spelt)]

    def _texts(self) -> _Candidates:
        known = self._known("text")
        if known and (heading_key(known[0].heading) == "text" or known[0].prose or len(known) == known[0].is_worded):
            return known, ()
        named = known + [c for c in self._worded(_TEXT.fullmatch) if (c.values or not c.cells) and not c.times]
        named = [column for column in named if column.cells[1:] or not _VAGUE.search(column.spelt)]
        prose = [c for c in self._worded() if c.cells[1:] and len(c.filled) * 2 >= len(c.cells) and c.prose]
        # Of several versions of the same speech, the first is likeliest to be what was said.
        most = max((column.prose for column in (named if any(c.prose for c in named) else prose)), default=0)
        named, prose = ([column for column in its if column.prose >= 0.6 * most] for its in (named, prose))
        return named, prose or (column for column in self._worded() if column.holds_words)

    def _starts(self) -> _Candidates:
        known, timed = self._known("start"), self._worded(lambda x: not (_END.search(x) or _NO_TIME.search(x)))
        # A time that never changes is the whole call's, and "from" may be a telephone number.
        worded = [c for c in timed if _START.search(c.spelt) and c.has_times and (c.spelt != "from " or c.rises)]
        worded = [column for column in worded if len(column.values) > 1 or len(column.cells) < FEWEST]
        worded.sort(key=lambda column: column.are_whole and unit_of(column.heading) == 1)
        readable = [column for column in known if column.times and (len(column.values) > 1 or not worded)]
        rising = (c for c in timed if c.has_times and c.rises and (not c.are_whole or self._ends_of(c)))
        return [*readable, *worded, *(column for column in known if column.values or not column.cells)], rising

    def _ends(self) -> _Candidates:
        if not (start := self.found.get("start")):
            return self._known("end"), ()
        worded = [c for c in self.all if _END.search(c.spelt) and not _NO_TIME.search(c.spelt) and c.times]
        # Of several, the one that is spelt as the start is.
        worded.sort(key=lambda column: (column.are_whole != start.are_whole, len({*column.words} ^ {*start.words})))
        is_paired = "start" in self.by_shape or start.heading.endswith(".0")
        return self._known("end") + worded, self._ends_of(start) if is_paired else ()

    def _ends_of(self, start: Column) -> list[Column]:
        """The next column, if each of its times is a little later, and most come before the next start."""
        for column in self.all[start.position + 1 :][:1]:
            spans = list(zip(start.times, column.times, strict=False))
            in_turn = sum(end <= later for (_, end), (later, _) in pairwise(spans)) * 2 >= len(spans) - 1
            if spans and in_turn and all(begin <= end for begin, end in spans) and column.times != start.times:
                return [column]
        return []

    def _speakers(self) -> _Candidates:
        known, ranks = self._known("speaker"), dict[Column, int]()
        for rank, form in reversed(list(enumerate(_SPEAKERS))):
            ranks |= dict.fromkeys(self._worded(form.fullmatch), rank)
        named = [c for c in ranks if c.may_name_speakers and (len(c.values) > 1 or len(c.cells) < FEWEST or c in known)]
        named = [column for column in named if column.words[-1:] != ("channel",) or column.takes_turns]
        named += [c for c in known if c.may_name_speakers or (c.words != ("name",) and not c.prose)]
        named = [column for column in named if column.values or not column.cells]
        # Where they tell as many people apart, a role says more than an id.
        named.sort(key=lambda c: (len(c.values) < 2, c.is_sparse, ranks.get(c, 2), -len(c.values), "id" in c.words))
        taking_turns = [column for column in self._worded() if column.takes_turns]
        # A name that stays while the sides change is the whole chat's. One side's alone is filled out with them later.
        changes = len(list(groupby(named[0].cells))) if named else 0
        sides = [c for c in taking_turns if all(map(SIDE.fullmatch, c.values)) and c.runs > 2 * changes]
        exact = [column for column in known if heading_key(column.heading) == "speaker"]
        by_heading = [*(column for column in exact if column.values), *sides, *named, *exact]
        return by_heading, (c for c in taking_turns if not _LABELS.search(c.spelt) and c.holds_names)

    def _conversations(self) -> _Candidates:
        gathering = [c for c in self._worded() if not c.cells or 0 < len(c.values) < max(len(c.filled), FEWEST)]
        named = [column for column in gathering if _NAMES_A_TALK.fullmatch(column.spelt) and "file" not in column.words]
        # Under any heading, a conversation ends where the times or the numbers of the turns begin again.
        ids = (
            c for c in gathering if _MAY_NAME_A_TALK.fullmatch(c.spelt) or c.holds_ids or any(map(c.resets, self.all))
        )
        # The id of one prompt with its response comes last, and in a log with times it only numbers the exchanges.
        ranks = {c: len(c.cells) <= 2 * len(c.values) for c in ids if not _NAMES_A_PART.search(c.spelt)}
        others = sorted((c for c in ranks if not (ranks[c] and "start" in self.found)), key=ranks.__getitem__)
        return self._known("conversation") + named, (c for c in others if c.divides(self.found.get("speaker")))


def unit_of(heading: str) -> float:
    """In seconds, what a number under this heading counts."""
    key = heading_key(heading)
    return 1e-7 if key.endswith("ticks") else 0.001 if re.search(r"ms$|milli(?:second)?s$|^offsets", key) else 1


def unused_name(name: str, taken: set[str], suffix: str) -> str:
    """`name`, lengthened until its lower case is not in `taken`, to which it is then added."""
    while name.casefold() in taken:
        name += suffix
    taken.add(name.casefold())
    return name


def listed(names: Sequence[str], most: int = 12) -> str:
    return ", ".join(excerpt(name, 30) for name in names[:most]) + (", …" if names[most:] else "")
