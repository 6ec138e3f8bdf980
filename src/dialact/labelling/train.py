"""From a user's labels and codebook to a calibrated bundle, and its scores on rows that it did not learn from."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np

from dialact.bundle import Bundle
from dialact.bundle.manifest import read_manifest
from dialact.dialogue import UNLABELLED, Flags, Floats, LabelSet
from dialact.downloads import sha256
from dialact.errors import DialactError
from dialact.evaluation.agreement import Agreement, agreement
from dialact.evaluation.calibration import fit_temperature
from dialact.labelling.choosing import Trial
from dialact.labelling.frozen import has_light_head
from dialact.labelling.light_head import LightHead
from dialact.labelling.rows import FEWEST_ROWS, around, has_words, hold_out, in_folds, learnable_rows
from dialact.labelling.start import Start
from dialact.run import Run
from dialact.schemes.codebook import Code, label_key
from dialact.schemes.labelled import Example, labelled_talk
from dialact.schemes.roles import ROLES, Roles, within
from dialact.training.lookup import Lookup
from dialact.transcripts.tables.headings import listed

if TYPE_CHECKING:
    from dialact.labelling.fine_tuning import FineTuning

Method = Literal["auto", "head", "fine-tune"]

FOLDS = 4
# With fewer rows, cross-validation cannot tell the two ways apart. With more, a head has no chance.
FEWEST_TO_FINE_TUNE, MOST_FOR_A_HEAD = 100, 20_000
# From here a held-out sixth is as good a measure, and needs one run of fine-tuning instead of five.
ROWS_TO_HOLD_OUT = 1800
FEWEST_TO_SCORE = 30
RARE_ROWS = 5


class Scores(NamedTuple):
    kind: Literal["test", "validation", "cross-validation"]
    # They say how well it copies a large model, and not how often it is right.
    are_on_model_labels: bool
    of: dict[str, Agreement]


class Outcome(NamedTuple):
    is_fine_tuned: bool
    trained_on: int
    scores: list[Scores]


@dataclass
class Training:
    examples: Sequence[Example]
    labels: LabelSet
    start: Start
    codebook: Mapping[str, Code]
    roles: Roles | None
    seed: int
    on_note: Callable[[str], None]
    on_warning: Callable[[str], None]

    def __post_init__(self) -> None:
        self._data = data = labelled_talk(self.examples, self.labels)
        splits = np.array([example.split or "train" for example in self.examples])
        labelled, learnable = data.acts != UNLABELLED, learnable_rows(data)
        self._by_people = labelled & [not example.is_model_labelled for example in self.examples]
        self._train, self._validation = (learnable & (splits == split) for split in ("train", "validation"))
        self._test, self._wordless = self._by_people & (splits == "test"), labelled & ~learnable & (splits == "train")
        self._allowed = np.ones((len(data.talk), len(self.labels)), bool)
        if self.roles:
            self._allowed = self.roles.allowed([example.turn for example in self.examples], self.labels.codes)

    def run(self, method: Method, folder: Path, name: str) -> Outcome:
        tries_head, tries_fine_tuning = self._ways(method)
        self._warn_of_labels()
        trial, is_held_out = self._trial(tries_fine_tuning)
        has_test = self._test.sum() >= FEWEST_TO_SCORE
        head, tuning, found = None, None, None
        if tries_head:
            source = Path(self.start.source)
            head = LightHead(source, self.start.shared_acts, self.labels, self._data, self._allowed, self.codebook)
            found = trial.run(head) if trial else None
        if tries_fine_tuning and trial:
            tuning = self._fine_tuning(trial.folds[0] if is_held_out else None)
            if found is None and not has_test:
                found = trial.run(tuning, lambda fold: self.on_note(f"Fold {fold + 1} of {len(trial.folds)}"))
            elif found is not None and (better := trial.challenge(tuning, found, self.on_note)) is not None:
                found, head = better, None

        described, learned = self._described(name), self._train.copy()
        if head:
            temperature = self._temperature(trial, found)
            head.write(learned, folder, temperature=temperature, languages=self.start.languages, **described)
        else:
            assert tuning and trial
            tuning.write(learned, folder, **described)
            learned &= ~(trial.folds[0] if is_held_out else hold_out(self._data, learned, self.seed)[1])
        self._write_roles(folder)

        scores = [self._on_test(folder)] if has_test else []
        if trial and found is not None:
            scores.append(self._on_folds(trial, found, "validation" if is_held_out else "cross-validation"))
        if self._test.any() and not has_test:
            self.on_note(f"Too few test rows to score: {self._test.sum()}. It takes {FEWEST_TO_SCORE}.")
        return Outcome(head is None, int(learned.sum()), scores)

    def _ways(self, method: Method) -> tuple[bool, bool]:
        """Whether to try a light head, and whether fine-tuning."""
        count, source = self._train.sum(), self.start.source
        if method == "head" and not isinstance(source, Path):
            raise DialactError("A light head needs a model of acts to stand on. Leave out --encoder or --method.")
        if isinstance(source, Path) and has_light_head(source):
            if method == "fine-tune":
                raise DialactError(f"{source} has a light head, which cannot be fine-tuned. Leave out --model.")
            method = "head"
        method = method if isinstance(source, Path) else "fine-tune"
        if count < FEWEST_ROWS and (method == "fine-tune" or not self.codebook):
            other = "leave out --encoder and --method" if self.codebook else "describe the codes in a --labels file"
            raise DialactError(
                f"Only {count} labelled rows can be trained on. Label at least {FEWEST_ROWS}, or {other}."
            )
        if not (has_words(self._data.talk) & self._allowed.any(axis=1)).any():
            raise DialactError("No row that could be given a code has any words. Give the talk that is to be coded.")
        if method == "auto":
            return bool(count <= MOST_FOR_A_HEAD), bool(count >= FEWEST_TO_FINE_TUNE)
        return method == "head", method == "fine-tune"

    def _trial(self, with_fine_tuning: bool) -> tuple[Trial | None, bool]:
        """None if the rows are too few. The flag says that one part is held out, instead of each in turn."""
        if (count := self._train.sum()) < FEWEST_ROWS:
            return None, False
        if self._validation.any():
            folds = [self._validation]
        elif with_fine_tuning and count >= ROWS_TO_HOLD_OUT:
            folds = [hold_out(self._data, self._train, self.seed)[1]]
        else:
            folds = in_folds(self._data, self._train, FOLDS, self.seed)
        judged = np.any(folds, axis=0)
        by_people = judged & self._by_people
        counted = by_people if by_people.sum() >= min(FEWEST_TO_SCORE, judged.sum()) else judged
        return Trial(self._data.acts, self._allowed, self._train, folds, counted), len(folds) == 1

    def _fine_tuning(self, validation: Flags | None) -> FineTuning:
        from dialact.labelling.fine_tuning import FineTuning

        return FineTuning(self.start, self.labels, self._data, self.seed, validation)

    def _temperature(self, trial: Trial | None, found: Floats | None) -> float:
        if trial is None or found is None:
            return 1.0
        rows = trial.counted & self._allowed[np.arange(len(found)), self._data.acts]
        temperature = fit_temperature(found[rows], self._data.acts[rows]) if rows.any() else 1.0
        # A few rows can show that a model is too sure, but not that it should be surer.
        return round(temperature if rows.sum() >= FEWEST_TO_FINE_TUNE else max(1.0, temperature), 4)

    def _described(self, name: str) -> dict[str, Any]:
        start = self.start
        base = read_manifest(start.source) if isinstance(start.source, Path) else None
        wordless_act = base.wordless_act if base and base.wordless_act in start.shared_acts else None
        if len(wordless := self._data.acts[self._wordless]):
            wordless_act = self.labels.codes[np.bincount(wordless).argmax()]
        licence = base.licence if base else f"Those of {start.source}."
        terms = ["The terms of the data that it was given by `dialact train` apply too."]
        if teachers := sorted({example.model for example in self.examples if example.is_model_labelled}):
            terms.append(f"It learned from rows that were model-labelled by {', '.join(teachers)}, whose terms apply.")
        licence = " ".join([licence, *(term for term in terms if term not in licence)])
        return {
            "name": name,
            "licence": licence,
            "commit": f"dialact {version('dialact')}",
            "wordless_act": wordless_act,
        }

    def _write_roles(self, folder: Path) -> None:
        if self.roles:
            (folder / ROLES).write_text(self.roles.model_dump_json(indent=1) + "\n", encoding="utf-8")
            manifest = read_manifest(folder)
            manifest.model_copy(update={"sha256": manifest.sha256 | {ROLES: sha256(folder / ROLES)}}).write(folder)

    def _on_test(self, folder: Path) -> Scores:
        talk, rows = around(self._data.talk, self._test)
        found = within(Bundle.open(folder).predict(talk).probabilities[rows], self._allowed[self._test])
        baselines = self._baselines(self._train, self._test) if self._train.sum() >= FEWEST_ROWS else {}
        return Scores("test", False, self._scored({"model": found, **baselines}, self._test))

    def _on_folds(self, trial: Trial, found: Floats, kind: Literal["validation", "cross-validation"]) -> Scores:
        predictions, conversations, overlap = {"model": found}, self._data.talk.conversations, 0
        for fold in filter(np.any, trial.folds):
            overlap += np.isin(conversations[fold], conversations[self._train & ~fold]).sum()
            for who, its in self._baselines(self._train & ~fold, fold).items():
                predictions.setdefault(who, np.zeros_like(found))[fold] = its
        if overlap > np.sum(trial.folds) / 2:
            self.on_warning(
                "the scored rows come from conversations that were also trained on, so expect less on new ones. "
                "With six or more of like size, whole conversations are held out."
            )
        counted = {who: its[trial.counted] for who, its in predictions.items()}
        return Scores(kind, bool((trial.counted & ~self._by_people).any()), self._scored(counted, trial.counted))

    def _baselines(self, train: Flags, judged: Flags) -> dict[str, Floats]:
        def take(rows: Flags) -> Any:
            return self._data.take(np.flatnonzero(rows))

        learned, validation = hold_out(self._data, train, self.seed)
        Lookup(Lookup.Config(), self.labels).fit(take(learned), take(validation), run := Run())
        # Once it knows what is short, it gets every row that the model had.
        lookup = Lookup(Lookup.Config(most_words=run.notes["short_words"]), self.labels)
        lookup.fit(take(train | self._wordless), take(train), Run())
        found = {
            "lookup": lookup.predict(take(judged).talk).probabilities,
            "commonest class": np.tile(np.float32(lookup.prior), (judged.sum(), 1)),
        }
        return {who: within(its, self._allowed[judged]) for who, its in found.items()}

    def _scored(self, predictions: Mapping[str, Floats], rows: Flags) -> dict[str, Agreement]:
        acts, conversations = self._data.acts[rows], self._data.talk.conversations[rows]
        return {who: agreement(acts, found, conversations, self.labels.codes) for who, found in predictions.items()}

    def _warn_of_labels(self) -> None:
        labelled = np.flatnonzero(self._data.acts != UNLABELLED)
        if len(astray := labelled[~self._allowed[labelled, self._data.acts[labelled]]]):
            first = self.examples[astray[0]]
            self.on_warning(
                f"rows whose code belongs to another role: {len(astray):,}, first in {first.file}, "
                f"{first.turn.place}. The model will never give them that code."
            )
        codes = [code for code in self.labels.codes if code not in self.start.shared_acts]
        if self._train.sum() < FEWEST_ROWS:
            bare = [code for code in codes if not self.codebook.get(label_key(code), Code(code)).examples]
            if bare:
                self.on_warning(f"these codes have no example, which teaches more than a description: {listed(bare)}.")
            return
        counts = dict(
            zip(self.labels.codes, np.bincount(self._data.acts[labelled], minlength=len(self.labels)), strict=True)
        )
        if rare := [code for code in codes if counts[code] < RARE_ROWS]:
            self.on_warning(
                f"these acts have fewer than {RARE_ROWS} examples, so will seldom be given: {listed(rare)}."
            )
