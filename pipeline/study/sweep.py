"""A grid or a seeded random search, and the trials that it stands for."""

import itertools
import math
import random
from functools import reduce
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from dialact.settings import Count, Settings, Size
from pipeline.study.params_file import merged

Changes = dict[str, Any]
SIGNIFICANT_DIGITS = 3


class Range(Settings):
    """Both ends are included. Two whole numbers give whole numbers."""

    low: int | float
    high: int | float
    log: bool = False

    @model_validator(mode="after")
    def _can_be_drawn_from(self) -> Self:
        if self.low >= self.high:
            raise ValueError("`low` must be below `high`.")
        if self.log and self.low <= 0:
            raise ValueError("with `log`, `low` must be above 0.")
        return self

    def at(self, share: float) -> float:
        """The value that lies this share of the way through the range."""
        whole = isinstance(self.low, int) and isinstance(self.high, int)
        low, high = self.low, self.high + whole
        value = low * (high / low) ** share if self.log else low + (high - low) * share
        rounded = math.floor(value) if whole else float(f"{value:.{SIGNIFICANT_DIGITS}g}")
        return min(max(rounded, self.low), self.high)

    def share(self, value: float) -> float:
        """How far through the range a value lies."""
        if self.log:
            return math.log(value / self.low) / math.log(self.high / self.low)
        return (value - self.low) / (self.high - self.low)


def dotted(values: Any) -> Any:
    """Nested keys as `outer.inner`. A range is a value."""
    if not isinstance(values, dict):
        return values
    flat: Changes = {}
    for key, value in values.items():
        is_nested = isinstance(value, dict) and not {"low", "high"} & set(value)
        flat |= {f"{key}.{inner}": leaf for inner, leaf in dotted(value).items()} if is_nested else {key: value}
    return flat


def described(changes: Changes) -> str:
    return ", ".join(f"{key}={value}" for key, value in dotted(changes).items()) or "unchanged"


def _nested(values: dict[str, Any]) -> Changes:
    changes: Changes = {}
    for key, value in values.items():
        changes = merged(changes, reduce(lambda inner, part: {part: inner}, reversed(key.split(".")), value))
    return changes


Choices = Annotated[list[Any], Field(min_length=1)]
Axis = Annotated[
    Annotated[Range, Tag("range")] | Annotated[Choices, Tag("list")],
    Discriminator(lambda value: "range" if isinstance(value, dict | Range) else "list"),
]


class Sweep(Settings):
    grid: Annotated[dict[str, Choices], BeforeValidator(dotted)] = Field(default={})
    random: Annotated[dict[str, Axis], BeforeValidator(dotted)] = Field(default={})
    draws: Size | None = None
    seed: Count = 0

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if bool(self.grid) == bool(self.random):
            raise ValueError("a sweep has either `grid` or `random`. Give one of them.")
        if bool(self.random) != bool(self.draws):
            raise ValueError("`draws`, the number of trials, goes with `random`. Give both or neither.")
        return self

    def trials(self) -> list[Changes]:
        if self.draws:
            return [_nested({key: self._draw(key, number) for key in self.random}) for number in range(self.draws)]
        return [_nested(dict(zip(self.grid, row, strict=True))) for row in itertools.product(*self.grid.values())]

    def _draw(self, key: str, number: int) -> Any:
        # A generator for each value, so that more draws or another key leave the other values as they were.
        share, axis = random.Random(f"{self.seed} {key} {number}").random(), self.random[key]
        return axis.at(share) if isinstance(axis, Range) else axis[int(share * len(axis))]
