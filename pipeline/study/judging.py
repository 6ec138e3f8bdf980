"""A judge of outcomes and commitments for one of a study's bundles."""

from pathlib import Path

from pydantic import Field

from dialact.settings import Block, Count, Settings
from pipeline.study.design import Name, Names


class JudgedTalk(Settings):
    # Each has the folders train, validation, test, replies, second and rules, with a file for each corpus.
    labels: list[Path]
    # The corpora to read, and how many rows of each one's training talk teach by their links and by swapped replies.
    corpora: dict[Name, Count]
    # A translation takes the labels of its original.
    translations: dict[Name, Name] = Field(default={})
    # Of these corpora, only about so many rows of the labelled training talk are drawn.
    most_labelled: dict[Name, Count] = Field(default={})
    # Those with test labels alone, which the report gives apart.
    kept_out: Names = Field(default=[])

    def watched_files(self) -> list[Path]:
        return sorted(file for folder in self.labels for file in folder.glob("*/*.txt"))


class Judging(Settings):
    talk: JudgedTalk
    trainer: Block
