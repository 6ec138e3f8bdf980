"""`dialact summary` beside `dialact tag`, on the same tables and with no option."""

import sys
from pathlib import Path

from benchmarks.common import corpus_table, run, scratch_folder
from pipeline.reporting import markdown as md

TALK = {"bcontrast": "Service chats", "primock57": "Consultations", "ami": "Meetings"}
UTTERANCES, REPEATS = 6000, 3


def measure() -> str:
    rows = []
    with scratch_folder() as folder:
        for corpus, title in TALK.items():
            table = corpus_table(corpus, folder / corpus).head(UTTERANCES)
            table[["conversation", "speaker", "text"]].to_csv(talk := folder / "talk.csv", index=False)
            tag, summary = (
                min(run([sys.executable, "-m", "dialact", *command], Path.cwd()).seconds for _ in range(REPEATS))
                for command in (["tag", talk, "-o", folder / "tags.csv"], ["summary", talk, "-o", folder / "page.html"])
            )
            rows.append([title, f"{len(table):,}", f"{tag:.1f}", f"{summary:.1f}", f"{summary / tag:.2f}"])
    return f"""# What a summary costs

Each command is timed whole, from its start to its written output, and the fastest of {REPEATS} runs counts. `tag` writes a
table and `summary` the report page. The talk is from BConTrasT, PriMock57 and AMI.

{md.table(["Talk", "Rows", "`tag` (s)", "`summary` (s)", "Times as long"], rows)}"""
