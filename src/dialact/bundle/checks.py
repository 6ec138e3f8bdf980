"""Whether a manifest, which anyone can edit, describes the graphs beside it."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from dialact.bundle.manifest import CODES, Manifest

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


def mismatches(manifest: Manifest, encoder: InferenceSession, context: InferenceSession) -> Iterator[str]:
    widths = {part.name: part.shape[-1] for part in (*context.get_inputs(), *context.get_outputs())}
    codes = [act.code for act in manifest.labels]
    stated: dict[str, tuple[int | None, int | None]] = {
        "labels": (len(codes), widths.get("logits")),
        "units": (manifest.units, widths.get("state")),
        "dimension": (manifest.dimension, widths.get("vector")),
        "dimension of the encoder": (manifest.dimension, encoder.get_outputs()[0].shape[-1]),
    }
    for name in {*manifest.heads, *(output.name for output in context.get_outputs())} - {"logits"}:
        if not name.startswith("next_"):
            stated[f"values of the head `{name}`"] = manifest.heads.get(name), widths.get(name)
    for what, (said, found) in stated.items():
        if said != found:
            yield f"{what}: {said or 'none'} in the manifest, and {found or 'none'} in the graphs"

    if repeated := [code for code, count in Counter(codes).items() if count > 1]:
        yield f"the label {repeated[0]!r} is there twice"
    # A label may be renamed, but not moved. The first bundles do not record the order.
    trained = json.loads(context.get_modelmeta().custom_metadata_map.get(CODES, "[]"))
    if len(trained) == len(codes) and (moved := [a for a, b in zip(codes, trained, strict=True) if b != a in trained]):
        yield f"the label {moved[0]!r} is not in the place where it was trained"
    if manifest.wordless_act not in (None, *codes):
        yield f"`wordless_act` is {manifest.wordless_act!r}, which is not a label"
    if manifest.max_pieces > (positions := manifest.encoder.get("max_position_embeddings", manifest.max_pieces)):
        yield f"`max_pieces` is {manifest.max_pieces}, and the encoder reads at most {positions}"
