"""A study's bundles on the test split of another corpus."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from dialact.settings import Settings, Size
from pipeline.study.design import Names


class Transfer(Settings):
    bundles: Annotated[Names, Field(min_length=1)]
    # Saved models to score beside them, by the name that the report gives each.
    beside: dict[str, Path] = Field(default={})
    # For a corpus with no test split.
    split: Literal["validation", "test"] = "test"
    # Whole conversations are drawn up to about this many rows. None takes all.
    most_rows: Size | None = None
    # Whether to score `finished` too, on utterances that are cut off.
    finished: bool = False
    # Our own labels on some validation rows, to compare with the corpus's.
    model_labels: Path | None = None

    def watched_files(self) -> list[Path]:
        return [*(folder / "bundle.json" for folder in self.beside.values()), *filter(None, [self.model_labels])]
