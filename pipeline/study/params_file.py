"""Reading params.yaml. What it must hold is in pipeline.study.params."""

from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from dialact.errors import DialactError
from dialact.settings import suggestion
from pipeline.study.migration import migrated

PARAMS = Path("params.yaml")


def read_yaml(path: Path = PARAMS) -> Any:
    try:
        # DVC's parser, so that both read `1e-3` alike.
        return YAML(typ="safe").load(path)
    except (OSError, YAMLError) as error:
        raise DialactError(f"{path} cannot be read. Correct it at the place named here:\n{error}") from None


def read_params() -> Any:
    """In today's terms, and with each corpus that a mixture names written out."""
    values = migrated(read_yaml())
    # Whatever has another shape is for the check to explain.
    with suppress(AttributeError, KeyError, TypeError):
        corpora = values["corpora"]
        plain = {name: block for name, block in corpora.items() if "sources" not in block}
        for mixture in corpora.keys() - plain.keys():
            for source in corpora[mixture]["sources"].values():
                if isinstance(name := source["corpus"], str):
                    if name not in plain:
                        remedy = suggestion(name, list(plain))
                        raise DialactError(f"Correct {PARAMS}:\n  corpora.{mixture}: there is no '{name}'. {remedy}")
                    source["corpus"] = plain[name]
    return values


def value_at(values: Any, key: str) -> Any:
    """`key` is dotted, as DVC writes it."""
    return reduce(dict.__getitem__, key.split("."), values)


def merged(base: Any, changes: Any) -> Any:
    """`base` with `changes` laid over it, key by key at every depth."""
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: merged(base.get(key), value) for key, value in changes.items()}
    return changes
