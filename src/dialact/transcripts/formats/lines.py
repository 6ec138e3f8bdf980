"""Plain text: what surrounds the talk comes off, and the layouts that it may repeat are tried until one passes."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import chain, compress, islice, pairwise

from dialact.transcripts.dates import is_date, names_zone, parse_day, parse_time
from dialact.transcripts.faults import FRESH_START, Fault, find_fault, refusal
from dialact.transcripts.formats.messages import of_programs
from dialact.transcripts.layouts import margins, stamps
from dialact.transcripts.layouts.choosing import Choice, at_inner_labels, ranked
from dialact.transcripts.layouts.known import NEXT_TALK, ON_ONE_LINE, RULE, Makers
from dialact.transcripts.layouts.names import is_front_matter, may_be_a_name
from dialact.transcripts.layouts.pages import without_pages
from dialact.transcripts.layouts.patterns import ALL_SPEECH, Head, Line, Pattern
from dialact.transcripts.layouts.walk import Draft, Walk
from dialact.transcripts.order import oldest_first
from dialact.transcripts.prose import is_prose, unwrapped
from dialact.transcripts.source import Origin, Source
from dialact.transcripts.transcript import Layout, Transcript, Turn

# Speech can fit these too, so they are only ever suggested.
_BOLD_GUESSES = ["{text} ({speaker})", "{speaker} {text}"]
_BOLD_GUESSES += [f"{{skip}}{mark} {{speaker}}: {{text}}" for mark in (" -", "]", ">", "")]
# YouTube's chat parts a name from its message only by a space of no width.
_UNSEEN_COLON = re.compile(r"^(\S[^\u200b\n:]{0,60}?) ?\u200b+ ?(?=[^\s\u200b])")
# WhatsApp on an iPhone puts its own notices under a name, and marks them invisibly.
_MARKED_NOTICE = re.compile(r"[^\]]{1,40}\] [^:]{1,100}: \u200e")
# Some court reporters' PDFs have dots for spaces.
_DOTTED = re.compile(r"·*\d\d?·|· ·")
_COUNTED = re.compile(r"(\D*?[^\W\d])[ .]?[#(]?(\d{1,5})\)?")
_TRIMMINGS = f"[—•·]|APP|{stamps.SPELT}"

_Attempt = tuple[Transcript, Fault | None, list[str]]


def read(source: Source) -> Transcript:
    lines, stated = _filled(source), source.choices.layout
    if stated == ALL_SPEECH:
        return Transcript([Turn(line.text) for line in lines], Layout.FRAGMENTS, format="text", is_laid_out=True)
    form_feeds = {number for number, line in enumerate(source.text.split("\n"), start=1) if "\f" in line}
    lines, aside = (lines, []) if stated and stated.startswith("{skip}") else without_pages(lines, form_feeds)
    if len({found[1] for line in lines if (found := NEXT_TALK.fullmatch(line.text))}) > 1:
        aside += [line for line in lines if NEXT_TALK.fullmatch(line.text)]
        lines = [line for line in lines if not NEXT_TALK.fullmatch(line.text)]
    makers = Makers(line.text for line in lines)
    choices = [Choice(Pattern.stated(stated), lines, makers)] if stated else list(islice(ranked(lines, makers), 3))
    if stated and lines and not choices[0].heads:
        raise source.error(f"no line fits the layout {stated!r}. Copy one turn, and put fields in place of its parts")
    if not stated and (notes := margins.notes(lines, choices[0].heads if choices else [])):
        lines, aside = [line for line in lines if line not in notes], [*aside, *notes]
        choices = list(islice(ranked(lines, makers), 3))
    if not stated and len(broken := at_inner_labels(lines)) > len(lines):
        lines, choices = broken, list(islice(ranked(broken, makers, ON_ONE_LINE), 1))
    attempts = (_attempt(source, lines, aside, makers, choice) for choice in [*choices, None][: len(choices) or 1])
    first = next(attempts)
    for transcript, fault, warnings in chain([first], attempts):
        if stated or fault is None:
            for warning in warnings:
                source.on_warning(warning)
            return transcript
    for template in _BOLD_GUESSES:
        transcript, fault, _ = _attempt(source, lines, aside, makers, Choice(Pattern.stated(template), lines, makers))
        counts = Counter(turn.speaker or "" for turn in transcript.turns)
        are_voices = all(map(may_be_a_name, counts)) and max(2, len(lines) * 0.4) <= counts.total() / 2 >= len(counts)
        if are_voices and not fault:
            raise refusal(source, first[0].turns, first[1], template)
    raise refusal(source, first[0].turns, first[1])


def _filled(source: Source) -> list[Line]:
    """Beside each stamp, a pasted page may have a dash, a badge, or the time spelt out for screen readers."""
    lines, line, most = [], Line.of(0, ""), max(2, sum(map(bool, source.lines)) / 3)
    markup = Makers(filter(None, source.lines)).markup
    hides_colons = "\u200b" in source.text and sum(bool(_UNSEEN_COLON.match(text)) for text in source.lines) > most
    is_dotted = "·" in source.text and sum(bool(_DOTTED.match(text)) for text in source.lines) > most
    for number, written in enumerate(source.lines, start=1):
        source.check_length(written, f"line {number}")
        text = _UNSEEN_COLON.sub(r"\1: ", written) if hides_colons else written
        text = markup.sub("", text.replace("·", " ") if is_dotted else text)
        line = Line.of(number, text, after_blank=number > 1 and not line.text)
        lines += [line] * bool(line.text)
    beside = {line.number + step for line in lines if ":" in line.lone_stamp for step in (-1, 1)}
    return [x for x in lines if not (x.number in beside and re.fullmatch(_TRIMMINGS, x.text))]


def _attempt(source: Source, lines: list[Line], aside: list[Line], makers: Makers, choice: Choice | None) -> _Attempt:
    warnings: list[str] = []
    origin = Origin(source.name, source.choices, warnings.append)
    voices = margins.Voices(choice.heads if choice else [], lines, makers)
    walk = Walk(lines, _without_serials(voices.heads), makers, bool(choice and choice.pattern.is_chat))
    marked = {i for i, line in enumerate(lines) if _MARKED_NOTICE.match(source.lines[line.number - 1])}
    labels = [h for h in choice.passed_over if h.first > voices.heads[0].first] if choice and voices.heads else []
    marked |= {head.first for head in labels if is_front_matter(head.speaker) and not is_prose(head.text)}
    origin.warn_of_title([line.text for line in walk.over(voices.fields | marked)])
    drafts = [draft for draft in walk.drafts if any(draft.pieces)]
    announced = set() if source.choices.layout else _unspoken(drafts, source.text.split("\n"))
    drafts = [draft for draft in drafts if draft.line not in announced]
    if drafts and not voices.heads:
        origin.warn("speakers are not known. To give them, start each turn with a name and a colon")
    if choice and not (walk.is_export or choice.pattern.is_faint):
        _warn_of_doubts(origin, [head for head in labels if head.first not in marked], lines)
    skipped = sorted([*aside, *walk.skipped, *(line for line in lines if line.number in announced)])
    origin.warn_of_skipped("line", [(f"line {line.number}", line.text) for line in skipped])
    rules = [line.number for line in walk.skipped if RULE.fullmatch(line.text)]
    cuts = sorted({bisect(drafts, rule, key=lambda draft: draft.line) for rule in rules} | {0, len(drafts)})
    if cuts[2:] and all(b - a > 1 and drafts[a].speaker == drafts[0].speaker for a, b in pairwise(cuts)):
        origin.warn_of_places(FRESH_START, [f"line {drafts[cut].line}" for cut in cuts[1:-1]])
    transcript = oldest_first(origin, _timed(origin, drafts, walk.is_chat, sorted(aside)))
    maker = makers.patterns.get(choice and choice.pattern, makers.name)
    transcript.format = "text" + f", as from {maker}" * bool(maker)
    # A message's further lines may be an agenda, with a time before each item.
    agenda = {p for d in drafts for p in d.pieces[1:] if walk.is_chat and stamps.masked(p)[:1] == stamps.WEAK}
    texts = ([piece for piece in draft.pieces if piece not in agenda] for draft in drafts)
    checked = [Turn("\n".join(its), d.speaker, place=f"line {d.line}") for d, its in zip(drafts, texts, strict=True)]
    return transcript, find_fault(transcript, checked, [line.text for line in walk.unexplained]), warnings


def _unspoken(drafts: Sequence[Draft], written: Sequence[str]) -> set[int]:
    """The lines of turns that are a program's notices or data, or an indented copy of a message that is replied to."""
    announced = compress(drafts, of_programs([(draft.speaker, draft.pieces[0]) for draft in drafts]))
    flush = {(d.start, d.speaker) for d in drafts if d.start.count(":") > 1 and written[d.line - 1][:1] != " "}
    copies = {d.line for d in drafts if written[d.line - 1].startswith("    ") and (d.start, d.speaker) in flush}
    return copies | {draft.line for draft in announced}


