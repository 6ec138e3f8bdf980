"""Reading params.yaml. What it must hold is in pipeline.study.params."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from dialact.errors import DialactError

PARAMS = Path("params.yaml")


def read_yaml(path: Path = PARAMS) -> Any:
    try:
        # DVC's parser, so that both read `1e-3` alike.
        return YAML(typ="safe").load(path)
    except (OSError, YAMLError) as error:
        raise DialactError(f"{path} cannot be read. Correct it at the place named here:\n{error}") from None


def merged(base: Any, changes: Any) -> Any:
    """`base` with `changes` laid over it, key by key at every depth."""
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: merged(base.get(key), value) for key, value in changes.items()}
    return changes
