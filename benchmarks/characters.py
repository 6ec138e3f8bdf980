"""Character features at the size of OpenAI's model, beside padded batches."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from benchmarks.common import corpus_table, difference, precisions, scratch_folder, timed
from dialact import hardware
from dialact.dialogue import Floats
from dialact.features.characters import CharacterFeatures
from dialact.features.mlstm import MLSTM, Transition, to_bytes
from pipeline.reporting import markdown as md

UNITS, CONVERSATIONS, BATCH = 4096, 6, 128
TOLERANCES = {"float32": 1e-4, "bfloat16": 2e-2}


def padded_batches(transition: Transition, texts: Sequence[bytes]) -> Floats:
    vectors = np.empty((len(texts), UNITS), dtype=np.float32)
    by_length = np.argsort([len(text) for text in texts])
    for rows in np.split(by_length, range(BATCH, len(texts), BATCH)):
        lengths = torch.tensor([len(texts[row]) for row in rows])[:, None]
        batch = torch.from_numpy(np.array([texts[row] for row in rows]).view(np.uint8).reshape(len(rows), -1)).long()
        hidden = cell = total = torch.zeros(len(rows), UNITS)
        for place, byte in enumerate(batch.T):
            hidden, cell = transition.step(transition.byte_to_m[byte], transition.byte_to_gates[byte], hidden, cell)
            total = total + hidden * (place < lengths)
        vectors[rows] = total / lengths
    return vectors


def product_rate(weights: torch.Tensor) -> float:
    """Operations a second in large products with the model's own weights: the best of five."""
    inputs = torch.randn(1024, len(weights)).to(weights.dtype)
    return 2 * len(inputs) * weights.numel() / min(timed(torch.mm, inputs, weights)[1] for _ in range(5))


@torch.inference_mode()
def measure() -> str:
    with scratch_folder() as folder:
        table = corpus_table("swda", folder)
    table = table[table["conversation"].isin(table["conversation"].unique()[:CONVERSATIONS])]
    texts = [to_bytes(text) for text in table["text"]]
    prefixes = len({text[:end] for text in texts for end in range(1, len(text) + 1)})
    torch.manual_seed(0)
    model, features = MLSTM(UNITS, 64), CharacterFeatures(CharacterFeatures.Config(), Path())
    expected, baseline = timed(padded_batches, model.transition(), texts)
    rows = [["Padded batches, float32", f"{baseline:.1f}", "", "", ""]]
    for precision in precisions():
        with hardware.fast_precision():
            transition = model.transition()
            found, seconds = timed(features.read, transition, texts)
        rate = 2 * prefixes * (transition.hidden_to_m.numel() + transition.m_to_gates.numel()) / seconds
        peak = product_rate(transition.m_to_gates)
        share = f"{100 * rate / peak:.0f}% of {peak / 1e9:.0f} GFLOP/s"
        speed = [f"{seconds:.1f}", f"{baseline / seconds:.2f}", share]
        rows.append([f"dialact, {precision}", *speed, difference(found, expected, TOLERANCES[precision])])
    return f"""# Character features at {UNITS:,} units

Random weights, on the {len(texts):,} utterances of {CONVERSATIONS} Switchboard calls: {sum(map(len, texts)):,} bytes, and
{prefixes:,} distinct beginnings. The baseline reads batches of {BATCH} in length order, a step at a time. The
matrix-product rate counts only the products that dialact needs, against the fastest large product with the same weights.

{md.table(["Method", "Seconds", "Times as fast", "Matrix-product rate", "Largest difference"], rows)}"""