def _without_serials(heads: list[Head]) -> list[Head]:
    """The labels "Q1", "A1", "Q2" and "A2" are two speakers, whose turns are counted."""
    labels = [label for head in heads if (label := _COUNTED.fullmatch(head.speaker))]
    numbers, stems = [int(label[2]) for label in labels], {label[1] for label in labels}
    if len({label[0] for label in labels}) == len(heads) >= 2 * len(stems) > 2 and numbers == sorted(numbers):
        return [head._replace(speaker=label[1]) for head, label in zip(heads, labels, strict=True)]
    return heads


def _timed(origin: Origin, drafts: Sequence[Draft], is_chat: bool, aside: Sequence[Line]) -> Transcript:
    talks = [(line.number, found[1]) for line in aside if (found := NEXT_TALK.fullmatch(line.text))]
    # Slack writes "7:04" for a further message under "7:03 PM".
    for above, draft in pairwise(drafts if is_chat else ()):
        if re.fullmatch(r"\d\d?:\d\d", draft.start) and (half := re.search(r" ?[AP]M$", above.start)):
            draft.start += half[0]
    has_days = is_chat and all(parse_day(draft.day, True) for draft in drafts if draft.start)
    order = origin.date_order(text for draft in drafts for text in (draft.start, draft.day * has_days))
    day_first, turns = order is None or order.day_first, []
    for draft in drafts:
        starts, ends = (stamps.times(stamp, day_first, is_chat) for stamp in (draft.start, draft.end))
        start, end = [*[None] * (not starts and len(ends) < 2), *starts, *ends, None][:2]
        if has_days and start is not None and not is_date(start):
            start += parse_time(parse_day(draft.day, day_first)) or 0
        text = (str if is_chat else unwrapped)("\n".join(filter(None, draft.pieces)))
        talk = talks[max(bisect(talks, (draft.line, "")) - 1, 0)][1] if len({x for _, x in talks[:9]}) > 1 else None
        turns.append(Turn(text, draft.speaker, start, end, talk, place=f"line {draft.line}"))
    is_zoned = any(stamps.is_dated(draft.start) and names_zone(draft.start) for draft in drafts[:9])
    layout = Layout.MESSAGES if is_chat else Layout.FRAGMENTS
    return Transcript(turns, layout, is_laid_out=True, date_order=order, has_time_zone=is_zoned)


def _warn_of_doubts(origin: Origin, doubts: Sequence[Head], lines: Sequence[Line]) -> None:
    for head in doubts[:1]:
        opening = lines[head.first].text.removesuffix(head.text)
        opening = opening.replace(head.start.strip("[](){}<># "), "{start}", 1) if head.start else opening
        option = origin.choices.option("layout", repr("{speaker}".join(opening.rsplit(head.speaker, 1)) + ALL_SPEECH))
        problem = f"words in the place of a name were read as speech. If {head.speaker!r} is a name, give {option}"
        origin.warn_of_places(problem, [f"line {lines[each.first].number}" for each in doubts])
