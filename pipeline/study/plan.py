"""Expands a study into stages, for Snakemake's rules and for dvc.yaml alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dialact.settings import Block
from pipeline.study.design import SystemSpec
from pipeline.study.fingerprint import named_modules, sources
from pipeline.study.layout import Address
from pipeline.study.params import Params
from pipeline.study.params_file import PARAMS, value_at
from pipeline.study.steps import RESOURCE_STEPS, script


@dataclass(frozen=True)
class Stage:
    address: Address
    # The stages whose folders it reads, and those whose records it reads too.
    needs: Sequence[Address]
    records: Sequence[Address]
    keys: Sequence[str]
    # The data that it reads from the checkout, and the modules from which its fingerprint follows the imports.
    files: Sequence[Path]
    modules: Sequence[str]
    threads: int

    @property
    def name(self) -> str:
        return self.address.stage

    @property
    def command(self) -> str:
        return " ".join(["python -m pipeline.engine.launch", *self.address.parts])


def plan(params: Params, study: str) -> list[Stage]:
    """The study's stages, each after those that it needs."""
    return list(_Planner(params, study).stages())


def _watched(block: Block) -> list[Path]:
    """The data files that a block names, if it has any."""
    return getattr(block.config, "watched_files", list)()


def _variants(system: SystemSpec) -> list[SystemSpec]:
    """All that a system may turn out to be, once it is tuned."""
    return [system.changed(trial) for trial in system.candidates or [{}]]


