"""How a study differs from the paper, read from the parameters that it ran with."""

from collections.abc import Iterator
from typing import Any

from pipeline.reporting import markdown as md
from pipeline.reporting.results import Results

Row = tuple[str, str, str]


def departures(results: Results) -> list[Row]:
    """The subject, what the paper does, and what this study does."""
    study = results.study
    rows = [*_features(results), *_network(results.settings("wc_concat")["network"])]
    baseline = results.settings("nc_concat")["network"]
    if baseline.get("hidden", [300, 100]) != [300, 100] or baseline.get("dropout"):
        rows.append(("Baseline", "300 and 100 units; names no dropout", _settings(baseline)))
    for name, system in (("Baseline", "nc_concat"), ("BiRNN", "wc_concat")):
        rows.append((f"{name} training", "Adam at 1e-4 with decay, 20 to 30 epochs", _training(results, system)))
    rows += [
        ("Feature scaling", "Names none", "Standardised by the training split"),
        ("A conversation's start", "The authors' code runs across conversations", "Padded and masked"),
        (
            "Validation",
            "15% of the training samples",
            f"{md.counted(results.rows('validation')['conversation'].nunique(), 'whole conversation')}, so that no window is in both",
        ),
    ]
    if len(study.seeds) != 10:
        rows.append(("Runs", "Ten for figure 2(d)", f"{len(study.seeds)} for every figure"))
    return rows


def _settings(block: dict[str, Any]) -> str:
    return ", ".join(f"{key} {value}" for key, value in block.items() if key != "class")


def _features(results: Results) -> Iterator[Row]:
    for address, record in results.records.items():
        block, notes = record["parameters"], record["notes"]
        if "bits_per_byte" in notes:
            yield (
                "Character model",
                "OpenAI's 4,096-unit mLSTM, trained on 80 million reviews",
                f"{block['units']} units, trained on the training split to {notes['bits_per_byte']:.2f} bits a byte",
            )
        if address.step == "word_vectors" and "numberbatch" not in block.get("file", ""):
            learned = f"{block.get('dimension')} dimensions, learned from the training split, markup included"
            yield "Word vectors", "ConceptNet Numberbatch, 300 dimensions", block.get("file", learned)
        if "out_of_vocabulary" in notes:
            yield "Out of vocabulary", "About 10%", f"{100 * notes['out_of_vocabulary']:.2f}% of running words"
        if "pooling" in block and (block["pooling"], block["state"]) != ("mean", "hidden"):
            yield "Character features", "The mean hidden state", f"The {block['pooling']} {block['state']} state"


def _network(block: dict[str, Any]) -> Iterator[Row]:
    if (cell := block.get("cell", "lstm")) != "elman":
        yield "Recurrent cell", "Elman in the equations, LSTM in the authors' code", cell.upper()
    if block.get("speaker_flag", True):
        yield "Speakers", "Not used", "A flag on each utterance by the current speaker"
    if projection := block.get("projection", 300):
        yield "Before the BiRNN", "Nothing", f"A layer of {projection} rectified units"
    if (shape := (block.get("context", 4), block.get("units", 64))) != (4, 64):
        yield "BiRNN", "4 preceding utterances, 64 units", "{} preceding utterances, {} units".format(*shape)


def _training(results: Results, system: str) -> str:
    block = results.settings(system)
    schedule = block["schedule"]
    return (
        f"AdamW at {schedule['learning_rate']:g} with linear decay, weight decay {schedule['weight_decay']:g}, "
        f"gradients clipped to 1, up to {schedule['epochs']} epochs, batches of {block['runs_per_batch']} runs of "
        f"{block['run_length']} consecutive utterances"
    )
