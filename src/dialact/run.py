"""What a piece of work is told about the run that it is part of, and what it tells back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass
class Run:
    seed: int = 0
    # Work that is interrupted resumes from here. None keeps no checkpoints.
    checkpoints: Path | None = None
    # Folders to look in before downloading, and one that outlives the run.
    search: Sequence[Path] = ()
    cache: Path | None = None
    # The folder of the resource that the work named, such as word vectors.
    resource: Path | None = None
    # Given the curves so far, as training starts and after each validation check.
    on_curves: Callable[[Sequence[dict[str, float]]], None] | None = None

    curves: list[dict[str, float]] = field(default_factory=list)
    notes: dict[str, Any] = field(default_factory=dict)
