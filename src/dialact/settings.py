"""Parameter blocks: each names a class as `module:Class`, and that class checks the block's other keys."""

import difflib
import pkgutil
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from dialact.errors import DialactError

Share = Annotated[float, Field(ge=0, lt=1)]
Count = Annotated[int, Field(ge=0, strict=True)]
Size = Annotated[int, Field(gt=0, strict=True)]
SettingsT = TypeVar("SettingsT", bound="Settings")


class Settings(BaseModel):
    """Checked, immutable parameters. A key that nothing reads is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, serialize_by_alias=True)

    @model_validator(mode="before")
    @classmethod
    def _suggest_the_right_key(cls, values: Any) -> Any:
        if isinstance(values, dict) and cls.model_config["extra"] == "forbid":
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for key in values:
                if key not in known:
                    raise ValueError(f"unknown key '{key}'. {suggestion(str(key), known)}")
        return values


class Block(Settings):
    """A class and its settings. The class has a nested `Config`, which its constructor takes first."""

    model_config = ConfigDict(extra="allow")

    class_name: str = Field(alias="class")

    @property
    def target(self) -> Any:
        return pkgutil.resolve_name(self.class_name)

    @property
    def config(self) -> Any:
        return self.target.Config.model_validate(self.model_extra)

    def create(self, *arguments: Any) -> Any:
        return self.target(self.config, *arguments)

    @model_validator(mode="after")
    def _let_the_class_check_its_keys(self) -> Self:
        try:
            config = self.target.Config
        except (ImportError, AttributeError, ValueError) as error:
            raise ValueError(
                f"cannot load the class '{self.class_name}' ({error}). Write it as 'package.module:Class'."
            ) from error
        config.model_validate(self.model_extra)
        return self


def suggestion(wrong: str, known: list[str]) -> str:
    close = difflib.get_close_matches(wrong, known, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Use one of: {', '.join(known)}."


def parse(kind: type[SettingsT], values: Any, where: str) -> SettingsT:
    """Check `values`, naming each fault by its path of keys below `where`."""
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        faults = "\n".join(_describe(fault) for fault in error.errors())
        raise DialactError(f"Correct {where}:\n{faults}") from None


def _describe(fault: Any) -> str:
    path = ".".join(map(str, fault["loc"])) or "top level"
    if fault["type"] == "value_error":
        return f"  {path}: {fault['ctx']['error']}"
    if fault["type"] == "missing":
        return f"  {path}: this key is missing. Add it."
    return f"  {path}: {fault['input']!r} is not possible. {fault['msg']}."
