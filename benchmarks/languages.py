"""How often talk goes to the model for its language, and what detecting that costs."""

import time
from collections.abc import Sequence
from statistics import fmean

from benchmarks.common import corpus_table, scratch_folder
from dialact.dialogue.language import ENGLISH, SHIPPED, languages_of
from dialact.dialogue.text import asr
from pipeline.reporting import markdown as md

Talks = Sequence[Sequence[str]]

# Each corpus's block in params.yaml, with its language.
CORPORA = {
    **dict.fromkeys(("irc", "circa", "ami", "scout", "bcontrast"), ENGLISH),
    "bcontrast_de": "de",
    "diabla_fr": "fr",
    "real_persona_chat": "ja",
    "crosswoz": "zh",
    "woz2_de": "de",
    "woz2_it": "it",
    **{f"written_{language}": language for language in SHIPPED[1:]},
}
MOST_PAIRS = 1000
HEADER = ["Talk", "Language", "Conversations", "Whole", "Named", "Pairs", "Alone", "As speech", "In a file", "Refused"]


def row(talks: Talks, language: str) -> list[object]:
    def alone(its: Talks) -> list[str]:
        return [languages_of({None: talk})[None] for talk in its]

    def right(found: Sequence[str]) -> str:
        return f"{fmean(each in SHIPPED and (each == ENGLISH) == (language == ENGLISH) for each in found):.1%}"

    every = [talk[first : first + 2] for talk in talks for first in range(0, len(talk) - 1, 2)]
    pairs = every[:: -(-len(every) // MOST_PAIRS)]
    whole, two, spoken = alone(talks), alone(pairs), alone([list(map(asr, pair)) for pair in pairs])
    together = list(languages_of(dict(enumerate(pairs))).values())
    refused = sum(each not in SHIPPED for each in (*whole, *two, *spoken, *together))
    named = f"{fmean(each == language for each in whole):.1%}"
    return [
        f"{len(talks):,}",
        right(whole),
        named,
        f"{len(pairs):,}",
        right(two),
        right(spoken),
        right(together),
        refused,
    ]


def measure() -> str:
    rows = []
    english: Talks = []
    for name, language in CORPORA.items():
        with scratch_folder() as folder:
            table = corpus_table(name, folder)
        test = table[(table["split"] == "test") & (table["text"] != "")]
        talks = [list(texts) for _, texts in test.groupby("conversation", sort=False)["text"]]
        rows.append([md.code(name), language, *row(talks, language)])
        english = talks if name == "bcontrast" else english
    started = time.process_time()
    languages_of(dict(enumerate(english)))
    cost = 1e6 * (time.process_time() - started) / sum(map(len, english))
    return f"""# Detecting the language

The share of each corpus's test split that goes to the right model: `general` for English, and else `multilingual`.
The thresholds were chosen on the training splits.

- **Whole** is each conversation with no file around it, and **Named** the share of those whose language is also right.
- **Pairs** are two lines in a row, taken evenly from all through the split. Each is read **alone**, then alone in lower
  case with no punctuation, **as speech** is transcribed, and then **in a file** with the others.
- **Refused** counts the times, in all four readings, that it was taken for a language that no model covers.

{md.table(HEADER, rows, text_columns=2)}

In `woz2_de` and `woz2_it`, one speaker writes English, so many pairs are mostly English. `irc` counts as English, though
a few of its lines are not. The `written` talk is model-written. No talk in a language that is not covered was measured.

On the English of `bcontrast`, detection takes {cost:.0f} µs of CPU time for each line."""
