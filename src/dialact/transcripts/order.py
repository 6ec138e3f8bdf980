"""Puts dated messages oldest first."""

from dataclasses import replace
from itertools import groupby, pairwise

from dialact.transcripts.source import Origin
from dialact.transcripts.tables.times import is_date
from dialact.transcripts.transcript import Transcript


def oldest_first(origin: Origin, transcript: Transcript) -> Transcript:
    """Most interfaces list the newest message first. Reversing, unlike sorting, keeps those of one second in order."""
    talks = [list(turns) for _, turns in groupby(transcript.turns, key=lambda turn: turn.conversation)]
    places = []
    for turns in talks:
        dates = [turn.start for turn in turns if turn.start and is_date(turn.start)]
        if sum((later < date) - (later > date) for date, later in pairwise(dates)) > 0 and dates[0] > dates[-1]:
            places.append(turns[0].place)
            turns.reverse()
    origin.warn_of_places("the newest message is first, so the order was reversed", places)
    return replace(transcript, turns=[turn for turns in talks for turn in turns])
