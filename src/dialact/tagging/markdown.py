"""The blocks of a message that is written in Markdown."""

from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


class Block(NamedTuple):
    start: int  # in characters
    stop: int
    is_prose: bool  # and so may hold several utterances


def blocks(text: str) -> list[Block]:
    """Paragraphs, headings, list items, tables and code blocks, each with its own marks. Rules are left out."""
    if "\n" not in text:
        return [Block(0, len(text), is_prose=not text.startswith("```"))]
    offsets = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    # The line where each block begins. It runs on to the next, so that nothing is lost.
    kinds = {0: "paragraph_open"}
    in_item = False
    for token in _parser().parse(text.replace("\r", " ")):
        if token.map and token.type in ("paragraph_open", "heading_open", "table_open", "fence", "hr"):
            is_item = in_item and token.type == "paragraph_open"
            kinds[token.map[0]] = "item" if is_item else token.type
            # A line that is not indented ends a list, whatever the standard says.
            for line in range(token.map[0] + 1, token.map[1]) if is_item else ():
                if not text[offsets[line]].isspace():
                    kinds[line] = "paragraph_open"
                    break
        in_item = token.type == "list_item_open"
    found = []
    for (line, kind), stop in zip(kinds.items(), [*list(kinds)[1:], len(offsets) - 1], strict=True):
        part = text[offsets[line] : offsets[stop]]
        if part.strip() and kind != "hr":
            start = offsets[line] + len(part) - len(part.lstrip())
            found.append(Block(start, start + len(part.strip()), kind == "paragraph_open"))
    return found or [Block(0, len(text), is_prose=False)]


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # People indent, underline and use angle brackets without meaning code, a heading or HTML.
    return MarkdownIt("zero").enable(["blockquote", "fence", "heading", "hr", "list", "table"])
