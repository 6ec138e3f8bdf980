"""The check of a reading, whatever the format: is this speech, is it all, and is it in order?"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from dialact.errors import DialactError
from dialact.transcripts import voices
from dialact.transcripts.dates import DAY
from dialact.transcripts.layouts.names import Look, cleaned, is_heading, is_topic, look, may_be_a_name
from dialact.transcripts.layouts.patterns import ALL_SPEECH, Line
from dialact.transcripts.layouts.stamps import FIRM, MASKED, MASKS
from dialact.transcripts.order import fresh_starts, spoken_order
from dialact.transcripts.prose import are_words, ends_sentence, is_prose, word_count, words_in
from dialact.transcripts.source import Origin, excerpt
from dialact.transcripts.tables.headings import listed
from dialact.transcripts.transcript import Layout, Transcript, Turn

FRESH_START = "a new conversation may begin here. If so, give each its own file, or a heading such as 'Call 2'"

_TURNS_SAMPLED = 300
_LONGEST_PREFACE = 400  # words
_SOUND_WITH_A_TIME = re.compile(rf"[\[(][A-Za-z ]{{3,30}}{MASKED}[\])]")
# A time that a sentence leads up to, as in "it failed at 00:10:30", was said.
_STAMP = rf"(?<![a-z] ){FIRM}|,\d\d?:\d\d:\d\d|^\W{{0,3}}{MASKED}\s*+[^\sa-z.,?!]|(?:[.?!] ?|\W\W){MASKED}\W?$"
_STAMP += r"|^\W{0,3}(?:\w{1,9}=)?\d[\d.:_/hms-]{3,}\W.* |^\S*\d{4}\S*[,;|]\w"
_LABELS = (
    re.compile(rf"[\W{MASKS}]*+(\w[^:?!]{{0,40}}?)(?: ?[^\w\s.,'’?!…\"“”%&+(\[]{{1,3}}\s|[,;:|：][^\W\d]|\t|  )"),
    re.compile(r"[^:]{0,60}?\d\w? ?[^\w\s.,'’] *([^\W\d][\w .]{0,30}): "),
    # A court's marks, also where its pages stand side by side.
    re.compile(r"(?:\W*\d*\s*|.*\s\d\d?\s+)([QA])(?:\. |  )"),
    re.compile(r"\W{0,3}([A-Z][\w-]*)[.,]? (?!I\b)[A-Z]"),
    re.compile(r".*(?:[.?!] +|[。？！] *)[-–—(\[~]+ ?([^\W\da-z][\w .]{0,30})[)\]]?$"),
    re.compile(r".*?[.?!] ([A-Z][\w-]*(?: [A-Z0-9][\w-]*){0,2}): "),
)
_INNER_NAME = re.compile(r"(?:^\W{0,3}|[.?!;|] |[。？！])((?:[MD]\w\w?\. )?[^\W\d][\w '-]{0,40}?)[*\]]{0,2}(?: ?: |：)")
_NOTICE = re.compile(r"\W{0,4}(\w[\w.-]*(?: [A-Z]\w*)?) ([a-z]+ [a-z][\w ]*)\W*")
_DATA = re.compile(r"""</[\w-]+>|^[\[{]*["'][^"']*["'] ?:|^\[["']|^(?:".*"|[\d.]+),$|\w\\[nr]|\\u[\da-f]{4}|^b['"]""")
# A separator of fields, or a mark that opens a line.
_MARK = re.compile(r"[|\t]|</|[#$%&*+/<=>@^~]{3,}|__\w+__|^[)\]}>:;,=|•·→»：]|^<(?=\S+> )")
_LEADS_TO_A_TIME = re.compile(rf"\b\w+ \w+(?= {MASKED}\W?$)")
_NOT_A_WORD = re.compile(r"\d|[=<>{}_\\|]|\w[(/]\w")

_Lines = Sequence[tuple[str, Line]]
# What it is, how many turns and what share of them are beyond chance, and the wording if that must be the same.
_Sign = tuple[str, int, float, str]


class Fault(NamedTuple):
    place: str
    problem: str
    may_be_speech: bool = False  # it could be that people really said this


def find_fault(transcript: Transcript, turns: Sequence[Turn] = (), left_out: list[str] | None = None) -> Fault | None:
    """`turns` may keep the line breaks. `left_out`, for a text, is what it skipped for no sure reason."""
    turns = turns or transcript.turns
    of_voices = (Fault(turn.place, problem) for turn, problem in voices.problems(transcript, left_out is not None))
    return next(chain(_faults(transcript, turns, left_out), of_voices), None) if turns else None


def leftovers(turns: Sequence[Turn]) -> Fault | None:
    """Stamps or names in text that the user has pointed to."""
    sample, lines = _sampled([turn for turn in turns if turn.text])
    return next(chain(_stamps(lines, len(sample)), _labels(lines, len(sample), _LABELS[:2] + _LABELS[-1:])), None)


def check_turns(origin: Origin, turns: Sequence[Turn], *, is_laid_out: bool = False) -> None:
    """Warnings about turns that were read as they stand, but whose acts would mislead."""
    is_inferred = is_laid_out and origin.choices.layout is None
    if not is_inferred and origin.choices.layout != ALL_SPEECH and (fault := leftovers(turns)):
        origin.warn(f"{fault.problem}, and they are tagged with it. If they were not said, take them out", fault.place)
    if turns and turns[0].extra and not any(turn.speaker for turn in turns):
        option, columns = origin.choices.option_for("speaker"), listed(list(turns[0].extra))
        origin.warn(f"speakers are not known. If one of {columns} gives them, name it with {option}")
    origin.warn_of_places(FRESH_START, fresh_starts(turns))
    if spoken_order(turns):
        origin.warn("time runs backwards, so the rows keep their places but take their context in order of time")


def refusal(origin: Origin, turns: Sequence[Turn], fault: Fault | None, layout: str | None = None) -> DialactError:
    """`layout` is one that was tried on this file, and works."""
    place, problem, may_be_speech = fault or Fault("", "it holds no turn")
    shown = "; ".join(f"{turn.speaker or '(nobody)'} says {excerpt(turn.text, 40)}" for turn in turns[:3])
    remedy = "Put each turn on a new line as 'Name: speech', or save it as a table with the columns speaker and text"
    if layout or may_be_speech:
        lead = "It can be read with" if layout else f"{remedy}. If each line is all speech, give"
        remedy = f"{lead} {origin.choices.option('layout', repr(layout or ALL_SPEECH))}"
    return origin.error(f"{problem}, so the layout was not understood. It began to read as: {shown}. {remedy}", place)


def _faults(transcript: Transcript, turns: Sequence[Turn], left_out: Sequence[str] | None) -> Iterator[Fault]:
    sample, lines = _sampled(turns)
    names = [turn.speaker for turn in turns[:_TURNS_SAMPLED] if turn.speaker]
    if len(names) >= 2 * len(set(names)) > 2:  # among sure voices, a list within a turn may hold anything
        lines = [(place, line) for place, line in lines if not (line.number and line.text.startswith("- "))]
    is_running = len(sample) > 30 if left_out is not None else turns[0].start is not None and not transcript.is_laid_out
    if is_running and not names and are_words([turn.text for turn in sample]):
        yield Fault(turns[0].place, f"its {len(turns):,} turns are single words", True)
    # Where rows have speakers, a label may be that of whoever is addressed, or head a part of an answer.
    yield from _stamps(lines, len(sample)) if names or transcript.is_laid_out else filter(None, [leftovers(turns)])
    # A message may well open with the name of whoever is addressed.
    is_chat = transcript.layout is Layout.MESSAGES and len(set(names)) > 1
    inner = [(place, line) for place, line in lines if transcript.is_laid_out and (line.number or not is_chat)]
    yield from _labels(inner, len(sample), _LABELS)
    yield from _leftover_structure(transcript, sample, lines)
    if left_out is not None:
        yield from _not_talk(transcript.turns, sample, left_out, set(names))


def _leftover_structure(transcript: Transcript, sample: Sequence[Turn], lines: _Lines) -> Iterator[Fault]:
    """A wrong reading leaves some of the layout in the speech, and it recurs there."""
    names = {(turn.speaker or "").casefold() for turn in transcript.turns} - {""}
    speakers = {turn.place: (turn.speaker or "").casefold() for turn in sample}
    signs: dict[_Sign, dict[str, str]] = defaultdict(dict)
    for (place, line), (_, below) in pairwise([*lines, *lines[:1]]):
        for sign in (sign for sign, is_seen in _signs(line, below.text, speakers[place], names, transcript) if is_seen):
            signs[sign][place] = line.text
    for (kind, fewest, share, _), found in signs.items():
        # A notice is the same words after different names, of which some speak.
        subjects = {notice[1].casefold() for notice in map(_NOTICE.fullmatch, found.values()) if notice}
        is_said = kind == "notices" and (len(subjects) < 2 or names.isdisjoint(subjects))
        for place in [*found][:1] if len(found) >= max(fewest, share * len(sample)) and not is_said else ():
            yield Fault(place, f"the speech keeps holding {kind}, as in {excerpt(found[place])}", not names)


def _signs(line: Line, below: str, speaker: str, names: set[str], read: Transcript) -> Iterator[tuple[_Sign, object]]:
    text, is_typed = line.text[:2000], read.is_laid_out and read.layout is Layout.FRAGMENTS
    # In a chat, another's name is that of whoever is addressed.
    inner = (name.casefold() for name in _INNER_NAME.findall(text) if name == speaker or not name.islower())
    yield ("its speakers' names", 1, 0.05, ""), (names if is_typed else {speaker}).intersection(inner)
    yield ("its speakers' names", 4, 0.8, "first"), speaker and text.casefold()[:-1].startswith(speaker)
    label = text.partition(": ")[0][:99] if line.number and ": " in text else ""
    yield ("labels", 3, 0.6, label), label and may_be_a_name(label)
    yield ("markup or data", 2, 0.5, ""), _DATA.search(text)
    yield ("notices", 2, 0.05, notice[2] if (notice := _NOTICE.fullmatch(text)) else ""), notice
    if read.is_laid_out:
        is_bare = not ends_sentence(text) and (kind := look(text[:99].rstrip(":"))) is not Look.SPEECH
        yield ("the same line", 3, 0.3, re.sub(r"\d+", "0", text)), (line.number or not names) and is_bare
        is_name = is_bare and (kind is Look.NAME or (is_heading(text) and below[:1].isupper() and ends_sentence(below)))
        is_apart = line.number or text.endswith(":") or not (names or read.turns[0].start is not None)
        yield ("names", 3, 0.25, ""), is_typed and is_name and is_apart and not is_topic(text)
        yield ("names", 1, 0.2, ":"), is_typed and is_name and text.endswith("):")
        for form, share in ((_MARK, 0.8), (_LEADS_TO_A_TIME, 0.3)):
            yield (repr(found[0]) if (found := form.search(line.mask[:400])) else "", 3, share, ""), found


def _sampled(turns: Sequence[Turn]) -> tuple[Sequence[Turn], _Lines]:
    """Turns from all through the file, and their lines less any code, each numbered within its turn."""
    sample = turns[:: max(1, len(turns) // _TURNS_SAMPLED)]
    pieces = ((t.place, i, text) for t in sample for i, text in enumerate(t.text[:20_000].split("```")[0].split("\n")))
    return sample, [(place, Line.of(i, text)) for place, i, text in pieces if text.strip()]


def _stamps(lines: _Lines, turns: int) -> Iterator[Fault]:
    found = [(place, line) for place, line in lines if re.search(_STAMP, _SOUND_WITH_A_TIME.sub("", line.mask[:2000]))]
    if len(found) >= max(2, min(turns, len(lines)) / 4, 3 * (turns > 3)):
        yield Fault(found[0][0], f"the speech keeps holding time stamps, as in {excerpt(found[0][1].text)}")


def _labels(lines: _Lines, turns: int, forms: Sequence[re.Pattern[str]]) -> Iterator[Fault]:
    """A label that keeps coming back, on many of the lines or more often than turns begin."""
    for form in forms:
        matches = ((place, line, form.match(line.mask[:400])) for place, line in lines)
        found = [(place, line, cleaned(re.sub(MASKED, "", label[1]))) for place, line, label in matches if label]
        counts = Counter(label for _, _, label in found if may_be_a_name(label.removesuffix(" says")))
        recurring, total = [each for each in found if counts[each[2]] > 1], max(len(lines), turns)
        is_frequent = form in _LABELS[:3] and sum(n for n in counts.values() if n > 3) >= max(8, turns, total / 20)
        are_several = len({label for _, _, label in recurring}) > 1
        if (is_frequent and are_several) or len(recurring) >= max(3, (0.3 if are_several else 0.8) * total):
            place, line, label = recurring[0]
            yield Fault(place, f"the speech keeps holding labels, as {label!r} in {excerpt(line.text)}", True)


def _not_talk(
    turns: Sequence[Turn], sample: Sequence[Turn], left_out: Sequence[str], names: set[str]
) -> Iterator[Fault]:
    tokens = [token for turn in sample for token in words_in(turn.text[:1000].split("```")[0])]
    if sum(bool(_NOT_A_WORD.search(token)) for token in tokens) > max(15, (0.6 if names else 0.3) * len(tokens)):
        yield Fault(turns[0].place, "much of it is figures or code", True)
    prose = [text for text in left_out if is_prose(text) and word_count(text) > 4]
    lost, used = sum(map(word_count, prose)), sum(word_count(turn.text) for turn in turns)
    labels = Counter(cleaned(found[1]) for text in prose if (found := re.search(r"([^\W\d][\w .]{0,30})\W*: ", text)))
    missed = sum(n * (1 + (x in names)) for x, n in labels.items() if n > 1 and may_be_a_name(x))
    if missed > max(3, len(turns) / 20) or lost > _LONGEST_PREFACE + used / 2:
        yield Fault("", f"{lost:,} of its {lost + used:,} words lie outside any turn, such as {excerpt(prose[0])}")
    starts = [(turn.start, turn.place) for turn in turns if turn.start is not None]
    back = [place for (start, _), (later, place) in pairwise(starts) if 60 < start - later < DAY / 2]
    if len(back) > max(3, 0.3 * len(starts)):
        yield Fault(back[0], "its times keep jumping back")
