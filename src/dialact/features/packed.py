"""Many products with one matrix, without a gradient."""

from collections.abc import Callable

import torch
from torch import Tensor

Product = Callable[[Tensor], Tensor]


def packed(weights: Tensor, usual_rows: int) -> Product:
    """`inputs @ weights`. A plain product on the CPU lays the weights out anew each time, however few its rows."""
    if not _can_pack(weights):
        return lambda inputs: inputs.to(weights.dtype) @ weights
    # These are the operations that `torch.compile` uses for frozen weights. Called here, they need no C++ compiler.
    layout = torch.ops.mkldnn._reorder_linear_weight(weights.t().contiguous(), usual_rows)
    return lambda inputs: torch.ops.mkldnn._linear_pointwise(inputs.to(weights.dtype), layout, None, "none", [], "")


def _can_pack(weights: Tensor) -> bool:
    if not (weights.is_cpu and torch.backends.mkldnn.is_available()):
        return False
    return weights.dtype == torch.float32 or torch.ops.mkldnn._is_mkldnn_bf16_supported()
