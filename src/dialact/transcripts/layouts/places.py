"""Of the places in a text that fit a pattern, which do open a turn."""

from collections import Counter
from collections.abc import Sequence

from dialact.transcripts.layouts import known
from dialact.transcripts.layouts.names import ASKERS, ASSISTANTS, Look, is_common_word, is_front_matter, is_role, look
from dialact.transcripts.layouts.patterns import Head, Line, Pattern, ends_sentence
from dialact.transcripts.layouts.stamps import FIRM, is_dated, is_time_of_day

MOST = 0.75
_WRAPPED_WIDTH = 50


class Places:
    """The more the file vouches for a place, the less its words need to look like a name."""

    def __init__(self, pattern: Pattern, lines: Sequence[Line]) -> None:
        self._pattern, self._lines = pattern, lines
        places = [head for head in pattern.heads(lines) if head.speaker and not _is_notice(head, lines[head.first])]
        self._places = places
        self._counts = Counter(place.speaker.casefold() for place in places)
        plausible = [place for place in places if look(place.speaker) is not Look.SPEECH]
        self._familiar = {place.first for place in plausible if self._recurs(place)}
        self._first_familiar, self._second_familiar = [*sorted(self._familiar), len(lines), len(lines)][:2]
        self._names_stand_alone = sum(not place.text for place in places) * 2 > len(places)
        self._stamped_names = {place.speaker.casefold() for place in places if place.start}
        self._usual_bullets = {self._is_bulleted(place) for place in places[:2]}
        self._usual_bullets |= {self._is_bulleted(place) for place in plausible if self._recurs(place)}

        stamps = [place.start for place in places[:50] if place.start]
        self._is_export = len(stamps) > 1 and sum(map(is_dated, stamps)) * 2 > len(stamps)
        self._is_chat = sum(map(is_time_of_day, stamps)) * 2 > len(stamps)
        self._always_stamped = self._is_export or sum(bool(p.start) for p in plausible) >= MOST * len(plausible)
        self._is_punctuated = sum(ends_sentence(line.text) for line in lines) * 3 > len(lines)
        self._usual_stamps = {_kind_of_stamp(p) for p in plausible if p.start and self._recurs(p)}
        self._has_handles = any(look(p.speaker) is Look.HANDLE and self._recurs(p) for p in plausible)
        # Where turns are paragraphs or cues, the lines within one are no places for a name.
        opens = [self._opens_a_block(first) for first in self._familiar or (place.first for place in plausible)]
        self._is_in_blocks = sum(opens) >= max(2, MOST * len(opens))
        self._slots = self._count_slots(plausible)
        usual = [self._speech(place) for place in plausible if self._recurs(place)]
        self._opens_with_capitals = sum(text[:1].isupper() for text in usual) >= max(2, MOST * len(usual))
        self._closes_sentences = sum(map(ends_sentence, usual)) >= max(2, MOST * len(usual))
        # An assistant's answers are full of labels, and only two take part in such talk.
        opening = [
            name for p in plausible[:20] if (name := p.speaker.casefold()) != "system" and not is_front_matter(name)
        ][:2]
        self._is_assisted = not (ASKERS.isdisjoint(opening) or ASSISTANTS.isdisjoint(opening))

    def _count_slots(self, plausible: Sequence[Head]) -> int:
        """The lines where a name would stand: those stamped as the places are, or else all."""
        if self._always_stamped or not self._places:
            own = (line for place in self._places for line in self._lines[place.first : place.stop])
            usual = {line.stamp_edges for line in own if line.has_stamp}
            return sum(line.has_stamp and line.stamp_edges in usual for line in self._lines)
        body = [i for i in range(self._places[0].first, len(self._lines)) if not self._lines[i].lone_stamp]
        if self._is_in_blocks:
            return sum(map(self._opens_a_block, body))
        starts = {place.first for place in plausible}
        count = sum(i in starts or not self._is_mid_sentence(i) for i in body)
        # A name on a line of its own has a line of speech to itself too.
        alone = [place for place in plausible if not place.text and self._recurs(place)]
        is_paired = alone and sum(place.stop + 1 in starts for place in alone) >= MOST * (len(alone) - 1)
        return (count + 1) // 2 if is_paired else count

    def sorted_out(self) -> tuple[list[Head], list[Head], list[Head]]:
        """The places that open a turn, those that might have, and those of the first that might not."""
        heads: list[Head] = []
        passed_over = []
        for place in self._places:
            if heads and place.first < heads[-1].stop:
                continue
            # What follows a name on a line of its own is speech, however like a name it looks.
            is_first_speech = heads and not heads[-1].text and place.first == heads[-1].stop
            may_be_speech = not place.text and (
                (self._pattern.is_faint and not place.start) or _is_sentence(place.speaker)
            )
            may_be_speech |= bool(place.text) and self._names_stand_alone and not place.start
            if self._opens_a_turn(place) and not (is_first_speech and may_be_speech):
                heads.append(place)
            elif (place.text or place.is_firm) and (place.start or not self._always_stamped):
                passed_over.append(place)
        return heads, passed_over, [head for head in heads if self._oddness(head)]

    def _opens_a_turn(self, place: Head) -> bool:
        kind, name = look(place.speaker), place.speaker.casefold()
        if self._pattern.is_faint and not place.text and not self._has_speech_below(place):
            return False
        if self._always_stamped and not place.start:
            return not self._is_export and name in self._stamped_names
        if place.start and self._usual_stamps and not (place.is_firm or _kind_of_stamp(place) in self._usual_stamps):
            return False
        if place.is_firm and (place.stop - place.first == 1 or not self._pattern.is_faint):
            is_vouched_for = self._is_chat or len(self._places) >= MOST * self._slots
            if kind is Look.SPEECH:
                return is_vouched_for and self._recurs(place)
            return is_vouched_for or self._recurs(place) or kind is Look.NAME
        if self._is_assisted and not place.start:
            return name in ASKERS | ASSISTANTS | {"system"}
        if kind is Look.SPEECH or (not place.text and _is_sentence(place.speaker)):
            return False
        return self._recurs(place) or (self._oddness(place) < 2 and self._speaks_once(place, kind))

    def _oddness(self, place: Head) -> int:
        """In how many ways the only turn of a name is unlike the others, as "Ratio: 3 to 1" is among sentences."""
        name, speech = place.speaker, self._speech(place)
        is_label = is_role(name) or name[-1].isdigit() or name.isupper()
        if self._recurs(place) or place.start or is_label or place.first <= self._first_familiar:
            return 0
        is_mid_sentence = self._is_mid_sentence(place.first)
        # People do answer with a bare "yeah".
        is_plain = not is_mid_sentence and is_common_word(speech.partition(" ")[0].rstrip(",.?!"))
        is_small = self._opens_with_capitals and (speech[:1].islower() or speech[:1].isdigit()) and not is_plain
        is_out_of_place = is_mid_sentence or (self._is_in_blocks and not self._opens_a_block(place.first))
        return (
            is_out_of_place
            + (bool(place.text) and self._names_stand_alone)
            + is_small
            + (is_small and self._closes_sentences and not ends_sentence(speech))
        )

    def _speech(self, place: Head) -> str:
        return place.text or (self._lines[place.stop].text if place.stop < len(self._lines) else "")

    def _speaks_once(self, place: Head, kind: Look) -> bool:
        if is_front_matter(place.speaker):
            return place.first < self._second_familiar or place.text.endswith("?")
        if self._is_bulleted(place) not in self._usual_bullets:
            return False
        if self._is_in_blocks and self._pattern.is_faint and not (place.start or self._opens_a_block(place.first)):
            return False
        is_mid_sentence = self._is_mid_sentence(place.first) and not place.start
        if kind is Look.NAME:
            above = self._lines[place.first - 1]
            # Wrapping can put a name before a colon too: "we went to / Paris: it rained".
            is_wrapped = is_mid_sentence and len(above.text) > _WRAPPED_WIDTH and place.text[:1].islower()
            is_wrapped &= not self._pattern.is_faint
            return not (is_wrapped or (self._pattern.is_faint and ends_sentence(place.speaker)))
        if is_mid_sentence and place.text:
            opens_a_sentence = place.text[0].isupper() and not self._pattern.is_faint and place.speaker.count(" ") < 2
            return kind is Look.HANDLE and (opens_a_sentence or len(self._places) >= self._slots)
        is_like_the_rest = self._has_handles and len(place.speaker.split()) < 3 and not self._pattern.is_faint
        # A sentence would have begun with the capital that only follows the mark.
        is_like_the_rest |= place.speaker.islower() and place.speaker.count(" ") < 2 and place.text[:1].isupper()
        is_dense = is_like_the_rest or len(self._places) >= MOST * self._slots
        return is_dense and (kind is Look.HANDLE or (len(self._places) > 4 and bool(place.text or place.start)))

    def _opens_a_block(self, i: int) -> bool:
        return i == 0 or self._lines[i].after_blank or bool(self._lines[i - 1].lone_stamp)

    def _is_mid_sentence(self, i: int) -> bool:
        above = self._lines[i - 1]
        is_closed = ends_sentence(above.text) or above.stamp_edges[1]
        return self._is_punctuated and not (is_closed or self._opens_a_block(i))

    def _recurs(self, place: Head) -> bool:
        return self._counts[place.speaker.casefold()] > 1

    def _is_bulleted(self, place: Head) -> bool:
        """Whether a bullet or emphasis comes first, as it may before a label within speech."""
        return self._lines[place.first].text[0] in "*-•#"

    def _has_speech_below(self, place: Head) -> bool:
        if place.stop == len(self._lines) or self._lines[place.stop - 1].text.endswith(","):
            return False
        below = self._lines[place.stop]
        if below.lone_stamp and FIRM in below.mask:
            return False
        return self._recurs(place) or not (place.stop in self._familiar or below.lone_stamp)


def _kind_of_stamp(place: Head) -> tuple[bool, bool]:
    return place.is_firm, is_time_of_day(place.start)


def _is_sentence(label: str) -> bool:
    return look(label) is Look.SPEECH or (ends_sentence(label) and look(label) is not Look.NAME)


def _is_notice(place: Head, line: Line) -> bool:
    if place.text and not place.start and known.IN_BRACKETS.fullmatch(line.text):
        return True
    return any(kind.fullmatch(line.text) for kind in (known.NOTICE, known.APPENDIX, known.SCENE_HEADING, known.SECTION))
