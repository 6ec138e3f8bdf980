"""How a graph holds its weights: in 16 bits or in 8, under torch's names. Every scale is fixed."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from dialact.dialogue import Floats

PREFIX, STORED, SCALE, INPUT_SCALE = "model.", ":stored", ":scale", ":input_scale"
# Seven bits. With eight, a CPU that has no int8 instructions overflows as it adds two products.
LARGEST_FACTOR = 63

Arrays = dict[str, NDArray[Any]]


def shrink(model: onnx.ModelProto, vocabulary: int, input_ranges: Mapping[str, Floats]) -> None:
    """`input_ranges` names the weights to multiply as integers, with each input's [lowest, highest] by feature."""
    graph = model.graph
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    transposed = {
        n.output[0]: n.input[0] for n in graph.node if n.op_type == "Transpose" and n.input[0] in input_ranges
    }
    nodes: list[NodeProto] = []
    for node in graph.node:
        first = arrays.get(node.input[0]) if node.input else None
        if node.op_type == "Gather" and first is not None and first.ndim == 2 and len(first) == vocabulary:
            nodes += _look_up_in_8_bits(node, arrays)
        elif node.op_type == "MatMul" and (weight := transposed.get(node.input[1])):
            nodes += _multiply_in_8_bits(node, arrays, weight, input_ranges[weight])
        elif node.output[0] not in transposed:
            nodes.append(node)
    for name in [name for name in arrays if name.startswith(PREFIX) and ":" not in name]:
        if arrays[name].dtype == np.float32:
            arrays[name + STORED] = arrays.pop(name).astype(np.float16)
            nodes.insert(0, helper.make_node("Cast", [name + STORED], [name], to=TensorProto.FLOAT))
    tensors = [numpy_helper.from_array(array, name) for name, array in arrays.items()]
    graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, tensors, None, graph.value_info))


def leave_to(lender: onnx.ModelProto, borrower: onnx.ModelProto, shared: Collection[str]) -> None:
    """Take out of the borrower those of the shared weights that the lender stores in the same way."""
    lent, own = {tensor.name for tensor in lender.graph.initializer}, borrower.graph.initializer
    unlike = {tensor.name.partition(":")[0] for tensor in own if tensor.name not in lent}
    for place in reversed(range(len(own))):
        if (name := own[place].name.partition(":")[0]) in shared and name not in unlike:
            del own[place]


def widened(arrays: Arrays, name: str) -> Floats:
    """A stored weight as torch had it, but for rounding."""
    name = PREFIX + name
    weight = arrays[name + STORED].astype(np.float32) * arrays.get(name + SCALE, np.float32(1))
    return weight.T * arrays[name + INPUT_SCALE] if name + INPUT_SCALE in arrays else weight


def _look_up_in_8_bits(gather: NodeProto, arrays: Arrays) -> Iterator[NodeProto]:
    """Only the rows that are looked up are widened. The whole table would treble the tagger's memory."""
    (name, ids), (rows,) = gather.input, gather.output
    arrays[name + STORED], arrays[name + SCALE] = _rounded(arrays.pop(name), 127, axis=1)
    for part in (STORED, SCALE):
        yield helper.make_node("Gather", [name + part, ids], [rows + part])
    yield helper.make_node("Cast", [rows + STORED], [f"{rows}:whole"], to=TensorProto.FLOAT)
    yield helper.make_node("Mul", [f"{rows}:whole", rows + SCALE], [rows])


def _multiply_in_8_bits(product: NodeProto, arrays: Arrays, name: str, seen: Floats) -> Iterator[NodeProto]:
    """A few input features are far larger than the rest, so a part of their size moves to the weights."""
    evening = np.maximum(np.abs(seen).max(axis=0), 1e-2) ** -0.5
    lowest, highest = min(0, (seen[0] * evening).min()), max(0, (seen[1] * evening).max())
    step, grid = (highest - lowest) / 255, [f"{name}:step", f"{name}:zero"]
    arrays[name + STORED], scale = _rounded((arrays.pop(name) / evening).T, LARGEST_FACTOR, axis=0)
    arrays |= {name + SCALE: scale[0], name + INPUT_SCALE: evening, f"{name}:zeros": np.zeros(scale.size, np.int8)}
    arrays |= {grid[0]: np.array(step, np.float32), grid[1]: np.array(round(-lowest / step), np.uint8)}
    # ONNX Runtime joins the last three into one product of integers.
    yield helper.make_node("Mul", [product.input[0], name + INPUT_SCALE], [f"{name}:even"])
    yield helper.make_node("QuantizeLinear", [f"{name}:even", *grid], [f"{name}:bytes"])
    yield helper.make_node("DequantizeLinear", [f"{name}:bytes", *grid], [f"{name}:input"])
    yield helper.make_node(
        "DequantizeLinear", [name + STORED, name + SCALE, f"{name}:zeros"], [f"{name}:weight"], axis=1
    )
    yield helper.make_node("MatMul", [f"{name}:input", f"{name}:weight"], product.output)


def _rounded(array: Floats, largest: int, axis: int) -> tuple[NDArray[np.int8], Floats]:
    scale = np.maximum(np.abs(array).max(axis=axis, keepdims=True), 1e-8) / largest
    return np.round(array / scale).astype(np.int8), scale
