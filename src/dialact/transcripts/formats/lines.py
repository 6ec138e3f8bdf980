"""Plain text, in whichever layout it repeats."""

from collections.abc import Iterator, Sequence

from dialact.transcripts.guard import refuse_leftovers
from dialact.transcripts.layouts import known, margins
from dialact.transcripts.layouts.choosing import Choice, as_stated, choose
from dialact.transcripts.layouts.furniture import furniture, with_whole_senders, without_numbers, without_serials
from dialact.transcripts.layouts.habits import Habits
from dialact.transcripts.layouts.names import Look, look
from dialact.transcripts.layouts.patterns import ALL_SPEECH, Head, Line, Pattern
from dialact.transcripts.layouts.stamps import WEAK, is_spelt, masked
from dialact.transcripts.layouts.timing import Draft, lift_bullets, lift_stamps, timed_turns
from dialact.transcripts.layouts.walk import Walk
from dialact.transcripts.order import oldest_first
from dialact.transcripts.source import Source, excerpt
from dialact.transcripts.transcript import Layout, Transcript, Turn


def fixed_layout(source: Source) -> str | None:
    """The layout of a file whose fields have no header, but which its first lines give away."""
    top = [line for line in source.text[:5000].split("\n") if line and not known.COMMENT.match(line)][:3]
    fits = (layout for opening, layout in known.FIXED if sum(bool(opening.match(line)) for line in top) > 1)
    layout = None if source.choices.columns else next(fits, None)
    return None if layout and known.QUOTED_END.search(source.text) else layout


def read(source: Source) -> Transcript:
    lines, stated = _without_trimmings(list(_filled(source))), source.choices.layout or fixed_layout(source)
    if stated == ALL_SPEECH:
        return Transcript([Turn(line.text) for line in lines], Layout.FRAGMENTS, is_laid_out=True)
    lines, running_heads = (lines, []) if stated and stated.startswith("{skip}") else without_numbers(lines)
    choice = _stated(source, stated, lines) if stated else choose(lines)
    if notes := set() if stated else margins.notes(lines, choice.heads if choice else []):
        lines = [line for line in lines if line not in notes]
        choice = choose(lines)
    heads = without_serials(margins.without_front_matter(choice.heads, lines)) if choice else []
    if choice and choice.pattern is known.ADDRESSED:
        heads = with_whole_senders(heads, lines)
    habits = Habits.of(lines, heads, choice.pattern if choice else None)
    first, stop = margins.title_stop(lines, heads, habits), margins.footer_start(lines, heads, habits)

    marked = {number for number, text in enumerate(source.lines, start=1) if known.MARKED_NOTICE.match(text)}
    walk = Walk(lines, heads, habits, marked | furniture(lines, heads, habits))
    walk.over(first, stop)
    drafts = [draft for draft in walk.drafts if draft.pieces]
    opened = set() if stated else {draft.line for draft in _announcements(drafts)}
    drafts = [draft for draft in drafts if draft.line not in opened]
    lift_bullets(drafts)
    if not habits.is_export:
        lift_stamps(drafts)
    drafts = [draft for draft in drafts if any(draft.pieces)]
    if not stated and margins.is_opening_speech(lines[:first], habits):
        drafts[:0] = [Draft(line.number, None, pieces=[line.text]) for line in lines[:first]]
    else:
        source.warn_of_title([line.text for line in lines[:first]])
    if not stated:
        refuse_leftovers(source, [_to_check(draft, habits) for draft in drafts])

    if drafts and not heads:
        source.warn("speakers are not known. To give them, start each turn with a name and a colon")
    if choice and not habits.is_export:
        _warn_of_doubts(source, choice, lines, range(first, stop))
    skipped = sorted(
        [*running_heads, *notes, *walk.skipped, *(line for line in lines if line.number in opened), *lines[stop:]]
    )
    source.warn_of_skipped("line", [(f"line {line.number}", line.text) for line in skipped])
    turns = timed_turns(source, drafts, is_chat=habits.is_chat)
    transcript = Transcript(turns, Layout.MESSAGES if habits.is_chat else Layout.FRAGMENTS, is_laid_out=True)
    return oldest_first(source, transcript)


def _filled(source: Source) -> Iterator[Line]:
    line = Line.of(0, "")
    hides_colons = sum(bool(known.UNSEEN_COLON.match(text)) for text in source.lines) > max(
        2, sum(map(bool, source.lines)) / 3
    )
    for number, written in enumerate(source.lines, start=1):
        source.check_length(written, f"line {number}")
        text = known.UNSEEN_COLON.sub(r"\1: ", written) if hides_colons else written
        line = Line.of(number, text, after_blank=number > 1 and not line.text)
        if line.text:
            yield line


def _without_trimmings(lines: Sequence[Line]) -> list[Line]:
    """Beside each stamp, a pasted page may have a dash, a badge, or the time spelt out for screen readers."""
    clocks = {line.number for line in lines if ":" in line.lone_stamp}
    beside = {number + step for number in clocks for step in (-1, 1)}
    return [
        line for line in lines if not (line.number in beside and (line.text in known.TRIMMINGS or is_spelt(line.text)))
    ]


def _announcements(drafts: Sequence[Draft]) -> list[Draft]:
    """A "System" that says little beside two others gives prompts or notices. One that keeps answering is a speaker."""
    own = [draft for draft in drafts if (draft.speaker or "").casefold() in known.PROGRAMS]
    others = {(draft.speaker or "").casefold() for draft in drafts} - {"", *known.PROGRAMS}
    return own if len(others) > 1 and len(own) * 3 <= len(drafts) else []


def _to_check(draft: Draft, habits: Habits) -> Turn:
    """A message's further lines may be an agenda, with a time before each item."""
    further = [piece for piece in draft.pieces[1:] if not (habits.is_chat and masked(piece).startswith(WEAK))]
    return Turn("\n".join(draft.pieces[:1] + further), draft.speaker, place=f"line {draft.line}")


def _stated(source: Source, template: str, lines: Sequence[Line]) -> Choice:
    choice = as_stated(Pattern.stated(template), lines)
    if lines and not choice.heads:
        raise source.error(
            f"no line fits the layout {template!r}. Copy one turn from the file, and put the fields in place of "
            "its parts, with \\n for a line break"
        )
    return choice


def _as_template(head: Head, line: Line) -> str:
    opening = line.text.removesuffix(head.text)
    if head.start:
        opening = opening.replace(head.start.strip("[](){}<># "), "{start}", 1)
    return "{speaker}".join(opening.rsplit(head.speaker, 1)) + "\n" * (not head.text) + ALL_SPEECH


def _warn_of_doubts(source: Source, choice: Choice, lines: Sequence[Line], body: range) -> None:
    doubts = [head for head in choice.passed_over if head.first in body and head.stop - head.first == 1]
    if odd := [head for head in choice.odd if head.first in body]:
        source.warn_of_places(
            f"{excerpt(odd[0].speaker)} was taken for a speaker who talks once. If it is speech, join its line to "
            "the one above",
            [f"line {lines[head.first].number}" for head in odd],
        )
    if choice.pattern.is_faint:
        doubts = [head for head in doubts if head.text and look(head.speaker) in (Look.NAME, Look.HANDLE)]
    if doubts:
        source.warn_of_places(
            f"words in the place of a name were read as speech. If {excerpt(doubts[0].speaker)} is a name, "
            f"give --layout {_as_template(doubts[0], lines[doubts[0].first])!r}",
            [f"line {lines[head.first].number}" for head in doubts],
        )
