"""A corpus whose conversations exist in several languages."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import pandas as pd

from dialact.corpora.archive import ArchivedCorpus
from dialact.corpora.base import COLUMNS
from dialact.corpora.rows import Row
from dialact.dialogue import LabelSet

PARALLEL_COLUMNS = [*COLUMNS, "aligned", "language"]
# A speaker, and the sentences in each language.
Turn = tuple[str, Mapping[str, Sequence[str]]]


class ParallelCorpus(ArchivedCorpus):
    """`parse` gives PARALLEL_COLUMNS, and `read` the rows in the `language` of its `Config`.

    An `aligned` row says in its language what the English row of the same (conversation, index) says, so a label
    carries across. Any other row is only context. Where a translation has no row, the text is empty.
    """

    labels = LabelSet(())

    def read(self, folder: Path) -> pd.DataFrame:
        table = super().read(folder)
        english, wanted = (table[table["language"] == language] for language in ("en", self.config.language))
        rows = pd.concat([wanted, english.assign(text="", aligned=False)]).drop_duplicates(["conversation", "index"])
        return rows.drop(columns="language").sort_values(["conversation", "index"], ignore_index=True)


def parallel_rows(conversation: str, turns: Iterable[Turn], split: str) -> Iterator[Row]:
    """The English sentences are numbered. A turn with another count of sentences stands whole at its first index."""
    start = 0
    for speaker, versions in turns:
        count = len(versions["en"])
        for language, said in versions.items():
            if len(said) == count:
                for index, text in enumerate(said, start):
                    yield conversation, index, speaker, text, None, split, True, language
            elif said and count:
                yield conversation, start, speaker, " ".join(said), None, split, count == 1, language
        start += count
