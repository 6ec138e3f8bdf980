"""A study's bundles, or saved ones, on the test split of another corpus."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from dialact.bundle.manifest import CONTEXT, ENCODER, TOKENIZER
from dialact.settings import Settings, Size
from pipeline.study.design import Names


class Transfer(Settings):
    bundles: Names = Field(default=[])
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

    @model_validator(mode="after")
    def _has_a_model(self) -> Self:
        if not (self.bundles or self.beside):
            raise ValueError("it has no model to score. Name one under `bundles` or `beside`.")
        return self

    def watched_files(self) -> list[Path]:
        """The taggers alone, so that a new judge repeats nothing."""
        taggers = [folder / file for folder in self.beside.values() for file in (ENCODER, CONTEXT, TOKENIZER)]
        return [*taggers, *filter(None, [self.model_labels])]
