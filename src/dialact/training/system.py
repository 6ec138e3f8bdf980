"""The one interface that every dialogue act recogniser meets."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar, Literal

from dialact.dialogue import LabelledTalk, LabelSet, Prediction, Talk
from dialact.dialogue.layers import ACT
from dialact.features.resources import Resource
from dialact.run import Run
from dialact.settings import Settings, Size


class System(ABC):
    class Config(Settings):
        threads: Size = 1

    # Whether it reads `Talk.vectors`, or makes its own tokens from `Talk.texts`.
    reads: ClassVar[Literal["vectors", "tokens"]]
    task: ClassVar[Literal["acts", "pairs"]] = "acts"
    # The layer of annotation that it predicts.
    layer: ClassVar[str] = ACT
    # The kind of resource that it learns from, if any. Its Config then has `resource`, and its Run the folder.
    needs: ClassVar[type[Resource] | None] = None

    def __init__(self, config: Any, labels: LabelSet) -> None:
        self.config, self.labels = config, labels

    @abstractmethod
    def fit(self, train: LabelledTalk, validation: LabelledTalk, run: Run) -> None: ...

    @abstractmethod
    def predict(self, talk: Talk) -> Prediction:
        """Each utterance's act, from itself and the earlier utterances of its conversation alone."""

    @abstractmethod
    def save(self, folder: Path) -> None: ...

    @abstractmethod
    def load(self, folder: Path) -> None:
        """Take what `save` wrote, in place of `fit`."""
