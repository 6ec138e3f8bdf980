"""The last check of what is about to be tagged: stamps and speakers' names are not speech."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from dialact.transcripts.layouts.names import Look, cleaned, is_common_word, is_heading, look
from dialact.transcripts.layouts.patterns import ALL_SPEECH, Line, ends_sentence
from dialact.transcripts.layouts.stamps import FIRM, MASKED, MASKS
from dialact.transcripts.source import Origin, excerpt
from dialact.transcripts.transcript import Turn

# Where something is, and what was seen there.
Placed = tuple[str, str]

_TURNS_SAMPLED = 300
_CHARACTERS_SAMPLED = 20_000
_SOUND_WITH_A_TIME = re.compile(rf"[\[(][A-Za-z ]{{3,30}}{MASKED}[\])]")
_AT_AN_EDGE = re.compile(rf"^\W{{0,3}}{MASKED}(?:$|\s*+[^\sa-z.,?!])|(?:[.?!]|\W\W){MASKED}\W?$|[.?!] {MASKED}$")
_NUMBER_FIRST = re.compile(r"\W{0,3}(?:\w{1,9}=)?\d[\d.:_/hms-]{3,}\W")
_LABELS = (
    re.compile(rf"[\W{MASKS}]*+(\w[^:?!]{{0,40}}?)(?: ?[^\w\s.,'’?!…\"“”%&+(\[]{{1,3}}\s|[,;:|](?=[^\W\d]|\")|\t|  )"),
    re.compile(r"[^:]{0,60}?\d\w? ?[^\w\s.,'’] *([^\W\d][\w .]{0,30}): "),
    re.compile(r"\W{0,3}(\w[^.,?!]{0,40})$"),
    re.compile(r"\W{0,3}([A-Z][\w-]*)[.,]? (?!I\b)[A-Z]"),
    re.compile(r".*[.?!] +[-–—(\[~]+ ?([A-Z][\w .]{0,30})[)\]]?$"),
)
_NUMBERED_NAME = re.compile(r"\D+\d+\D?|\+[\d ()-]+")
_CONNECTIVE = re.compile(
    r"^(?:[a-z.]+ |\w+ \d+ )+[-–|] |^(?:[Ff]rom|[Bb]y) | (?:to|from|sent|wrote|said|says|on|at)\b(?: [a-z]|$)"
)
_FIELDS = {"text", "utterance", "message", "content", "transcript", "time", "timestamp", "start", "end", "dialogue"}
_SEPARATOR = re.compile(r"[|\t]|</|[#$%&*+/<=>@^~]{3,}")
_STRAY_MARK = re.compile(r"^[)\]}>:;,=|•·→»：]")
_LEAD_IN = re.compile(rf"\b\w+ \w+(?= {MASKED}\W?$)")
_LABEL_WITHIN = re.compile(r"(?<=[.?!] )([A-Z][\w-]*(?: [A-Z0-9][\w-]*){0,2}): ")


def refuse_leftovers(origin: Origin, turns: Sequence[Turn]) -> None:
    """For a file whose layout was inferred."""
    if found := _leftovers(turns, _LABELS) or _not_names(turns) or _headed(turns) or _formulaic(turns):
        place, problem = found
        raise origin.error(
            f"{problem}, so the layout was not understood. Put each turn on a new line as 'Name: speech', or state "
            f"the layout, such as --layout '[{{start}}] {{speaker}}: {{text}}'. If it is all speech, give --layout "
            f"'{ALL_SPEECH}'",
            place,
        )


def warn_of_leftovers(origin: Origin, turns: Sequence[Turn]) -> None:
    """For text that the user has pointed to, which programs rely on being tagged as it is."""
    if found := _leftovers(turns, _LABELS[:2]):
        place, problem = found
        by_option = "Take them out, or state where they are, such as --layout '[{start}] {speaker}: {text}'"
        remedy = by_option if origin.choices.column_option.startswith("--") else "Give the speech on its own"
        origin.warn(f"{problem}, and they are tagged with it. {remedy}", place)


def _leftovers(turns: Sequence[Turn], labels: Sequence[re.Pattern[str]]) -> Placed | None:
    """The first place of a stamp or label that keeps coming back, and what was seen."""
    step = max(1, len(turns) // _TURNS_SAMPLED)
    lines = [
        (turns[i].place or f"turn {i + 1}", line)
        for i in range(0, len(turns), step)
        for piece in turns[i].text[:_CHARACTERS_SAMPLED].split("```")[0].split("\n")
        if (line := Line.of(0, piece)).text
    ]
    sampled = len(turns[::step])
    stamped = [(place, line) for place, line in lines if _holds_a_stamp(line)]
    if len(stamped) >= max(2, min(sampled, len(lines)) / 4, 3 * (sampled > 3)):
        return stamped[0][0], f"the speech keeps holding time stamps, as in {excerpt(stamped[0][1].text)}"
    for labelled in _labelled(lines, labels):
        counts = Counter(label for _, _, label in labelled)
        recurring = [(place, line, label) for place, line, label in labelled if counts[label] > 1]
        voices = {label for _, _, label in recurring}
        if len(recurring) >= max(3, 0.3 * len(lines)) and (len(voices) > 1 or len(recurring) >= 0.8 * len(lines)):
            place, line, label = recurring[0]
            return place, f"the speech keeps holding labels, as {label!r} in {excerpt(line.text)}"
    return None


def _not_names(turns: Sequence[Turn]) -> Placed | None:
    """Speakers who are the fields of a record, who differ only in a number, or who all hold the layout's words."""
    named = [turn for turn in turns[:_TURNS_SAMPLED] if turn.speaker]
    names = [turn.speaker or "" for turn in named]
    if sum(name.casefold() in _FIELDS for name in names) >= max(2, len(names) / 5):
        return named[0].place, f"the labels are fields and not names, as {excerpt(names[0])} is"
    if sum(name.count("(") > name.count(")") for name in names) >= max(2, len(names) / 2):
        return named[0].place, f"the names keep breaking off inside brackets, as {excerpt(names[0])} does"
    stems = {name if _NUMBERED_NAME.fullmatch(name) else re.sub(r"\d+", "", name) for name in names}
    if len(set(names)) > max(3, 0.9 * len(names)) and len(stems) < 0.6 * len(names):
        return named[0].place, f"the names keep holding numbers, as in {excerpt(names[0])}"
    shared = [set(_CONNECTIVE.findall(name)) for name in set(names)]
    if len(shared) > 1 and (common := set.intersection(*shared)):
        return named[0].place, f"every name holds {min(common)!r}, as in {excerpt(names[0])}"
    return None


