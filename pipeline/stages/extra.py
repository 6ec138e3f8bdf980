"""Get another corpus's training rows, with their acts as sets of the study's own codes."""

import pandas as pd

from dialact.corpora.base import COLUMNS
from dialact.corpora.mixture import without_lines
from dialact.settings import Block
from pipeline.artifacts import Dataset
from pipeline.job import Job


def main(job: Job) -> None:
    own, codes = Dataset.load(job.input("split")), job.parsed(Block, f"corpora.{job.study.corpus}").target.codes_for
    corpus = job.block(f"corpora.{job.name}").create()
    (copy := job.folder / "corpus").mkdir()
    corpus.fetch(copy, job.run)
    table = corpus.read(copy).query("split == 'train'").reset_index(drop=True)
    acts = table["allowed"] if "allowed" in table else corpus.general_acts(table)
    extra = pd.DataFrame(
        {
            **table[COLUMNS],
            "conversation": f"{job.name}/" + table["conversation"].astype(str),
            "text": without_lines(table["text"], own.held_out["text"]),
            "act": None,
            "allowed": [sorted({code for act in row for code in codes[act]}) for row in acts],
            "source": table.get("source", job.name),
            "single": table.get("single", 1),
        }
    )
    Dataset(extra, own.labels).save(job.folder)
    job.run.notes["labelled_rows"] = extra[extra["allowed"].map(len) > 0]["source"].value_counts().to_dict()
