"""`dialact evaluate`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace

import numpy as np

from dialact.cli import options
from dialact.cli.console import report_warning
from dialact.cli.inputs import find_files
from dialact.cli.labelled import read_labelled
from dialact.cli.outputs import check_output, opened, wants_json
from dialact.cli.scheme import model_for
from dialact.cli.scores import write_class_scores, write_confusion, write_overall_scores
from dialact.dialogue import UNLABELLED, Act, LabelSet
from dialact.errors import DialactError
from dialact.evaluation.agreement import Agreement, agreement
from dialact.outputs import json_lines
from dialact.schemes.codebook import label_key
from dialact.schemes.labelled import MAX_LABELS, Example, classes_by_key, labelled_talk
from dialact.tagging.models import Models
from dialact.tagging.roles import for_their_roles
from dialact.transcripts.tables.headings import listed


def evaluate(
    paths: options.Paths = None,
    model: options.Model = None,
    language: options.Language = None,
    output: options.Output = None,
    format: options.TablesOrJson = None,
    act_column: options.ActColumn = None,
    text_column: options.TextColumn = None,
    speaker_column: options.SpeakerColumn = None,
    conversation_column: options.ConversationColumn = None,
) -> None:
    """Score a model, or the labels from `dialact label`, against your own."""
    files = find_files(paths)
    check_output(output, files)
    as_json = wants_json(output, format)
    choices = options.choices(
        None, language=language, text=text_column, speaker=speaker_column, conversation=conversation_column
    )
    models = options.open_models(model, choices)
    examples = read_labelled(files, choices, act_column, models=models)
    if checks_llm := any(example.model_label for example in examples):
        examples = _only_the_sample(examples)
    if llm := listed(sorted({e.model for e in examples if e.model})) if checks_llm and model is None else "":
        score = _score_of_model_labels(examples)
    else:
        score = _score_of_models(examples, models, is_stated=model is not None)
    with opened(output) as out:
        if as_json:
            out.write(json_lines.dumps(asdict(score)))
            return
        out.write(f"{f'The labels of {llm}, s' if llm else 'S'}cored on {score.utterances:,} rows\n\n".encode())
        write_overall_scores({"model": score}, out)
        out.write(b"\n")
        write_class_scores(score, out)
        out.write(b"\nYour labels down, the model's across\n")
        write_confusion(score, out)


def _only_the_sample(examples: Sequence[Example]) -> list[Example]:
    """Rows that a person chose to correct are mostly the wrong ones, and `train` has learned from them."""
    if any(example.in_sample for example in examples):
        return [example if example.in_sample else replace(example, label=None) for example in examples]
    report_warning("no row is from the page's random sample, so the score holds only for the rows that were reviewed.")
    return list(examples)


def _score_of_model_labels(examples: Sequence[Example]) -> Agreement:
    checked = [example for example in examples if example.label and example.model]
    if not checked:
        raise DialactError("No model-labelled row has been reviewed. Review the page's random sample, or give --model.")
    codes = {label_key(code): code for e in checked for code in (e.model_label, e.label) if code}
    labels = LabelSet(tuple(Act(code, code) for code in codes.values()))
    data, given = (
        labelled_talk([replace(e, label=getattr(e, part)) for e in checked], labels)
        for part in ("label", "model_label")
    )
    return agreement(
        data.acts, np.eye(len(labels), dtype=np.float32)[given.acts], data.talk.conversations, labels.codes
    )


def _score_of_models(examples: Sequence[Example], models: Models, *, is_stated: bool) -> Agreement:
    bundle, turns = models.default, [example.turn for example in examples]
    if not is_stated:
        bundle = model_for(Counter(example.label for example in examples if example.label), bundle) or bundle
    models = models.with_default(bundle)
    if refusal := models.refusal(turns):
        raise DialactError(refusal)
    if doubt := models.doubt(turn.language for turn in turns):
        report_warning(doubt)
    labels = _with_unknown_labels(bundle.labels, examples)
    data = labelled_talk(examples, labels)
    rows = data.acts != UNLABELLED
    found = np.zeros((len(turns), len(bundle.labels)), np.float32)
    for each in models.used_for(turn.language for turn in turns):
        its = np.flatnonzero([models.for_language(turn.language) is each for turn in turns])
        found[its] = each.predict(data.talk.take(its)).probabilities
    found = for_their_roles(bundle, found, turns)
    return agreement(data.acts[rows], found[rows], data.talk.conversations[rows], labels.codes)


def _with_unknown_labels(known: LabelSet, examples: Sequence[Example]) -> LabelSet:
    classes, labels = classes_by_key(known), [example.label for example in examples if example.label]
    unknown = Counter(label for label in labels if label_key(label) not in classes)
    names = [label for label, _ in unknown.most_common()]
    problem = f"{unknown.total():,} of {len(labels):,} rows have a label that the model does not know: {listed(names)}"
    if unknown.total() > len(labels) / 2 or len(names) > MAX_LABELS:
        raise DialactError(f"{problem}. Use the acts that `dialact labels` lists, or a --model from `dialact train`.")
    if unknown:
        report_warning(f"{problem}. They count as errors.")
    return LabelSet((*known.acts, *(Act(name, name) for name in names)))
