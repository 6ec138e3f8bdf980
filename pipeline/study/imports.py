"""The source files that a stage runs. DVC and Snakemake watch only the files that they are told of."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

SOURCE_ROOTS = (Path("src"), Path())


def code_for(module: str, parameters: Any = ()) -> list[Path]:
    """The checkout's files imported, however indirectly, by `module` and by every class in `parameters`."""
    waiting, seen = [module, *_named_modules(parameters)], set()
    while waiting:
        if (path := _source(waiting.pop())) and path not in seen:
            seen.add(path)
            waiting += _imported_by(path.resolve())
    return sorted(seen)


def _named_modules(parameters: Any) -> Iterator[str]:
    if isinstance(parameters, dict):
        if isinstance(parameters.get("class"), str):
            yield parameters["class"].partition(":")[0]
        parameters = list(parameters.values())
    if isinstance(parameters, list | tuple):
        for value in parameters:
            yield from _named_modules(value)


def _source(module: str) -> Path | None:
    # A package's __init__.py counts only where a name is imported from it, so that new exports rerun nothing.
    stems = [root.joinpath(*module.split(".")) for root in SOURCE_ROOTS]
    candidates = [path for stem in stems for path in (stem.with_suffix(".py"), stem / "__init__.py")]
    return next((path for path in candidates if path.is_file()), None)


@cache
def _imported_by(path: Path) -> Iterable[str]:
    modules = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                modules.append(submodule if _source(submodule) else node.module)
    return modules
