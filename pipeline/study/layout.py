"""Where a stage's files are. Every stage writes one folder, and a record of its run beside it."""

from dataclasses import dataclass
from pathlib import Path

BUILD = Path("build")
REPORTS = Path("reports")
# Checkpoints and locks: state that must outlive a stage, whose outputs both tools delete before it runs.
WORK = Path(".work")


@dataclass(frozen=True)
class Address:
    study: str
    step: str
    name: str | None = None
    seed: int | None = None

    @property
    def parts(self) -> list[str]:
        return [str(part) for part in (self.study, self.step, self.name, self.seed) if part is not None]

    @property
    def folder(self) -> Path:
        return REPORTS / self.study if self.step == "report" else BUILD.joinpath(*self.parts)

    @property
    def record(self) -> Path:
        return BUILD.joinpath(*self.parts).with_suffix(".json")

    def at(self, step: str, name: str | None = None, seed: int | None = None) -> "Address":
        """Another stage of the same study."""
        return Address(self.study, step, name, seed)
