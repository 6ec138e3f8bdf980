"""What params.yaml must hold. The whole file is checked before any stage runs."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from dialact.blocks import Block, Count, Settings, Share, parse, suggestion
from dialact.corpora.base import Corpus
from dialact.errors import DialactError
from dialact.features.base import Features, Resource
from dialact.training.system import System
from pipeline.params_file import PARAMS, merged, read_yaml


def _distinct(values: list[Any]) -> list[Any]:
    if len(set(values)) < len(values):
        raise ValueError(f"{values} repeats a value. List each once.")
    return values


def _names_a(base: type) -> AfterValidator:
    def check(block: Block) -> Block:
        if not issubclass(block.target, base):
            raise ValueError(f"'{block.class_name}' is not a {base.__name__}. Name a class that is.")
        return block

    return AfterValidator(check)


# Names become folders, stage names and keys of dotted paths.
Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")]
Names = Annotated[list[Name], AfterValidator(_distinct)]


class Download(Settings):
    search: list[Path]


class Split(Settings):
    validation: Annotated[Share, Field(gt=0)]
    unseen: Share = 0
    seed: Count

    @model_validator(mode="after")
    def _leaves_training_data(self) -> Self:
        if self.validation + self.unseen >= 1:
            raise ValueError("`validation` and `unseen` leave nothing to train on. Lower them.")
        return self


class SystemSpec(Settings):
    model: Name
    features: Names = Field(default=[])
    changes: dict[str, Any] = Field(default={}, alias="with")


class Study(Settings):
    corpus: Name
    split: Split
    seeds: Annotated[list[Annotated[Count, Field(lt=2**32)]], Field(min_length=1), AfterValidator(_distinct)]
    systems: Annotated[dict[Name, SystemSpec], Field(min_length=1)]
    ensembles: dict[Name, Annotated[Names, Field(min_length=1)]] = Field(default={})
    report: Block


class Params(Settings):
    download: Download
    corpora: dict[Name, Annotated[Block, _names_a(Corpus)]]
    resources: dict[Name, Annotated[Block, _names_a(Resource)]]
    features: dict[Name, Annotated[Block, _names_a(Features)]]
    models: dict[Name, Annotated[Block, _names_a(System)]]
    studies: dict[Name, Study]

    def system_block(self, system: SystemSpec, where: str = "the system") -> Block:
        return parse(Block, merged(self.models[system.model].model_dump(), system.changes), where)


def load_params() -> Params:
    params = parse(Params, read_yaml(), str(PARAMS))
    for name, block in params.features.items():
        fitting = [key for key, other in params.resources.items() if other.target.step == block.target.needs]
        if block.target.needs or block.config.resource:
            _refer([str(block.config.resource)], fitting, f"features.{name}.resource")
    for name, study in params.studies.items():
        _check_study(params, study, f"studies.{name}")
    return params


def _check_study(params: Params, study: Study, where: str) -> None:
    _refer([study.corpus], params.corpora, f"{where}.corpus")
    for name, system in study.systems.items():
        _refer([system.model], params.models, f"{where}.systems.{name}.model")
        _refer(system.features, params.features, f"{where}.systems.{name}.features")
        block = params.system_block(system, f"{PARAMS} under {where}.systems.{name}.with")
        if (block.target.reads == "vectors") != bool(system.features):
            remedy = "Remove them." if system.features else "List at least one."
            raise _fault(f"{where}.systems.{name}.features", f"its model reads {block.target.reads}. {remedy}")
    for name, members in study.ensembles.items():
        if name in study.systems:
            raise _fault(f"{where}.ensembles.{name}", "a system has this name too. Rename one of them.")
        _refer(members, study.systems, f"{where}.ensembles.{name}")
    _refer(study.report.create().required_systems(), [*study.systems, *study.ensembles], f"{where}.report")


def _refer(names: Iterable[str], known: Mapping[str, Any] | list[str], where: str) -> None:
    for name in names:
        if name not in known:
            raise _fault(where, f"there is no '{name}' to use here. {suggestion(name, list(known))}")


def _fault(where: str, what: str) -> DialactError:
    return DialactError(f"Correct {PARAMS}:\n  {where}: {what}")
