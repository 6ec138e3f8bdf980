"""A student that takes some codes out of the sets that other corpora's rows allow."""

from dataclasses import replace

from pydantic import Field

from dialact.dialogue import LabelledTalk
from dialact.dialogue.layers import as_sets
from dialact.training.student import Student


class Narrowed(Student):
    """Any code of a set costs nothing, so a network can come to give a rare one to all talk unlike its own corpus."""

    class Config(Student.Config):
        # Only rows that allow nothing else teach these.
        rare_acts: list[str] = Field(default=[])

    def prepared(self, train: LabelledTalk, validation: LabelledTalk) -> LabelledTalk:
        acts = as_sets(train.acts, len(self.labels))
        common = acts.copy()
        common[:, self.labels.encode(self.config.rare_acts)] = False
        return super().prepared(replace(train, acts=common | (acts & ~common.any(axis=1, keepdims=True))), validation)
