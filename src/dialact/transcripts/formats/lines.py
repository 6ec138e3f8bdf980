"""Plain text, in whichever layout it repeats."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from dialact.transcripts.guard import refuse_leftovers
from dialact.transcripts.layouts import known, margins
from dialact.transcripts.layouts.choosing import Choice, as_stated, choose
from dialact.transcripts.layouts.patterns import ALL_SPEECH, Head, Line, Pattern
from dialact.transcripts.layouts.stamps import FIRM, MASKED, Reading, is_dated, is_time_of_day, times
from dialact.transcripts.layouts.timing import Draft, lift_stamps, timed_turns
from dialact.transcripts.limits import MAX_TITLE_LINES
from dialact.transcripts.source import Origin, Source, excerpt
from dialact.transcripts.transcript import Layout, Transcript, Turn

_STAMP_FIRST = re.compile(rf"[*_•> -]{{0,3}}({MASKED})[ \t*_:|–—-]*+")
_MISTYPED_MARK = re.compile(r"([^;\t]{1,60}?)(?:;| [-–—] |\t)\s*(.+)")
# WhatsApp on an iPhone marks its own notices so, and puts them under a name.
_MARKED_NOTICE = re.compile(r"[^\]]{1,40}\] [^:]{1,100}: \u200e")


def read(source: Source) -> Transcript:
    return read_lines(source, source.lines)


def read_lines(origin: Origin, texts: Sequence[str]) -> Transcript:
    lines = list(_filled(origin, texts))
    stated = origin.choices.layout
    if stated == ALL_SPEECH:
        return Transcript([Turn(line.text) for line in lines], Layout.FRAGMENTS, is_laid_out=True)
    running_heads: list[Line] = []
    if not (stated or "").startswith("{skip}"):
        lines, running_heads = margins.without_numbers(lines)
    choice = _stated(origin, stated, lines) if stated else choose(lines)
    walk = _Walk(lines, choice, skipped=running_heads)
    walk.marked = {number for number, text in enumerate(texts, start=1) if _MARKED_NOTICE.match(text)}
    drafts = walk.drafts(origin)
    if not walk.is_export:
        lift_stamps(drafts)
    drafts = [draft for draft in drafts if any(draft.pieces)]
    if not stated:
        refuse_leftovers(origin, [(f"line {draft.line}", "\n".join(draft.pieces)) for draft in drafts])
    if not any(draft.speaker for draft in drafts):
        origin.warn("speakers are not known. To give them, start each turn with a name and a colon")
    origin.warn_of_skipped("line", [(f"line {line.number}", line.text) for line in sorted(walk.skipped)])
    turns = timed_turns(origin, drafts, is_chat=walk.is_chat)
    return Transcript(turns, Layout.MESSAGES if walk.is_chat else Layout.FRAGMENTS, is_laid_out=True)


def _filled(origin: Origin, texts: Sequence[str]) -> Iterator[Line]:
    after_blank = False
    for number, text in enumerate(texts, start=1):
        origin.check_length(text, f"line {number}")
        line = Line.of(number, text, after_blank)
        after_blank = not line.text
        if line.text:
            yield line


def _stated(origin: Origin, template: str, lines: Sequence[Line]) -> Choice:
    choice = as_stated(Pattern.stated(template), lines)
    if lines and not choice.heads:
        raise origin.error(
            f"no line fits the layout {template!r}. Copy one turn from the file, and put the fields in place of "
            "its parts, with \\n for a line break"
        )
    return choice


@dataclass
class _Walk:
    """One pass down the lines, giving each to a turn, to the title or to `skipped`."""

    lines: list[Line]
    choice: Choice | None
    skipped: list[Line]
    marked: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        heads = self.choice.heads if self.choice else []
        self.is_stated = bool(self.choice and self.choice.pattern.is_stated)
        self.heads = heads if self.is_stated else margins.without_front_matter(heads, self.lines)
        self.names = {head.speaker for head in self.heads}
        stamps = [head.start for head in self.heads[:50]]
        # An export dates every message, so all else is a message's next line or the program's own notice.
        self.is_export = sum(map(is_dated, stamps)) * 2 > len(stamps)
        is_of_day = sum(map(is_time_of_day, stamps)) * 2 > len(stamps)
        self.is_chat = is_of_day or bool(self.choice and self.choice.pattern.is_chat)
        self.is_screenplay = any(known.SCENE_HEADING.fullmatch(line.text) for line in self.lines) and any(
            not head.text and head.speaker.isupper() for head in self.heads
        )
        # "10:30" alone, or before other words, is a stamp only in a file that keeps doing so.
        opening = [line for line in self.lines if _STAMP_FIRST.match(line.mask)]
        self.trusts_lone = sum(bool(line.lone_stamp) for line in opening) > 1 or any(stamps)
        self.trusts_leading = len(opening) > max(2, len(self.lines) / 2)
        if self.lines and self.lines[0].lone_stamp:
            self.trusts_lone = True

    def drafts(self, origin: Origin) -> list[Draft]:
        first = self._first_position()
        stop = margins.footer_start(self.lines, self.heads) if self.heads and not self.is_export else len(self.lines)
        drafts = self._above(origin, self.lines[:first])
        heads = {head.first: head for head in self.heads}
        position, waiting = first, ""
        while position < stop:
            line, head = self.lines[position], heads.get(position)
            position = head.stop if head else position + 1
            awaits_speech = bool(drafts) and not drafts[-1].pieces
            stamp, rest = self._stamp(line, is_first_speech=awaits_speech or bool(waiting))
            if head := head or self._mistyped(line):
                drafts.append(Draft(line.number, head.speaker or None, head.start or waiting, head.end))
                self._add(drafts[-1], line, head.text)
            elif stamp and not rest:
                waiting = self._hold(stamp, drafts)
                continue
            elif self._is_not_speech(line, stamp, rest, is_first_speech=awaits_speech or bool(waiting)):
                self.skipped.append(line)
                continue
            elif stamp or waiting or not drafts or not (self.heads or drafts[-1].start):
                drafts.append(Draft(line.number, self._going_on(drafts, stamp or waiting), stamp or waiting))
                self._add(drafts[-1], line, rest)
            else:
                self._add(drafts[-1], line, "\n" * (self.is_chat and line.after_blank and not awaits_speech) + rest)
            waiting = ""
        self.skipped += self.lines[stop:]
        self._warn_of_doubts(origin, first, stop)
        return [draft for draft in drafts if draft.pieces]

    def _first_position(self) -> int:
        """Where the turns begin: at the first name, or at an earlier stamp that leads up to it."""
        stamped = (i for i, line in enumerate(self.lines) if self._stamp(line, is_first_speech=False)[0])
        if not self.heads:
            first = next(stamped, 0)
            return first if first <= MAX_TITLE_LINES and next(stamped, None) is not None else 0
        head = self.heads[0]
        for i in stamped:
            stamp = self._stamp(self.lines[i], is_first_speech=False)[0]
            if i >= head.first or self.is_export:
                break
            if not is_time_of_day(stamp) and (_is_before(stamp, head.start) if head.start else ":" in stamp):
                return i
        return head.first - bool(head.first and not head.start and self.lines[head.first - 1].lone_stamp)

    def _above(self, origin: Origin, lines: Sequence[Line]) -> list[Draft]:
        is_talk = not (self.is_chat or self.is_stated or self.is_screenplay) and len(lines) <= MAX_TITLE_LINES
        if is_talk and margins.is_opening_speech(lines):
            return [Draft(line.number, None, pieces=[line.text]) for line in lines]
        origin.warn_of_title([line.text for line in lines])
        return []

    def _stamp(self, line: Line, is_first_speech: bool) -> tuple[str, str]:
        """The stamp that opens a line, if any, and the rest."""
        if found := _STAMP_FIRST.match(line.mask):
            stamp, rest = line.text[slice(*found.span(1))], line.text[found.end() :]
            is_trusted = (self.trusts_leading if rest else self.trusts_lone) and not is_first_speech
            if is_dated(stamp) if self.is_export else found[1][0] == FIRM or is_trusted:
                return stamp, rest
        return "", line.text

    def _hold(self, stamp: str, drafts: list[Draft]) -> str:
        """A stamp on a line of its own times what comes next, unless a name above is still without one."""
        if drafts and not drafts[-1].pieces and not drafts[-1].start:
            drafts[-1].start = stamp
            return ""
        return stamp

    def _mistyped(self, line: Line) -> Head | None:
        """A speaker of this file, before another mark than the usual one."""
        found = None if self.is_chat or self.is_stated else _MISTYPED_MARK.fullmatch(line.text)
        return Head(0, 0, found[1], found[2]) if found and found[1] in self.names and self.heads[0].text else None

    def _is_not_speech(self, line: Line, stamp: str, rest: str, is_first_speech: bool) -> bool:
        if stamp:
            return self.is_chat and bool(self.heads)
        if known.NOTICE.fullmatch(rest):
            return True
        if self.is_screenplay:
            in_action = line.after_blank or (self.skipped and self.skipped[-1].number == line.number - 1)
            if known.INTERLUDE.fullmatch(rest) or (in_action and not is_first_speech and not self._after_aside(line)):
                return True
        if is_first_speech or self.is_export or not self.heads:
            return False
        return bool(known.INTERLUDE.fullmatch(rest) or (self.is_chat and known.DAY_DIVIDER.fullmatch(rest)))

    def _after_aside(self, line: Line) -> bool:
        return not line.after_blank and self.skipped[-1].text.startswith("(")

    def _going_on(self, drafts: Sequence[Draft], stamp: str) -> str | None:
        """Who speaks after a stamp with no name. Otter writes a bare time for a voice that it does not know."""
        is_otters = self.heads and self.heads[0].start and not self.heads[0].text and not self.is_chat
        is_unknown = is_otters and stamp[:1].isdigit() and self.heads[0].stop - self.heads[0].first == 1
        return drafts[-1].speaker if drafts and not is_unknown else None

    def _add(self, draft: Draft, line: Line, text: str) -> None:
        if text and (line.number in self.marked or known.NOTICE.fullmatch(text)):
            self.skipped.append(line)
        elif text:
            draft.pieces.append(known.EDITED.sub("", text))

    def _warn_of_doubts(self, origin: Origin, first: int, stop: int) -> None:
        doubts = [head for head in (self.choice.passed_over if self.choice else []) if first <= head.first < stop]
        if doubts and self.choice and not self.choice.pattern.is_faint and not self.is_export:
            origin.warn_of_places(
                f"the words before the colon were read as speech. If {excerpt(doubts[0].speaker)} is a name, "
                "give --layout '{speaker}: {text}', with {start} where the file has a stamp",
                [f"line {self.lines[head.first].number}" for head in doubts],
            )


def _is_before(stamp: str, later: str) -> bool:
    try:
        return ":" in stamp and times(stamp, Reading())[0] <= times(later, Reading())[0]
    except ValueError:
        return False
