"""The part of a report that says how far a judge's lists can be trusted."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from dialact.findings.kinds import COMMITMENT, COMMITMENTS, KINDS, MORE_PARTIES, TWO_PARTIES
from dialact.training.judging.scores import LISTS, Belongs, Pair, matched, measured
from dialact.training.judging.stretches import LOOK_ALIKE, Finding, Stretch, load_stretches
from pipeline.reporting import markdown as md
from pipeline.reporting.results import Results

TITLES = {TWO_PARTIES: "Unanswered, two parties", MORE_PARTIES: "Unanswered, three or more", COMMITMENTS: "Commitments"}
BANDS = ((0.5, 0.7), (0.7, 0.9), (0.9, 1.01))


def section(results: Results, bundle: str, title: Callable[[str], str]) -> str:
    if bundle not in results.study.judges:
        return ""
    kept_out = results.study.judges[bundle].talk.kept_out
    parts, found = (load_stretches(results.at(step, bundle).folder) for step in ("stretches", "measure"))
    test, ours = parts["test"], found["test"]
    corpora = list(dict.fromkeys(stretch.corpus for stretch in test))
    systems = {md.code(bundle): ours, "Rules": parts["rules"]}

    def table(groups: Mapping[str, Sequence[str]]) -> str:
        lines = [
            [TITLES[name], group, system, *cells]
            for name, belongs in LISTS.items()
            for group, names in groups.items()
            for system, said in systems.items()
            if (cells := cells_of([pair for pair in paired(test, said) if pair[0].corpus in names], belongs))
        ]
        return md.table(["List", "Talk", "By", "True cases", "Precision", "Recall"], lines, text_columns=3)

    groups = {"All": corpora, "Kinds seen in training": [name for name in corpora if name not in kept_out]}
    second = [
        [TITLES[n], *cells]
        for n, belongs in LISTS.items()
        if (cells := cells_of(paired(test, parts["second"]), belongs))
    ]
    return f"""## Findings

The test set is real talk from the test splits of {len(corpora)} corpora, at its natural rates. Its labels are **model-labelled**: a large language model read it by the [coding guide](../../docs/reference/coding-guide.md#openings), with no sight of dialact's output. Precision is the % of a list that is right, and recall the % of the true cases that it lists. Intervals are 95% and resample conversations. Utterances are as the corpora divide them, in sentences where they have no units of their own. *Rules* are the rules over acts and links that dialact 0.1.0 had, with that release's `general`.

{table(groups | {"Kept out": kept_out} if kept_out else groups)}

{" and ".join(map(title, kept_out)) or "No corpus"} were kept out of all training and tuning. The bundle's manifest has the figures for all the talk.

### Confidence

The % of listed items that are right, by their `confidence`:

{_by_confidence(paired(test, ours))}

{_details(paired(test, ours))}

### How far two labellings agree

{sum(s.read[1] - s.read[0] for s in parts["second"]):,} of the {sum(s.read[1] - s.read[0] for s in test):,} test rows were labelled a second time, by the same model with no sight of the first labels. Scored as a system, the second labelling shows about the most that any could reach:

{md.table(["List", "True cases", "Precision", "Recall"], second)}

### By corpus

{table({title(name): [name] for name in corpora})}

### Labels

{_labels(parts)}

`replies` are model-written replies to real openings. `train` has model-written conversations too: the second column counts only the real talk's. It leans towards stretches where a first judge was unsure. `validation` is at natural rates, and chose the checkpoint and the calibration."""


def paired(true: Sequence[Stretch], said: Sequence[Stretch]) -> list[Pair]:
    def key(stretch: Stretch) -> tuple[str, str, int]:
        return stretch.corpus, stretch.conversation, stretch.first + stretch.read[0]

    by_key = {key(stretch): stretch for stretch in said}
    return [(stretch, by_key[key(stretch)]) for stretch in true if key(stretch) in by_key]


def cells_of(pairs: Sequence[Pair], belongs: Belongs) -> list[str]:
    if not (score := measured(pairs, belongs)):
        return []
    shares = (score.precision, *score.precision_interval), (score.recall, *score.recall_interval)
    return [f"{score.cases:,}", *("{:.0f} ({:.0f}–{:.0f})".format(*(100 * x for x in share)) for share in shares)]


def _share(flags: Sequence[bool]) -> str:
    return f"{100 * np.mean(flags):.0f} of {len(flags):,}" if flags else ""


def _by_confidence(pairs: Sequence[Pair]) -> str:
    lines = []
    for name, belongs in LISTS.items():
        items = [(item.confidence or 0, bool(true)) for pair in pairs for item, true in matched(pair, belongs)]
        lines.append([TITLES[name], *(_share([right for sure, right in items if a <= sure < b]) for a, b in BANDS)])
    return md.table(["List", *(f"{low} to {min(high, 1)}" for low, high in BANDS)], lines)


def _details(pairs: Sequence[Pair]) -> str:
    def both(belongs: Belongs) -> list[tuple[Stretch, Finding, Finding]]:
        return [(pair[0], item, true) for pair in pairs for item, true in matched(pair, belongs) if true]

    def due(stretch: Stretch, finding: Finding) -> set[str]:
        return (
            set(stretch.texts[finding.due[0]][finding.due[1] : finding.due[2]].lower().split())
            if finding.due
            else set()
        )

    openings = both(lambda _, finding: finding.kind in KINDS)
    dues = [(due(s, item), due(s, true)) for s, item, true in both(lambda _, finding: finding.kind == COMMITMENT)]
    lines = [
        ["Openings that were found: the same outcome", _share([a.outcome == b.outcome for _, a, b in openings])],
        [
            "Those that were declined: found to be",
            _share([a.outcome == "declined" for _, a, b in openings if b.outcome == "declined"]),
        ],
        [
            "Those with a reply in both: the same reply",
            _share([a.other == b.other for _, a, b in openings if a.other and b.other]),
        ],
        ["Commitments that say by when: some of those words quoted", _share([bool(a & b) for a, b in dues if b])],
        ["Quoted by-when words: some of them right", _share([bool(a & b) for a, b in dues if a])],
    ]
    return md.table(["Of the findings that both have", "%"], lines)


def _labels(parts: dict[str, list[Stretch]]) -> str:
    lines = []
    for name in ("train", "replies", "validation", "test"):
        kinds = Counter(finding.kind for stretch in parts[name] for finding in stretch.findings)
        real = sum(f.kind in KINDS for s in parts[name] for f in s.findings if not s.is_written)
        counts = sum(kinds[kind] for kind in KINDS), real, kinds[COMMITMENT], kinds[LOOK_ALIKE]
        lines.append([md.code(name), *(f"{count:,}" for count in counts)])
    return md.table(["Part", "Openings", "Of them in real talk", "Commitments", "Look-alikes"], lines)
