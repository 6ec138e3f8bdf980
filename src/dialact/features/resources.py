"""What is learned or fetched once, for features and systems to read."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dialact.run import Run
from dialact.settings import Settings, Size


class Resource(ABC):
    class Config(Settings):
        threads: Size = 1

    def __init__(self, config: Any) -> None:
        self.config = config

    @abstractmethod
    def make(self, folder: Path, training_texts: Sequence[str], run: Run) -> None:
        """Write the resource into `folder`."""


class CharacterModel(Resource):
    """Its folder holds what `MLSTM.load` reads."""


class WordVectors(Resource):
    """Its folder holds one file in word2vec's text format."""
