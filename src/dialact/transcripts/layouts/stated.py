"""A layout that the user states, applied to the text of turns that a table or another format has already divided."""

from collections.abc import Sequence
from contextlib import suppress

from dialact.transcripts.layouts.patterns import Line, Pattern
from dialact.transcripts.layouts.stamps import Reading, times
from dialact.transcripts.transcript import Turn


def take_apart(turns: Sequence[Turn], template: str) -> None:
    """Move stamps and names out of the text. Where most turns do not fit, the layout was meant for other files."""
    pattern = Pattern.stated(template)
    lines = [[Line.of(0, text) for text in turn.text.split("\n")] for turn in turns]
    heads = [next((head for head in pattern.heads(its) if head.first == 0), None) for its in lines]
    if heads.count(None) * 2 > len(turns):
        return
    for turn, its_lines, head in zip(turns, lines, heads, strict=True):
        if head:
            turn.text = "\n".join([head.text, *(line.text for line in its_lines[head.stop :])]).strip()
            turn.speaker, turn.words = head.speaker or turn.speaker, ()
            with suppress(ValueError):
                starts = times(head.start, Reading())
                turn.start = next(iter(starts), turn.start)
                turn.end = next(iter(starts[1:] + times(head.end, Reading())), turn.end)
