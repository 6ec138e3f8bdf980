"""What the report of any bundle that learned from a mixture says of its data and its splitting."""

import json

from dialact.corpora.written import Written
from pipeline.reporting import markdown as md
from pipeline.reporting.results import Results


def mix(results: Results, bundle: str) -> dict[str, int]:
    return results.settings(results.study.bundles[bundle].system)["mix"]


def splitting(results: Results, bundle: str) -> str:
    errors = json.loads((results.at("segment", bundle).folder / "errors.json").read_text())
    rows = [
        [name.capitalize(), *(f"{100 * errors[view][name]['dser']:.1f}" for view in errors)] for name in errors["plain"]
    ]
    return f"""Each speaker's consecutive lines were also joined and split again. The table has the % of utterances whose two ends were not both found. A cut may depend on later words of the same turn.

{md.table(["Split by", "As written", "No punctuation"], rows)}"""


def sources(results: Results, bundle: str) -> str:
    train, drawn = results.data.part("train"), mix(results, bundle)
    has_act = train["allowed"].map(len) > 0
    acts, links = (flags.groupby(train["source"]).sum() for flags in (has_act, ~has_act & train["distance"].notna()))
    rows, teacher = [], results.study.systems[results.study.bundles[bundle].system].teacher
    for name, source in results.params.corpora[results.study.corpus].config.sources.items():
        if not drawn.get(name):
            continue
        terms = source.corpus.target.terms
        whose = "Model-labelled" if source.model_labels or source.corpus.target is Written else "Its own"
        credit = [f"{terms.title} ({terms.credit})", f"[{terms.licence}]({terms.licence_url})"] if terms else ["", ""]
        rows.append(
            [
                md.code(name),
                *credit,
                whose if acts[name] else "The teacher's" if teacher else "None",
                f"{acts[name]:,}",
                f"{links[name]:,}",
                f"{drawn.get(name, 0):,}",
            ]
        )
    counts = ["Rows with an act", "With only the corpus's link", "Rows drawn an epoch"]
    return md.table(["Source", "Text", "Licence", "Acts", *counts], rows, text_columns=4)
