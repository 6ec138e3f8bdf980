"""ELAN's annotation files."""

import re
import tempfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from dialact.transcripts.formats.tiers import NOT_SPEECH, Tier, read_tiers
from dialact.transcripts.source import Source
from dialact.transcripts.transcript import Transcript, Turn

_SIGNATURE = re.compile(r"\s*+(?:<[?!][^>]*+>\s*+)*+<ANNOTATION_DOCUMENT")
_SCHEMA_LOCATION = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"


def recognises(source: Source) -> bool:
    return _SIGNATURE.match(source.text) is not None


def read(source: Source) -> Transcript:
    return read_tiers(source, _tiers(source))


def _tiers(source: Source) -> list[Tier]:
    from pympi import Eaf

    # The library reads only paths, needs a schema location, and does not say where XML is broken.
    try:
        root = ElementTree.fromstring(source.text.lstrip())
    except ElementTree.ParseError as error:
        raise source.error("the XML is broken. Save it again from ELAN", f"line {error.position[0]}") from error
    root.set(_SCHEMA_LOCATION, "")
    try:
        with tempfile.TemporaryDirectory() as folder:
            ElementTree.ElementTree(root).write(path := Path(folder, "transcript.eaf"), encoding="utf-8")
            document = Eaf(str(path), suppress_version_warning=True)
        return [_tier(document, name) for name in document.get_tier_names()]
    except (LookupError, ValueError, RecursionError) as error:
        raise source.error(f"a part is missing or wrong ({error}). Save it again from ELAN") from error


def _tier(document: Any, name: str) -> Tier:
    attributes = document.get_parameters_for_tier(name)
    kind = document.linguistic_types.get(attributes.get("LINGUISTIC_TYPE_REF"), {})
    participant = attributes.get("PARTICIPANT", "").strip() or None
    turns: list[Turn] = []
    for start, end, text, *_ in document.get_annotation_data_for_tier(name):
        if text.strip():
            # The parts of a subdivided annotation may have no times of their own.
            seconds = start / 1000 if start is not None else turns[-1].start if turns else None
            turns.append(Turn(text.strip(), participant or name, seconds, None if end is None else end / 1000))
    is_code = "PARENT_REF" in attributes or "CONTROLLED_VOCABULARY_REF" in kind or NOT_SPEECH.search(name)
    return Tier(name, participant, not is_code, turns)
