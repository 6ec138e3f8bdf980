"""ELAN: an act tier under each speaker's tier, in a new document or in the one that was tagged.

The XML is edited directly. A library that reads a document into its own objects writes back only what it knows.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import count
from typing import BinaryIO, NamedTuple
from xml.etree.ElementTree import Element, ElementTree, SubElement, fromstring, indent

from dialact.dialogue.text import is_unspaced
from dialact.dialogue.turn_words import word_spans
from dialact.outputs.exports.timeline import Row, Span, lanes, numbered, one_line, spans, speaker_lanes

_NEW_DOCUMENT = """<ANNOTATION_DOCUMENT AUTHOR="" DATE="{date}" FORMAT="2.8" VERSION="2.8"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:noNamespaceSchemaLocation="http://www.mpi.nl/tools/elan/EAFv2.8.xsd">
  <HEADER MEDIA_FILE="" TIME_UNITS="milliseconds"/>
  <TIME_ORDER/>
</ANNOTATION_DOCUMENT>"""
# The schema's order. Every other part comes after these.
_PARTS = ("LICENSE", "HEADER", "TIME_ORDER", "TIER", "LINGUISTIC_TYPE", "LOCALE", "LANGUAGE", "CONSTRAINT")
_SPEECH_TYPE, _ACT_TYPE, _WITHIN = "dialact-utterance", "dialact-act", "Included_In"


class _Annotation(NamedTuple):
    start: int
    end: int
    words: set[str]


class _Tier(NamedTuple):
    # The nearest tier that has times, since only such a one can be an act tier's parent.
    timed: Element
    annotations: list[_Annotation]


def write(columns: Sequence[str], rows: Iterable[Row], out: BinaryIO, original: str | None = None) -> None:
    """`original` is the XML of the ELAN file that the rows were read from."""
    date = datetime.now(UTC).isoformat(timespec="seconds")
    document = _Document(fromstring(original.lstrip() if original else _NEW_DOCUMENT.format(date=date)))
    tiers_of = document.tiers_by_speaker()
    under: dict[Element, list[Span]] = defaultdict(list)
    homeless = []
    for span in spans(rows):
        tier, parts = _spoken_in(span, tiers_of.get(span.speaker.casefold(), []))
        if tier is None:
            homeless.append(span)
        else:
            under[tier] += parts
    for lane in speaker_lanes(homeless):
        under[document.add_speech(lane)] = lane
    for tier, acts in under.items():
        for lane in lanes(acts):
            document.add_acts(tier, lane)
    document.write(out)


def _words(text: str) -> set[str]:
    """Where there are no spaces, each letter counts."""
    return {text[start:stop] for start, stop in word_spans(text)} if is_unspaced(text) else set(text.split())


def _spoken_in(span: Span, tiers: Sequence[_Tier]) -> tuple[Element | None, list[Span]]:
    """The tier that has the utterance's words at its time, and the utterance cut to that tier's annotations."""
    words, most = _words(span.text), 0
    found: tuple[Element | None, list[Span]] = None, []
    for timed, annotations in tiers:
        first = stop = bisect_right(annotations, span.start, key=lambda annotation: annotation.end)
        while stop < len(annotations) and annotations[stop].start < span.end:
            stop += 1
        during = annotations[first:stop]
        if (shared := len(words.intersection(word for part in during for word in part.words))) > most:
            edges = dict.fromkeys((max(span.start, part.start), min(span.end, part.end)) for part in during)
            most, found = shared, (timed, [span._replace(start=start, end=end) for start, end in edges])
    return found


class _Document:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._tier_names = {tier.get("TIER_ID", "").casefold() for tier in root.findall("TIER")}
        self._ids = {value for part in root.iter() for key, value in part.items() if key.endswith("_ID")}
        self._numbers = {"a": count(1), "ts": count(1)}

    def tiers_by_speaker(self) -> dict[str, list[_Tier]]:
        slots = {slot.get("TIME_SLOT_ID"): slot.get("TIME_VALUE") for slot in self._root.iter("TIME_SLOT")}
        owners = {part.get("ANNOTATION_ID"): (tier, part) for tier, part in self._annotations()}
        tiers: dict[Element, _Tier] = {}
        for tier, part in self._annotations():
            timed, aligned = tier, part
            while aligned.get("ANNOTATION_REF") in owners:
                timed, aligned = owners[aligned.get("ANNOTATION_REF")]
            start, end = (slots.get(aligned.get(f"TIME_SLOT_REF{edge}")) for edge in (1, 2))
            if start and end and int(start) < int(end):
                annotation = _Annotation(int(start), int(end), _words(part.findtext("ANNOTATION_VALUE", "")))
                tiers.setdefault(tier, _Tier(timed, [])).annotations.append(annotation)
        found = defaultdict(list)
        for tier, content in tiers.items():
            content.annotations.sort(key=lambda annotation: annotation.start)
            found[(one_line(tier.get("PARTICIPANT")) or one_line(tier.get("TIER_ID"))).casefold()].append(content)
        return found

    def add_speech(self, lane: Sequence[Span]) -> Element:
        self._declare("LINGUISTIC_TYPE", "LINGUISTIC_TYPE_ID", _SPEECH_TYPE, TIME_ALIGNABLE="true")
        tier = self._add_tier(lane[0].speaker or "speech", _SPEECH_TYPE, lane[0].speaker)
        if language := lane[0].language:
            self._declare("LANGUAGE", "LANG_ID", language)
            tier.set("LANG_REF", language)
        for span in lane:
            self._annotate(tier, span, span.text)
        return tier

    def add_acts(self, parent: Element, lane: Sequence[Span]) -> None:
        self._declare("LINGUISTIC_TYPE", "LINGUISTIC_TYPE_ID", _ACT_TYPE, TIME_ALIGNABLE="true", CONSTRAINTS=_WITHIN)
        self._declare("CONSTRAINT", "STEREOTYPE", _WITHIN, DESCRIPTION="Within the parent annotation's interval")
        tier = self._add_tier(f"act@{parent.get('TIER_ID')}", _ACT_TYPE, parent.get("PARTICIPANT", ""))
        tier.set("PARENT_REF", parent.get("TIER_ID", ""))
        for span in lane:
            self._annotate(tier, span, span.act)

    def write(self, out: BinaryIO) -> None:
        for last in self._root.iterfind("HEADER/PROPERTY[@NAME='lastUsedAnnotationId']"):
            # ELAN numbers a person's next annotation from here.
            last.text = str(max((int(id[1:]) for id in self._ids if id[:1] == "a" and id[1:].isdecimal()), default=0))
        self._root[:] = sorted(self._root, key=lambda p: _PARTS.index(p.tag) if p.tag in _PARTS else len(_PARTS))
        indent(self._root, "    ")
        ElementTree(self._root).write(out, encoding="UTF-8", xml_declaration=True)

    def _annotations(self) -> Iterator[tuple[Element, Element]]:
        return ((tier, part) for tier in self._root.findall("TIER") for part in tier.iterfind("ANNOTATION/*"))

    def _declare(self, tag: str, key: str, name: str, **attributes: str) -> None:
        if self._root.find(f"{tag}[@{key}='{name}']") is None:
            SubElement(self._root, tag, {key: name, **attributes})

    def _add_tier(self, name: str, kind: str, participant: str) -> Element:
        attributes = {"TIER_ID": numbered(name, self._tier_names), "LINGUISTIC_TYPE_REF": kind}
        return SubElement(self._root, "TIER", attributes | ({"PARTICIPANT": participant} if participant else {}))

    def _annotate(self, tier: Element, span: Span, value: str) -> None:
        attributes = {"ANNOTATION_ID": self._new_id("a")}
        for key, time in (("TIME_SLOT_REF1", span.start), ("TIME_SLOT_REF2", span.end)):
            attributes[key] = self._new_id("ts")
            SubElement(
                next(self._root.iter("TIME_ORDER")), "TIME_SLOT", TIME_SLOT_ID=attributes[key], TIME_VALUE=str(time)
            )
        annotation = SubElement(SubElement(tier, "ANNOTATION"), "ALIGNABLE_ANNOTATION", attributes)
        SubElement(annotation, "ANNOTATION_VALUE").text = value

    def _new_id(self, prefix: str) -> str:
        name = next(f"{prefix}{n}" for n in self._numbers[prefix] if f"{prefix}{n}" not in self._ids)
        self._ids.add(name)
        return name
