"""The last check of what is about to be tagged: stamps and speakers' names are not speech."""

import re
from collections import Counter
from collections.abc import Sequence

from dialact.transcripts.layouts.names import Look, cleaned, is_common_word, look
from dialact.transcripts.layouts.patterns import ALL_SPEECH, Line
from dialact.transcripts.layouts.stamps import FIRM, MASKED, MASKS
from dialact.transcripts.source import Origin, excerpt

# Where something is, and its text.
Placed = tuple[str, str]

_TURNS_SAMPLED = 300
_CHARACTERS_SAMPLED = 20_000
_SOUND_WITH_A_TIME = re.compile(rf"[\[(][A-Za-z ]{{3,30}}{MASKED}[\])]")
_AT_AN_EDGE = re.compile(rf"^\W{{0,3}}{MASKED}(?:$|\s*+[^\sa-z.,?!])|(?:[.?!]|\W\W){MASKED}\W?$|[.?!] {MASKED}$")
_NUMBER_FIRST = re.compile(r"\W{0,3}(?:\w{1,9}=)?\d[\d.:_/hms-]{3,}\W")
_LABELS = (
    re.compile(rf"[\W{MASKS}]*+(\w[^:?!]{{0,40}}?)(?: ?[^\w\s.,'’?!…\"“”%&+(\[]{{1,3}}\s|[,;:|](?=[^\W\d]|\")|\t|  )"),
    re.compile(r"\W{0,3}(\w[^.,?!]{0,40})$"),
    re.compile(r"\W{0,3}([A-Z][\w-]*)[.,]? (?!I\b)[A-Z]"),
    re.compile(r".*[.?!] +[-–—(\[~]+ ?([A-Z][\w .]{0,30})[)\]]?$"),
)
_LABEL_WITHIN = re.compile(r"(?<=[.?!] )([A-Z][\w-]*(?: [A-Z0-9][\w-]*){0,2}): ")


def refuse_leftovers(origin: Origin, speech: Sequence[Placed]) -> None:
    """For a file whose layout was inferred."""
    if found := _leftovers(speech, _LABELS):
        place, problem = found
        raise origin.error(
            f"{problem}, so the layout was not understood. Put each turn on a new line as 'Name: speech', or state "
            f"the layout, such as --layout '[{{start}}] {{speaker}}: {{text}}'. If it is all speech, give --layout "
            f"'{ALL_SPEECH}'",
            place,
        )


def warn_of_leftovers(origin: Origin, speech: Sequence[Placed]) -> None:
    """For text that the user has pointed to, which programs rely on being tagged as it is."""
    if found := _leftovers(speech, _LABELS[:1]):
        place, problem = found
        by_option = "Take them out, or state where they are, such as --layout '[{start}] {speaker}: {text}'"
        remedy = by_option if origin.choices.column_option.startswith("--") else "Give the speech on its own"
        origin.warn(f"{problem}, and they are tagged with it. {remedy}", place)


def _leftovers(speech: Sequence[Placed], labels: Sequence[re.Pattern[str]]) -> Placed | None:
    """The first place of a stamp or label that keeps coming back, and what was seen."""
    step = max(1, len(speech) // _TURNS_SAMPLED)
    lines = [
        (place, line)
        for place, text in speech[::step]
        for piece in text[:_CHARACTERS_SAMPLED].split("```")[0].split("\n")
        if (line := Line.of(0, piece)).text
    ]
    turns = len(speech[::step])
    stamped = [(place, line) for place, line in lines if _holds_a_stamp(line)]
    if len(stamped) >= max(2, min(turns / 4, len(lines) / 4), 3 * (turns > 3)):
        return stamped[0][0], f"the speech keeps holding time stamps, as in {excerpt(stamped[0][1].text)}"
    for labelled in _labelled(lines, labels):
        counts = Counter(label for _, _, label in labelled)
        recurring = [(place, line, label) for place, line, label in labelled if counts[label] > 1]
        voices = {label for _, _, label in recurring}
        if len(recurring) >= max(3, 0.3 * len(lines)) and (len(voices) > 1 or len(recurring) >= 0.8 * len(lines)):
            place, line, label = recurring[0]
            return place, f"the speech keeps holding labels, as {label!r} in {excerpt(line.text)}"
    return None


def _holds_a_stamp(line: Line) -> bool:
    mask = _SOUND_WITH_A_TIME.sub("", line.mask)
    # A time that a sentence leads up to, as in "it failed at 00:10:30", was said.
    unsaid = re.search(f"(?<![a-z] ){FIRM}", mask)
    is_answer = line.lone_stamp and FIRM not in mask
    return bool((unsaid or _AT_AN_EDGE.search(mask) or (_NUMBER_FIRST.match(mask) and " " in mask)) and not is_answer)


def _labelled(
    lines: Sequence[tuple[str, Line]], labels: Sequence[re.Pattern[str]]
) -> list[list[tuple[str, Line, str]]]:
    """For each way of writing a label, the lines that have one."""
    found = [
        [(place, line, cleaned(label[1])) for place, line in lines if (label := expression.match(line.mask[:400]))]
        for expression in labels
    ]
    found.append([(place, line, label) for place, line in lines for label in _LABEL_WITHIN.findall(line.text)])
    return [[each for each in its if _may_be_a_name(each[2])] for its in found]


def _may_be_a_name(label: str) -> bool:
    return look(label) in (Look.NAME, Look.HANDLE) and not (len(label) > 1 and is_common_word(label))
