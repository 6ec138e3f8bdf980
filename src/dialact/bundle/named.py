"""The models that come with dialact, and how a name or a folder chooses a model."""

import os
from pathlib import Path
from typing import NamedTuple

from dialact.bundle.manifest import FILES
from dialact.errors import DialactError

VARIABLE = "DIALACT_MODEL"
DEFAULT, MULTILINGUAL = "general", "multilingual"


class NamedModel(NamedTuple):
    folder: Path
    talk: str
    commercial_use: bool


PRETRAINED = Path(__file__).parent.parent / "pretrained"
MODELS = {
    "general": NamedModel(PRETRAINED / "general", "calls, meetings, typed chat and talk with assistants", True),
    "multilingual": NamedModel(PRETRAINED / "multilingual", "the same kinds of talk, in nine languages", True),
    "switchboard": NamedModel(PRETRAINED / "switchboard", "telephone small talk", False),
}


def find_model(model: str | os.PathLike[str] | None) -> Path:
    """The folder of a model. A saved model's folder wins over a name; a folder of other files does not."""
    if model is None and not os.environ.get(VARIABLE):
        return MODELS[DEFAULT].folder
    folder = Path(os.environ[VARIABLE] if model is None else model)
    named = MODELS.get(str(folder).casefold())
    if named and not any((folder / file).exists() for file in FILES):
        return named.folder
    if not folder.exists():
        raise DialactError(
            f"{folder}{f', from {VARIABLE},' * (model is None)} is not a model bundle: there is no such folder. "
            f"Give a saved model's folder, or one of: {', '.join(MODELS)}."
        )
    return folder


def name_of(folder: Path) -> str | None:
    return next((name for name, model in MODELS.items() if model.folder == folder), None)
