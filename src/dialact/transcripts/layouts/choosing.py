"""Which layout a text repeats, and which of the places that fit it do open a turn."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from dialact.transcripts.layouts import known, names
from dialact.transcripts.layouts.known import IN_BRACKETS
from dialact.transcripts.layouts.names import Look, look
from dialact.transcripts.layouts.patterns import Head, Line, Pattern
from dialact.transcripts.layouts.stamps import FIRM, MASKS, WEAK, is_dated, is_time_of_day, masked
from dialact.transcripts.prose import ends_sentence

_MOST = 0.75
_STRETCHES, _STRETCH = 20, 400
_MARK = re.compile(rf"(?<=[^\s{MASKS}])(?: ?(?!\)\S)[^\w\s.,;'’\"“”?!…%&+(\[<{{{MASKS}]{{1,3}}(?= )|\||\t| (?= ))")
_INNER_LABEL = re.compile(r"(?:^|(?<=[.?!|;\]] ) ?|(?<=[。？！]) ?)([^\W\d][\w-]*(?: [A-Z0-9][\w-]*){0,2})(?: ?: |：)")


def ranked(lines: Sequence[Line], makers: known.Makers, usual: Iterable[Pattern] = known.USUAL) -> Iterator["Choice"]:
    """The credible layouts by how much they explain: its makers' own, the usual ones, and those of its own marks."""
    body = lines
    if len(lines) > _STRETCHES * _STRETCH:
        firsts = (i * (len(lines) - _STRETCH) // (_STRETCHES - 1) for i in range(_STRETCHES))
        body = [line for first in firsts for line in lines[first : first + _STRETCH]]
    choices = (Choice(pattern, body, makers) for pattern in (*makers.patterns, *usual, *_suggested(body)))
    credible = sorted((choice for choice in choices if choice.is_credible()), key=lambda choice: -choice.evidence)
    # One that explains much less can pass the check only by taking the others' turns for speech.
    for choice in (choice for choice in credible if choice.evidence >= credible[0].evidence / 2):
        yield choice if body is lines else Choice(choice.pattern, lines, makers)


def at_inner_labels(lines: Sequence[Line]) -> list[Line]:
    """The lines, broken before each name that keeps coming back within them, as where a whole call is on one."""
    counts = Counter(label for line in lines for label in _INNER_LABEL.findall(line.text))
    found = [name for name, count in counts.most_common(20) if count > 1 and names.may_be_a_name(name)]
    if len(found) < 2 or sum(map(counts.__getitem__, found)) < 1.5 * len(lines):
        return list(lines)
    label = re.compile(rf"(?<=\S)(?:(?: \||;)? +|(?<=[。？！]))(?=(?:{'|'.join(map(re.escape, found))})(?: ?: |：))")
    return [Line.of(line.number, text) for line in lines for text in label.split(line.text)]


def _suggested(lines: Sequence[Line]) -> Iterator[Pattern]:
    """A pattern for each mark that recurs near the start of a line, as in "Ana => Hello"."""
    openings = (line.mask[len(line.text) - len(line.leading_stamp[1]) :][:60] for line in lines)
    marks = Counter(mark.strip() for opening in openings for mark in dict.fromkeys(_MARK.findall(opening)))
    del marks[":"]
    for mark in (mark for mark, count in marks.most_common(4) if count > 1):
        escaped = "".join(f"\\U{ord(character):08x}" for character in mark)
        yield known.marked(rf"{{skip= *+{escaped}(?:(?<=\|)|(?=\s|$))}}" if mark else r"{skip= ?\t|  }")


class Choice:
    """A pattern as laid over some lines. The more the file vouches for a place, the less it must look like a name."""

    def __init__(self, pattern: Pattern, lines: Sequence[Line], makers: known.Makers) -> None:
        self.pattern, self._lines, self._makers = pattern, lines, makers
        self._is_punctuated = sum(ends_sentence(line.text) for line in lines) * 4 > len(lines)
        places = [place for place in pattern.heads(lines) if pattern.is_stated or not self._is_notice(place)]
        # A line in brackets is a name only where names are mostly written so.
        plain = [p for p in places if pattern.is_stated or p.start or not IN_BRACKETS.fullmatch(lines[p.first].text)]
        places = plain if len(plain) * 2 > len(places) else places
        # So is an item of a list, as in "- Ana: book the room", only where her name is mostly written so.
        items = {place for place in places if lines[place.first].text[:2] in ("- ", "* ", "• ")}
        lead = Counter(p.speaker for p in items) - Counter(p.speaker for p in places if p not in items)
        places = [place for place in places if place not in items or place.speaker in lead or pattern.is_stated]
        self._places, self._counts = places, Counter(place.speaker.casefold() for place in places)
        plausible = [place for place in places if look(place.speaker) is not Look.SPEECH]
        self._familiar = {place.first: place for place in plausible if self._recurs(place)}
        self._has_sentences = _mostly(self._speech(place)[:1].isupper() for place in self._familiar.values())
        self._bare_names = {place.stop - 1 for place in plausible if not place.text}
        self._stand_alone = sum(not place.text for place in places) * 2 > len(places)
        stamps = [place.start for place in places[:50] if place.start]
        self._is_export = len(stamps) > 1 and sum(map(is_dated, stamps)) * 2 > len(stamps)
        self._is_chat = pattern.is_chat or sum(map(is_time_of_day, stamps)) * 2 > len(stamps)
        self._is_stamped = self._is_export or sum(bool(p.start) for p in plausible) >= _MOST * len(plausible)
        self._stamped_names = {place.speaker.casefold() for place in places if place.start}
        self._usual_stamps = {(p.is_firm, is_time_of_day(p.start)) for p in self._familiar.values() if p.start}
        # Where turns are paragraphs or cues, the lines within one are no places for a name.
        self._is_in_blocks = _mostly(map(self._opens_a_block, self._familiar or [place.first for place in plausible]))
        # An assistant's answers are full of labels, and only two take part in such talk.
        opening = [n for p in plausible[:20] if not names.is_front_matter(n := p.speaker.casefold()) and n != "system"]
        self._is_assisted = not (names.ASKERS.isdisjoint(opening[:2]) or names.ASSISTANTS.isdisjoint(opening[:2]))
        self.heads: list[Head] = []
        # Places that fit the pattern, but were read as speech.
        self.passed_over: list[Head] = []
        for place in places:
            above = self.heads[-1] if self.heads else Head(0, 0, "", "…")
            # What follows a name on a line of its own is speech, however like a name it looks.
            is_like_speech = self._stand_alone if place.text else pattern.is_faint or _is_sentence(place.speaker)
            is_first_speech = not above.text and place.first == above.stop and is_like_speech and not place.start
            if place.first >= above.stop and (pattern.is_stated or (self._opens_a_turn(place) and not is_first_speech)):
                self.heads.append(place)
            elif place.first >= above.stop and place.text and (place.start or not self._is_stamped):
                self.passed_over.append(place)

    @cached_property
    def evidence(self) -> float:
        """Each turn counts for more where its name looks like one, recurs, has a stamp or is written twice."""
        silent = {head.first for head in self.heads}
        # A looser pattern fits the same turns and a little speech besides. Speech never fits "From … to …:".
        weight = 0.8 if self.pattern.is_faint and not self.pattern.is_chat else 1
        weight *= (4 if self.pattern.is_chat else 1.2) if self.pattern in self._makers.patterns else 1
        spoken = (h for h in self.heads if h.text or not (h.stop in silent or (self._is_stamp(h.stop) and not h.start)))
        signs = ((look(h.speaker) is Look.NAME, self._recurs(h), bool(h.start), h.stop - h.first > 2) for h in spoken)
        return weight * sum(0.5 + named + 2 * recurs + 2 * stamped + twice for named, recurs, stamped, twice in signs)

    def is_credible(self) -> bool:
        """A colon or two down a page of prose do not make it a dialogue."""
        lines, counts = self._lines, Counter(head.speaker.casefold() for head in self.heads)
        if not (heads := [h for h in self.heads if self._recurs(h) or not names.is_front_matter(h.speaker)]):
            return False
        above = [line for line in lines[: heads[0].first] if not line.lone_stamp]
        alone = [self._speech(head) for head in heads if not head.text]
        recurring = sum(counts[head.speaker.casefold()] > 1 for head in heads)
        below = [i for i in range(heads[0].first, len(lines)) if not self._is_stamp(i)]
        # The share of the lines of speech that open a turn. One that goes on with a sentence is no such line.
        covered = len(heads) / max(sum(not self._is_mid_sentence(i) for i in below) - len(alone), len(heads))
        is_stamped = sum(bool(head.start) for head in heads) * 2 > len(heads)
        are_codes = all(head.speaker.isupper() or head.speaker[-1].isdigit() for head in heads)
        follows_speech = any(ends_sentence(x.text) or x.text.islower() or x.leading_stamp[0] for x in above[-2:])
        # In "Ana / Hello / 7:03 PM", the stamp closes her message and does not open the next.
        is_one_late = [names.cleaned(line.text[:100]).casefold() in counts for line in above[-2:]] == [True, False]
        if (is_one_late and self._is_stamp(heads[0].first)) or (is_stamped and not self._are_above_speech(heads)):
            return False
        if not self.pattern.is_faint:
            is_first = not follows_speech and (not above or len(below) == 1 or heads[0].is_firm)
            return bool(recurring or are_codes or is_first or (len(heads) > 1 and covered > 0.3))
        if recurring * 2 >= len(heads) and len(counts) > 1:
            return is_stamped or (covered > 0.05 and (not follows_speech or counts.most_common(2)[1][1] > 1))
        if len(heads) < 2 or covered < (0.3 if all(head.is_firm for head in heads) else _MOST):
            return False
        are_said = bool(alone) and all(text[:1].isupper() and ends_sentence(text) for text in alone)
        are_names = all(look(head.speaker) is not Look.PHRASE and head.speaker.count(" ") < 3 for head in heads)
        if is_stamped or (follows_speech and not recurring):
            return is_stamped and (are_said or are_names or heads[0].is_firm)
        is_throughout = covered == 1 or bool(recurring) or len(heads) > 3
        return are_names and (are_said or (are_codes and bool(recurring)) if alone else is_throughout)

    def _are_above_speech(self, heads: Sequence[Head]) -> bool:
        """Where a name has its line to itself, speech is below. In "[0:03] Yeah", the word is the speech."""
        lines, alone = self._lines, [head for head in heads if not head.text]
        # Among stamps that nobody would say, a bare "10:30" is speech.
        are_firm = all(masked(head.start).startswith(FIRM) for head in alone)
        leading = {i for i, x in enumerate(lines) if x.leading_stamp[0] and not (are_firm and x.mask[0] == WEAK)}
        named = sum(look(h.speaker) is not Look.SPEECH and h.stop < len(lines) and h.stop not in leading for h in alone)
        stamped = sum(bool(lines[i].leading_stamp[1]) for i in leading)
        return len(alone) * 2 <= len(heads) or named * 2 >= max(len(alone), stamped)

    def _opens_a_turn(self, place: Head) -> bool:
        kind, name, is_faint = look(place.speaker), place.speaker.casefold(), self.pattern.is_faint
        if is_faint and not place.text and not self._has_speech_below(place):
            return False
        if self._is_stamped and not place.start:
            return not self._is_export and name in self._stamped_names
        is_odd_stamp = self._usual_stamps and (place.is_firm, is_time_of_day(place.start)) not in self._usual_stamps
        if place.start and is_odd_stamp and not place.is_firm:
            return False
        if place.is_firm and (place.stop - place.first == 1 or not is_faint):
            is_vouched_for = self._is_chat or self._is_dense
            if kind is Look.SPEECH:
                return is_vouched_for and (self._recurs(place) or (place.speaker.istitle() and " " in name))
            return is_vouched_for or self._recurs(place) or kind is Look.NAME
        if self._is_assisted and not place.start:
            return name in names.ASKERS | names.ASSISTANTS | {"system"}
        if kind is Look.SPEECH or (not place.text and _is_sentence(place.speaker)):
            return False
        return self._recurs(place) or self._merit_alone(place, kind) >= 2

    def _merit_alone(self, place: Head, kind: Look) -> float:
        """The case for a name that occurs once. "Ratio: 3 to 1" is unlike the other turns in too many ways."""
        name, speech, first = place.speaker, self._speech(place), place.first
        is_among_turns = first > [*self._familiar, first][0] and not place.start
        is_label = names.is_role(name) or name[-1].isdigit() or name.isupper()
        is_mid_sentence = self._is_mid_sentence(first) and not place.start
        is_out_of_place = is_mid_sentence or (self._is_in_blocks and not (place.start or self._opens_a_block(first)))
        # People do answer with a bare "yeah".
        is_plain = not is_mid_sentence and names.is_common_word(speech.partition(" ")[0].rstrip(",.?!"))
        is_small = self._has_sentences and not is_plain and (speech[:1].islower() or speech[:1].isdigit())
        is_topic = names.is_topic(name) or (name.istitle() and name.lower() in self._words)
        bullets = {self._lines[p.first].text[0] in "*-•#" for p in (*self._places[:2], *self._familiar.values())}
        # A sentence would have begun with the capital that only follows the mark.
        is_handle = name.islower() and name.count(" ") < 2 and (speech[:1].isupper() or name.isalnum())
        for_it = {Look.NAME: 3, Look.HANDLE: 1 + 2 * (is_handle and not self.pattern.is_faint)}.get(kind, 0)
        for_it += self._is_dense * (1 + (len(self._places) > 4 and bool(place.text or place.start)))
        odd = is_out_of_place + (bool(place.text) and self._stand_alone) + is_small * (2 - ends_sentence(speech))
        against = odd * (is_among_turns and not is_label and len(self._counts) > 2) * (1 + self._is_dense * (odd > 1))
        against += 9 * (is_topic and is_among_turns and not place.text.endswith("?"))
        against += 9 * ((self._lines[first].text[0] in "*-•#") not in bullets)
        return for_it - against - 9 * (self.pattern.is_faint and (is_out_of_place or ends_sentence(name)))

    @cached_property
    def _is_dense(self) -> bool:
        """Whether nearly every line where a name would stand has one: those stamped as the places are, or else all."""
        lines, starts = self._lines, {place.first for place in self._places}
        if self._is_stamped:
            usual = {x.stamp_edges for place in self._places for x in lines[place.first : place.stop] if x.has_stamp}
            stamped = (x.leading_stamp[1] for x in lines if x.has_stamp and x.stamp_edges in usual)
            return len(starts) >= _MOST * sum(not known.PRESENCE.fullmatch(rest) for rest in stamped)
        body = [i for i in range(min(starts), len(lines)) if not self._is_stamp(i)]
        slots = sum(self._opens_a_block(i) if self._is_in_blocks else not self._is_mid_sentence(i) for i in body)
        return len(starts) >= _MOST * slots / (1 + (self._stand_alone and not self._is_in_blocks))

    @cached_property
    def _words(self) -> set[str]:
        """Those that the file writes in small letters although it uses capitals. They name nobody."""
        words = (word for line in self._lines for word in line.text.split() if self._has_sentences)
        return {word for word in words if len(word) > 4 and not (self._is_in_blocks or names.is_role(word))}

    def _speech(self, place: Head) -> str:
        return place.text or (self._lines[place.stop].text if place.stop < len(self._lines) else "")

    def _recurs(self, place: Head) -> bool:
        return self._counts[place.speaker.casefold()] > 1

    def _is_stamp(self, i: int) -> bool:
        return i < len(self._lines) and bool(self._lines[i].lone_stamp)

    def _opens_a_block(self, i: int) -> bool:
        return i == 0 or self._lines[i].after_blank or self._is_stamp(i - 1)

    def _is_mid_sentence(self, i: int) -> bool:
        above = self._lines[i - 1]
        is_closed = ends_sentence(above.text) or above.stamp_edges[1] or i - 1 in self._bare_names
        return self._is_punctuated and not (is_closed or self._opens_a_block(i))

    def _has_speech_below(self, place: Head) -> bool:
        if place.stop == len(self._lines) or self._lines[place.stop - 1].text.endswith(","):
            return False
        if self._lines[place.first].text[:2] in ("- ", "* ", "• "):
            return False
        is_stamp = self._is_stamp(place.stop)
        is_taken = (is_stamp or place.stop in self._familiar) and not self._recurs(place)
        return not (is_taken or (is_stamp and FIRM in self._lines[place.stop].mask))

    def _is_notice(self, place: Head) -> bool:
        text = self._lines[place.first].text
        if not place.speaker or (place.text and not place.start and IN_BRACKETS.fullmatch(text)):
            return True
        if place.text and place.is_firm and self._makers.notice.fullmatch(place.text):
            return False  # the lines below an attachment are its sender's
        is_aside = ":" in text and not ends_sentence(text) and self._makers.aside.fullmatch(text)
        return any([is_aside, *(k.fullmatch(text) for k in (self._makers.notice, known.SCENE_HEADING, known.SECTION))])


def _mostly(signs: Iterable[bool]) -> bool:
    found = list(signs)
    return sum(found) >= max(2, _MOST * len(found))


def _is_sentence(label: str) -> bool:
    return look(label) is Look.SPEECH or (ends_sentence(label) and look(label) is not Look.NAME)
