"""`make bench`: each piece of work beside its baseline, written to reports/bench/."""

import sys
from importlib import import_module

from benchmarks.common import TOO_FAR, provenance
from dialact import hardware
from dialact.cores import usable_cores
from pipeline.cores import use_threads
from pipeline.study.layout import REPORTS

ROWS = ["characters", "epoch", "tagger", "throughput", "summary", "serving", "scaling", "languages", "whole_run"]


def main(rows: list[str]) -> None:
    if unknown := [row for row in rows if row not in ROWS]:
        sys.exit(f"There is no benchmark '{unknown[0]}'. Choose from: {' '.join(ROWS)}.")
    hardware.flush_denormals()
    (REPORTS / "bench").mkdir(exist_ok=True)
    failed = []
    for row in rows:
        use_threads(usable_cores())
        made = f"Made by `make bench ROWS={row}`. {provenance()}"
        page = f"{import_module(f'benchmarks.{row}').measure()}\n\n{made}\n"
        (REPORTS / "bench" / f"{row}.md").write_text(page)
        print(page, flush=True)
        if TOO_FAR in page:
            failed.append(row)
    if failed:
        sys.exit(f"The answers differ from the baseline's by more than is allowed in: {' '.join(failed)}.")


if __name__ == "__main__":
    main(sys.argv[1:] or ROWS)
