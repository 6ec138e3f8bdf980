"""JSON and JSON lines as syntax. What the values mean is for `json_shapes`."""

import json
import math
import re
from collections import Counter
from typing import Any

from dialact.errors import DialactError
from dialact.transcripts.limits import MAX_NESTING
from dialact.transcripts.source import Source, excerpt

Placed = tuple[str, Any]
_NOT_SPACE = re.compile(r"\S")


def parse(source: Source, first_line: int = 1) -> list[Placed]:
    """Every top-level value, with the line where it starts."""
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite, strict=False)
    text, values = source.text, []
    line, counted, position = first_line, 0, 0
    while opening := _NOT_SPACE.search(text, position):
        line += text.count("\n", counted, opening.start())
        try:
            value, position = decoder.raw_decode(text, counted := opening.start())
            _check_depth(value)
        except json.JSONDecodeError as error:
            raise _syntax_error(source, error, first_line) from error
        except RecursionError as error:
            problem = f"the JSON is nested more than {MAX_NESTING} deep. Give a flat list of records"
            raise source.error(problem, f"line {line}") from error
        except ValueError as error:
            raise source.error(f"{error}. Correct the value that starts here", f"line {line}") from error
        values.append((f"line {line}", value))
    return values


def at(value: object, path: str) -> Any:
    """What lies at a path such as "results.0.text", or None."""
    for step in path.split(".") if path else ():
        if isinstance(value, list) and step.isdecimal():
            value = value[int(step)] if int(step) < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


def objects(value: object, path: str) -> list[Any]:
    """The objects in the list at a path."""
    return [item for item in items if isinstance(item, dict)] if isinstance(items := at(value, path), list) else []


def _syntax_error(source: Source, error: json.JSONDecodeError, first_line: int) -> DialactError:
    end, cause = len(error.doc.rstrip()), f"is broken ({error.msg.removesuffix(' at').lower()})"
    if error.pos >= end or error.msg.startswith("Unterminated"):
        error = json.JSONDecodeError(cause := "stops short", error.doc, min(error.pos, end))
    place = f"line {error.lineno + first_line - 1}, column {error.colno}"
    return source.error(f"the JSON {cause}. Export the file again, or correct it there", place)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The standard reader keeps the last of two equal keys, which could drop speech."""
    if len(result := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"an object has the key {excerpt(key)} twice")
    return result


def _finite(number: str) -> float | None:
    return float(number) if math.isfinite(float(number)) else None


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        if not (nested := [item for item in level if isinstance(item, list | dict)]):
            return
        level = [child for item in nested for child in (item.values() if isinstance(item, dict) else item)]
    raise RecursionError
