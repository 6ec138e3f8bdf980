"""Turns a context graph, which is stored as one step, into one that reads many steps of many conversations in one call.

The nodes between a memory `name` and its `next_name` go into an ONNX Scan. All the others then take every utterance at
once, so their weights are fetched once. Each row's arithmetic is the step's own, and so are its bits.
"""

from collections.abc import Iterable
from typing import Any

from dialact.bundle.protos import read_model

NEXT = "next_"
_INT, _GRAPH, _INTS = 2, 5, 7
_CONVERSATIONS = "scan/conversations"


def over_utterances(step: bytes) -> bytes:
    """A memory has a row for each conversation. All else has one for each utterance, step after step."""
    model = read_model(step)
    graph, nodes = model.graph, list(model.graph.node)
    inputs, outputs = ([value.name for value in values] for values in (graph.input, graph.output))
    before = [name for name in inputs if NEXT + name in outputs]
    after = [NEXT + name for name in before]
    varying, remembering = _following(nodes, inputs), _following(nodes, before)

    looped = _making(nodes, after, given=varying - remembering)
    inside = {*before, *(name for node in looped for name in node.output)} & remembering
    entering = sorted({name for node in looped for name in node.input} & (varying - remembering))
    batched = _making(nodes, [*outputs, *entering], given=inside)
    leaving = sorted({*(name for node in batched for name in node.input), *set(outputs) - set(after)} & inside)

    def stacked(name: str) -> str:
        return f"all/{name}" if name in (*before, *after) else name

    types = {value.name: value.type for value in (*graph.input, *graph.output, *graph.value_info)}
    for name in {*inputs, *outputs, *entering, *leaving}:
        types[name].tensor_type.shape.dim[0].Clear()

    def row_shape(name: str) -> list[int]:
        return [size.dim_value for size in types[name].tensor_type.shape.dim[1:]]

    def declared(prefix: str, names: Iterable[str]) -> list[dict[str, Any]]:
        return [{"name": prefix + name, "type": types[name]} for name in names]

    local = {*before, *entering, *(name for node in looped for name in node.output)}
    body = type(graph)(
        name="step",
        node=looped,
        input=declared("step/", [*before, *entering]),
        output=declared("step/", after) + declared("row/", leaving),
    )
    for node in body.node:
        for names in (node.input, node.output):
            names[:] = [f"step/{name}" if name in local else name for name in names]
    for name in leaving:
        body.node.add(op_type="Identity", input=[f"step/{name}"], output=[f"row/{name}"])

    whole = type(graph)(node=batched)
    for node in whole.node:
        node.input[:] = map(stacked, node.input)

    def sizes(name: str, values: list[int]) -> str:
        whole.node.add(op_type="Constant", output=[name], attribute=[_integers("value_ints", values)])
        return name

    # Scan goes along the first axis, so rows enter as [steps, conversations] and are flattened as they leave.
    whole.node.add(op_type="Shape", input=before[:1], output=[_CONVERSATIONS], attribute=[_integer("end", 1)])
    for name in entering:
        parts = [sizes(f"steps/{name}", [-1]), _CONVERSATIONS, sizes(f"sizes/{name}", row_shape(name))]
        whole.node.add(op_type="Concat", input=parts, output=[f"shape/{name}"], attribute=[_integer("axis", 0)])
        whole.node.add(op_type="Reshape", input=[name, f"shape/{name}"], output=[f"in/{name}"])
    whole.node.add(
        op_type="Scan",
        input=[*before, *(f"in/{name}" for name in entering)],
        output=[*after, *(f"out/{name}" for name in leaving)],
        attribute=[{"name": "body", "type": _GRAPH, "g": body}, _integer("num_scan_inputs", len(entering))],
    )
    for name in leaving:
        flat = sizes(f"flat/{name}", [-1, *row_shape(name)])
        whole.node.add(op_type="Reshape", input=[f"out/{name}", flat], output=[stacked(name)])

    del graph.node[:], graph.value_info[:]
    graph.node.extend(whole.node)
    return model.SerializeToString()


def _integer(name: str, value: int) -> dict[str, Any]:
    return {"name": name, "type": _INT, "i": value}


def _integers(name: str, values: list[int]) -> dict[str, Any]:
    return {"name": name, "type": _INTS, "ints": values}


def _following(nodes: list[Any], sources: Iterable[str]) -> set[str]:
    """The sources and every value that depends on one. A graph lists a node after those that it reads."""
    reached = set(sources)
    for node in nodes:
        if not reached.isdisjoint(node.input):
            reached.update(node.output)
    return reached


def _making(nodes: list[Any], results: Iterable[str], given: set[str]) -> list[Any]:
    """The nodes that it takes to make the results from what is given."""
    wanted, needed = set(results) - given, []
    for node in reversed(nodes):
        if not wanted.isdisjoint(node.output):
            needed.append(node)
            wanted.update(set(node.input) - given)
    return needed[::-1]