class _Planner:
    def __init__(self, params: Params, study: str) -> None:
        self.params, self.study = params, params.studies[study]
        self.values = params.model_dump()
        self.key = f"studies.{study}"
        self.at = Address(study, "check").at
        self.split = self.at("split")

    def stages(self) -> Iterator[Stage]:
        work = [*self._corpus(), *self._resources(), *self._features(), *self._pairs(), *self._extras()]
        work += [*self._systems(), *self._ensembles(), *self._selections(), *self._uses_of_trained_systems()]
        work += [*self._judges(), *self._outside(), *self._measurements(), *self._drawings()]
        done = [stage.address for stage in work]
        # DVC's cache would restore `track` on a return to earlier parameters, and MLflow would not hear of it.
        # The report always runs, and its record is then new.
        reported = [*done, self.at("report")] if self.study.cache else done
        for step, needs, files in (("report", done, _watched(self.study.report)), ("track", reported, [])):
            work.append(self._stage(self.at(step), needs, [self.key], records=needs, files=files))
        for name in self.study.bundles:
            # MLflow is given this one by its path.
            served = {"class": "pipeline.tracking.served_model"}
            work.append(self._stage(self.at("register", name), [self.at("bundle", name)], classes_in=served))
        # It alone watches the source, by whole folders. Each other stage watches the fingerprint that it writes.
        code = sources([script("check"), *(module for stage in work for module in stage.modules)])
        yield self._stage(self.at("check"), files=[PARAMS, *(Path(*path.parts[:2]) for path in code)])
        yield from work

    def _corpus(self) -> Iterator[Stage]:
        keys = [f"{self.key}.corpus", *self._corpus_keys(self.study.corpus)]
        yield self._stage(self.at("download"), [], keys, files=_watched(self.params.corpora[self.study.corpus]))
        yield self._stage(self.split, [self.at("download")], [*keys, f"{self.key}.split"])

    def _corpus_keys(self, name: str) -> list[str]:
        """Its own block's, and those of the corpora that it mixes."""
        mixed = [source.corpus for source in getattr(self.params.corpora[name].config, "sources", {}).values()]
        return [f"corpora.{other}" for other, block in self.params.corpora.items() if other == name or block in mixed]

    def _resources(self) -> Iterator[Stage]:
        learners = [variant for learner in self.study.learners.values() for variant in _variants(learner)]
        readers = [self.params.features[name] for learner in learners for name in learner.features]
        readers += map(self.params.system_block, learners)
        for address in dict.fromkeys(address for block in readers for address in self._resource(block)):
            threads = self.params.resources[str(address.name)].config.threads
            yield self._stage(address, [self.split], [f"resources.{address.name}"], threads)

    def _resource(self, block: Block) -> list[Address]:
        return [self.at(RESOURCE_STEPS[block.target.needs], block.config.resource)] if block.target.needs else []

    def _features(self) -> Iterator[Stage]:
        systems = [variant for system in self.study.systems.values() for variant in _variants(system)]
        for name in dict.fromkeys(name for system in systems for name in system.features):
            block = self.params.features[name]
            needs, keys = [self.split, *self._resource(block)], [f"features.{name}"]
            yield self._stage(self.at("features", name), needs, keys, block.config.threads)

    def _pairs(self) -> Iterator[Stage]:
        for name, pointer in self.study.pointers.items():
            block, key = self.params.features[pointer.features[0]], f"{self.key}.pointers.{name}"
            keys = [f"{key}.corpus", f"{key}.features", f"corpora.{pointer.corpus}", f"features.{pointer.features[0]}"]
            yield self._stage(self.at("pairs", name), self._resource(block), keys, block.config.threads)

    def _extras(self) -> Iterator[Stage]:
        for name in dict.fromkeys(system.extra for system in self.study.systems.values() if system.extra):
            keys = [*self._corpus_keys(name), f"corpora.{self.study.corpus}"]
            yield self._stage(self.at("extra", name), [self.split], keys, files=_watched(self.params.corpora[name]))

    def _systems(self) -> Iterator[Stage]:
        for name, system in sorted(self.study.learners.items(), key=lambda item: bool(item[1].teacher)):
            tuning = list(self._tuning(name))
            yield from tuning
            tuned, keys = [stage.address for stage in tuning[-1:]], self._system_keys(name)
            for seed in self.study.seeds:
                yield self._learning(self.at("train", name, seed), name, _variants(system), keys, tuned)

    def _tuning(self, name: str) -> Iterator[Stage]:
        """A stage for each trial, and one that gathers their scores."""
        system, (own, model) = self.study.learners[name], self._system_keys(name)
        trials = {self.at("trial", trial): changes for trial, changes in self.study.trials_of(name).items()}
        # Not the whole system's key: its other trials are no concern of this one.
        used: dict[str, Any] = {"model": system.model, "features": system.features, "with": system.changes}
        used |= {"extra": system.extra, "teacher": system.teacher}
        keys = [*(f"{own}.{key}" for key, value in used.items() if value), model, f"{self.key}.tuning_share"]
        for address, changes in trials.items():
            yield self._learning(address, name, [system.changed(changes)], keys)
        if trials:
            yield self._stage(self.at("tune", name), list(trials), [own])

    def _learning(
        self, address: Address, name: str, variants: list[SystemSpec], keys: list[str], needs: Sequence[Address] = ()
    ) -> Stage:
        blocks = [self.params.system_block(variant) for variant in variants]
        files = [path for block in blocks for path in _watched(block)]
        needs, changes = [*self._system_inputs(name, variants), *needs], [variant.changes for variant in variants]
        if teacher := variants[0].teacher:
            needs.append(self.at("train", teacher, self.study.seed_of(address)))
            keys = [*keys, *self._system_keys(teacher)]
        return self._stage(address, needs, keys, blocks[0].config.threads, files=files, classes_in=changes)

    def _system_inputs(self, name: str, variants: list[SystemSpec]) -> list[Address]:
        if name in self.study.pointers:
            return [self.at("pairs", name)]
        features = [self.at("features", feature) for system in variants for feature in system.features]
        resources = [address for system in variants for address in self._resource(self.params.system_block(system))]
        extra = [self.at("extra", system.extra) for system in variants if system.extra]
        return [self.split, *extra, *features, *resources]

    def _system_keys(self, name: str) -> list[str]:
        section = "pointers" if name in self.study.pointers else "systems"
        return [f"{self.key}.{section}.{name}", f"models.{self.study.learners[name].model}"]

    def _selections(self) -> Iterator[Stage]:
        for name, members in self.study.selections.items():
            needs = [self.split, *(self.at("train", member, seed) for member in members for seed in self.study.seeds)]
            keys = [f"{self.key}.selections.{name}", f"{self.key}.seeds"]
            yield self._stage(self.at("select", name), needs, keys)

    def _uses_of_trained_systems(self) -> Iterator[Stage]:
        for name, bundle in self.study.bundles.items():
            yield self._reusing(bundle.system, "bundle", name, f"{self.key}.bundles.{name}")
            yield self._stage(self.at("segment", name), [self.split, self.at("bundle", name)])
        for name, probe in self.study.probes.items():
            yield self._reusing(probe.of, "probe", name, f"{self.key}.probes.{name}")
        for name, transfer in self.study.transfers.items():
            needs = [self.at("bundle", bundle) for bundle in transfer.bundles]
            keys = [f"{self.key}.transfers.{name}", *self._corpus_keys(name)]
            files = [*transfer.watched_files(), *_watched(self.params.corpora[name])]
            yield self._stage(self.at("transfer", name), needs, keys, files=files)
        for name in self.study.occlusions:
            yield self._reusing(name, "occlude", name)

    def _judges(self) -> Iterator[Stage]:
        for name, judging in self.study.judges.items():
            stretches, judge, measure = (self.at(step, name) for step in ("stretches", "judge", "measure"))
            key, talk = f"{self.key}.judges.{name}", judging.talk
            keys = [f"{key}.talk", *(f"corpora.{corpus}" for corpus in talk.corpora)]
            files = [
                *talk.watched_files(),
                *(file for each in talk.corpora for file in _watched(self.params.corpora[each])),
            ]
            yield self._stage(stretches, [], keys, files=files)
            yield self._stage(
                judge, [stretches, self.at("bundle", name)], [f"{key}.trainer"], judging.trainer.config.threads
            )
            yield self._stage(measure, [stretches, judge])

    def _outside(self) -> Iterator[Stage]:
        for name, outside in self.study.outside.items():
            keys = [f"{self.key}.outside.{name}", f"{self.key}.seeds"]
            yield self._stage(self.at("outside", name), [self.split], keys, files=outside.watched_files())

    def _measurements(self) -> Iterator[Stage]:
        for name, block in self.study.measurements.items():
            corpus = block.config.corpus
            keys = [f"{self.key}.measurements.{name}", f"{self.key}.split", *self._corpus_keys(corpus)]
            files = [*_watched(block), *_watched(self.params.corpora[corpus])]
            yield self._stage(self.at("measurement", name), [], keys, files=files)

    def _drawings(self) -> Iterator[Stage]:
        for name, block in self.study.drawings.items():
            for seed in self.study.seeds:
                keys = [f"{self.key}.drawings.{name}"]
                yield self._stage(self.at("draw", name, seed), [self.split], keys, block.config.threads)

    def _reusing(self, source: str, step: str, name: str, *own_keys: str) -> Stage:
        """A stage that opens a bundle, or a system's first seed."""
        needs, keys = [self.split, self.at("bundle", source)], [*own_keys, f"{self.key}.seeds"]
        variants = _variants(self.study.systems[source]) if source in self.study.systems else []
        if variants:
            needs = [*self._system_inputs(source, variants), self.at("train", source, self.study.seeds[0])]
            keys += self._system_keys(source)
        return self._stage(self.at(step, name), needs, keys, classes_in=[variant.changes for variant in variants])

    def _ensembles(self) -> Iterator[Stage]:
        for name, members in self.study.ensembles.items():
            needs = [self.at("train", member, seed) for member in members for seed in self.study.seeds]
            keys = [f"{self.key}.ensembles.{name}", f"{self.key}.seeds"]
            yield self._stage(self.at("ensemble", name), needs, keys)

    def _stage(
        self,
        address: Address,
        needs: Sequence[Address] = (),
        keys: Sequence[str] = (),
        threads: int = 1,
        records: Sequence[Address] = (),
        files: Sequence[Path] = (),
        classes_in: Any = (),
    ) -> Stage:
        """Its code is that of its script, and of every class that its keys or `classes_in` name."""
        blocks = [value_at(self.values, key) for key in keys]
        modules = sorted({script(address.step), *named_modules([blocks, classes_in])})
        needs, keys = list(dict.fromkeys(needs)), list(dict.fromkeys(keys))
        return Stage(address, needs, records, keys, sorted(set(files)), modules, threads)
