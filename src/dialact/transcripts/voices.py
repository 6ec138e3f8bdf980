"""A reading's speakers: whether they are people who take turns, and which of their names are one person's."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from dialact.transcripts.layouts.names import Look, is_front_matter, is_topic, look
from dialact.transcripts.prose import ends_sentence, is_prose, word_count
from dialact.transcripts.source import Origin, excerpt
from dialact.transcripts.transcript import Layout, Transcript, Turn

_CONNECTIVE = r"^(?:[a-z.]+ |\w+ \d+ )+[-–|] |^(?:Message )?(?:[Ff]rom|[Bb]y) "
_CONNECTIVE += "| (?:to|from|sent|wrote|said|on|at)(?: [a-z]|$)"
_FIELD = r"^(?i:text|utterance|message|content|transcript|time|timestamp|start|end|dialogue|(?:not[ae]s|notizen)\b.*)$"
_FIELD += r"|\b(?:INFO|DEBUG|WARN|ERROR)"


def problems(read: Transcript, is_text: bool) -> Iterator[tuple[Turn, str]]:
    """Each reason to doubt the speakers, with the turn that shows it."""
    turns = read.turns
    if not (names := [turn.speaker for turn in turns[:300] if turn.speaker]):
        return
    first, voices, name = turns[0], set(names), excerpt(names[0])
    numbers = [int(name) for name in names if name.isdecimal() and len(name) < 9]
    if len(set(numbers)) > 7 and sum(later == number + 1 for number, later in pairwise(numbers)) > 0.6 * len(numbers):
        yield first, f"the speakers count up, from {min(numbers)} to {max(numbers)}"
    said = [x for x in voices if (look(x) is Look.SPEECH or (is_prose(x) and word_count(x) > 4)) and "/" not in x]
    if len(said) >= max(2, 0.4 * len(voices)):
        yield first, f"the speakers read as speech, as {excerpt(max(names, key=len))} does"
    if not read.is_laid_out:
        runs = [voice for voice, _ in groupby((turn.conversation, turn.speaker) for turn in turns)]
        # Two people may well speak once each.
        is_undivided = len({talk for talk, _ in runs}) + 1 < len(runs) == len(set(runs))
        if read.layout is not Layout.FRAGMENTS and is_undivided and len(turns) >= 5 * len(runs):
            yield first, f"the speakers never take turns, so {name} may be a conversation"
        return
    is_a_cover = sum(map(is_front_matter, names)) * 2 > len(names) + (len(voices) > 1) * 2
    # Three people do not keep to one order, as the parts of a form do.
    is_a_form = len(names) >= 2 * len(voices) > 4 and names[len(voices) :] == names[: -len(voices)]
    fields = sum(bool(re.search(_FIELD, name)) for name in names)
    if fields >= max(2, len(names) / 5) or is_a_cover or (is_a_form and any(map(is_topic, voices))):
        yield first, f"the labels are fields and not names, as {name} is"
    if sum(bool(re.search(r"\([^)]*$|</|^/|\w=|\] ?\[", name)) for name in names) >= max(2, len(names) / 2):
        yield first, f"the names keep holding stray brackets or markup, as {name} does"
    stems = {name if re.fullmatch(r"\D+\d+\D?|\+[\d ()-]+", name) else re.sub(r"\d+", "", name) for name in names}
    are_headings = is_text and first.start is None and sum(not name.istitle() for name in voices) * 2 > len(voices)
    is_various = len(stems) < 0.6 * len(names) or len(names) > 25 or (are_headings and len(voices) == len(turns) > 7)
    if len(voices) > max(3, 0.85 * len(names)) and is_various:
        yield first, f"hardly a label comes back, so {name} is no speaker"
    if len(voices) > 1 and (common := set.intersection(*(set(re.findall(_CONNECTIVE, name)) for name in voices))):
        yield first, f"every name holds {min(common)!r}, as in {name}"
    if is_text and len(unnamed := [turn for turn in turns if not turn.speaker]) > max(3, len(turns) / 2):
        yield unnamed[0], f"most turns have no name, as {excerpt(unnamed[0].text)}"
    # Notes below the talk, or a cover above it, have labels of their own, and lack what all the talk's turns have.
    counts = Counter[str | None](turn.speaker for turn in turns if turn.speaker)
    for has in (lambda turn: turn.start is not None, lambda turn: ends_sentence(turn.text)) if is_text else ():
        body = [i for i, turn in enumerate(turns) if has(turn)]
        edges = turns[: body[0]] + turns[body[-1] + 1 :] if body[2:] and body[-1] - body[0] < 1.1 * len(body) else []
        for turn in (turn for turn in edges if counts[turn.speaker] == 1 and turn.start is None and not has(turn)):
            yield turn, f"{excerpt(turn.speaker or '')} stands outside the talk and is unlike its turns"


def unify(origin: Origin, read: Transcript) -> None:
    """In one conversation, "SAM" and "Sam." are one person, as is an earlier "Sam (Host)" whom Sam never answers."""
    said = [(turn.conversation, turn.speaker) for turn in read.turns if turn.speaker]
    counts, answers = Counter(said), {*pairwise(said), *pairwise(reversed(said))}
    spellings, usual, fuller = dict[tuple[str | None, str], str](), {}, defaultdict(list)
    for (talk, name), count in counts.most_common():
        person = " ".join(unicodedata.normalize("NFKC", name[:1000]).casefold().rstrip(".:").split())
        usual[talk, name] = spellings.setdefault((talk, person), name)
        parts = re.split(r"\)?(?:, | ?\()", name.removesuffix(")"))
        # One who is named in full once may then go by any part of it. "Guest 2" is never "Guest".
        words = parts[0].split() if not re.search(r"\d", parts[0]) else []
        for short in {*parts, *words} - {name} if count == 1 else parts[: name.endswith(")")]:
            fuller[talk, short].append((talk, name))
    ranks = {voice: i for i, voice in enumerate(counts)}
    for short, (full, *others) in fuller.items() if read.is_laid_out else ():
        if ranks.get(short, -1) > ranks[full] and not others and (short, full) not in answers:
            usual[full] = usual[short]
    for turn in read.turns:
        turn.speaker = turn.speaker and usual[turn.conversation, turn.speaker]
    for odd, name in {odd: name for (_, odd), name in usual.items() if odd != name}.items():
        origin.warn(f"the speaker {odd!r} was taken to be {name!r}")
