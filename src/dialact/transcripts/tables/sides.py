"""Speakers from a column that says only which side spoke, as `direction` does."""

import re
from collections.abc import Iterable, Sequence

from dialact.transcripts.tables.headings import heading_key

_SIDE_HEADING = re.compile(r"(?:message|sender|author|actor|data|kwargs)?(?:type|direction)|event|source|origin|side")
_SIDE = re.compile(
    r"(?:in|out)(?:coming|going|bound(?:-\w+)?)?|sent|received|human|ai|user|bot|assistant|agent|customer|visitor"
    r"|microphone|system"
)
_OWN_HEADING = re.compile(r"(?:key)?(?:is)?(?:fromme|sender|outgoing|user)")
_OWN = {"true": "outgoing", "1": "outgoing", "false": "incoming", "0": "incoming"}


def tells_sides(heading: str) -> bool:
    return any(kind.fullmatch(heading_key(heading)) for kind in (_SIDE_HEADING, _OWN_HEADING))


def sides(heading: str, cells: Iterable[str]) -> Sequence[str | None]:
    """Each row's side, or nothing if the column is about something else, such as the direction of the whole call."""
    if _OWN_HEADING.fullmatch(heading_key(heading)):
        found = [_OWN.get(cell.casefold()) for cell in cells]
    else:
        found = [cell if _SIDE.fullmatch(cell.casefold()) else None for cell in cells]
    return found if len(set(found) - {None}) > 1 and found.count(None) * 4 <= len(found) else ()
