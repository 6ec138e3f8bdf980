"""What training on a user's labels starts from, and which acts it ends with."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from dialact.bundle import Bundle
from dialact.bundle.named import MODELS, MULTILINGUAL, VARIABLE, find_model
from dialact.dialogue import LabelSet
from dialact.dialogue.language import SHIPPED
from dialact.errors import DialactError
from dialact.schemes.codebook import Code, label_key
from dialact.schemes.labelled import Example, classes_by_key, label_set
from dialact.tagging.language_names import language_names


@dataclass(frozen=True)
class Start:
    """What training starts from: a bundle's folder, or the name of a Hugging Face encoder."""

    source: Path | str
    # The labels that mean what they mean to the bundle.
    shared_acts: frozenset[str] = frozenset()
    # Those of the new model: the talk's, commonest first, and then the rest of the bundle's.
    languages: tuple[str, ...] = ()


def choose_start(
    examples: Sequence[Example],
    model: Path | None,
    encoder: str | None,
    keep_acts: bool = False,
    codebook: Mapping[str, Code] | None = None,
    stated: str | None = None,
    on_warning: Callable[[str], None] = lambda _: None,
) -> tuple[Start, LabelSet]:
    """A label is one of the model's acts if all are, or if `keep_acts` says so: other schemes reuse its codes.

    `stated` is the language, if the user gave one.
    """
    own = label_set(examples, codebook)
    rows = Counter(filter(None, (example.turn.language for example in examples)))
    spoken = tuple(language for language, _ in rows.most_common())
    if encoder:
        if model or keep_acts:
            raise DialactError("--encoder starts from no model of acts. Leave out --model and --keep-acts.")
        return Start(encoder, languages=spoken), own
    is_chosen = model is not None or bool(os.environ.get(VARIABLE))
    folder = find_model(model) if is_chosen or set(SHIPPED[1:]).isdisjoint(rows) else MODELS[MULTILINGUAL].folder
    bundle = Bundle(folder)
    known, covered = bundle.labels, bundle.manifest.languages
    if covered and (others := [code for code in spoken if code not in covered and not (is_chosen and stated)]):
        problem = f"the model {bundle.name} does not cover {language_names(others)}"
        remedy = (
            f"{'Leave out --model' if others[0] in SHIPPED else 'Give an --encoder that does'}. "
            f"To try anyway, give --model {model or MULTILINGUAL} and --language {others[0]}."
        )
        if 2 * sum(rows[code] for code in others) > rows.total():
            raise DialactError(f"Nothing was done, since {problem}. {remedy}")
        on_warning(f"{problem}, and nor will the new one. {remedy}")
        spoken = tuple(code for code in spoken if code not in others)
    languages = tuple(dict.fromkeys((*spoken, *covered)))
    if keep_acts:
        classes = classes_by_key(known)
        new = [act for act in own.acts if label_key(act.code) not in classes]
        return Start(folder, frozenset(known.codes), languages), LabelSet((*known.acts, *new))
    if set(own.codes) <= set(known.codes):
        shared = LabelSet(tuple(known.acts[i] for i in known.encode(own.codes)))
        return Start(folder, frozenset(own.codes), languages), shared
    return Start(folder, languages=languages), own