def _headed(turns: Sequence[Turn]) -> Placed | None:
    """Sentences that each have a few words above them, which are then likelier names than speech."""
    lines = [(turn.place, line) for turn in turns[:_TURNS_SAMPLED] for line in turn.text.split("\n")]
    headings = [
        (place, line)
        for (place, line), (_, below) in pairwise(lines)
        if is_heading(line) and not ends_sentence(line) and below[:1].isupper() and ends_sentence(below)
    ]
    if len(headings) >= max(3, 0.4 * len(lines)):
        return headings[0][0], f"the speech keeps holding what look like names, such as {excerpt(headings[0][1])}"
    return None


def _formulaic(turns: Sequence[Turn]) -> Placed | None:
    """A separator of fields in nearly every line, or a mark at its start, or the same words before a time in many."""
    lines = [(turn.place, Line.of(0, line[:400])) for turn in turns[:_TURNS_SAMPLED] for line in turn.text.split("\n")]
    for formula, share in ((_SEPARATOR, 0.8), (_STRAY_MARK, 0.8), (_LEAD_IN, 0.3)):
        found = [(place, line, each[0]) for place, line in lines if (each := formula.search(line.mask))]
        for text, count in Counter(text for _, _, text in found).most_common(1):
            if count >= max(3, share * len(lines)):
                place, line, _ = next(each for each in found if each[2] == text)
                return place, f"the speech keeps holding {text!r}, as in {excerpt(line.text)}"
    return None


def _holds_a_stamp(line: Line) -> bool:
    mask = _SOUND_WITH_A_TIME.sub("", line.mask)
    # A time that a sentence leads up to, as in "it failed at 00:10:30", was said.
    unsaid = re.search(rf"(?<![a-z] ){FIRM}|,\d\d?:\d\d:\d\d", mask)
    is_answer = line.lone_stamp and FIRM not in mask
    return bool((unsaid or _AT_AN_EDGE.search(mask) or (_NUMBER_FIRST.match(mask) and " " in mask)) and not is_answer)


def _labelled(
    lines: Sequence[tuple[str, Line]], labels: Sequence[re.Pattern[str]]
) -> list[list[tuple[str, Line, str]]]:
    """For each way of writing a label, the lines that have one."""
    found = [
        [
            (place, line, cleaned(re.sub(MASKED, "", label[1])))
            for place, line in lines
            if (label := expression.match(line.mask[:400]))
        ]
        for expression in labels
    ]
    found.append([(place, line, label) for place, line in lines for label in _LABEL_WITHIN.findall(line.text)])
    return [[each for each in its if _may_be_a_name(each[2])] for its in found]


def _may_be_a_name(label: str) -> bool:
    return look(label) in (Look.NAME, Look.HANDLE) and not (len(label) > 1 and is_common_word(label))
