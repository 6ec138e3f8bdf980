"""Just enough of the ONNX format to rearrange a graph as it is opened."""

from functools import cache
from typing import Any

# The fields of onnx.proto that are read or set here, by their numbers. Protobuf hands on all others as they are.
# The `onnx` package would slow every start, and its bounds on protobuf clash with those of voice frameworks.
_FIELDS = {
    "Model": "7 Graph graph",
    "Graph": "1 Node node*, 2 string name, 5 Weight initializer*, 11 Value input*, 12 Value output*, "
    "13 Value value_info*",
    "Node": "1 string input*, 2 string output*, 3 string name, 4 string op_type, 5 Attribute attribute*",
    "Attribute": "1 string name, 3 int64 i, 6 Graph g, 8 int64 ints*, 20 int64 type",
    "Weight": "8 string name",
    "Value": "1 string name, 2 Type type",
    "Type": "1 Tensor tensor_type",
    "Tensor": "2 Shape shape",
    "Shape": "1 Dimension dim*",
    "Dimension": "1 int64 dim_value",
}


def read_model(content: bytes) -> Any:
    return _model_class().FromString(content)


def with_weights_of(lender: bytes, borrower: bytes) -> bytes:
    """A graph that was saved without the weights that it has in common with another."""
    model = read_model(borrower)
    graph = model.graph
    wanted = {name for node in graph.node for name in node.input} - {weight.name for weight in graph.initializer}
    graph.initializer.extend(weight for weight in read_model(lender).graph.initializer if weight.name in wanted)
    return model.SerializeToString()


@cache
def _model_class() -> Any:
    # Imported here, which is while a bundle's encoder loads on another thread.
    from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

    file, kinds = descriptor_pb2.FileDescriptorProto(name="onnx"), descriptor_pb2.FieldDescriptorProto
    for name, fields in _FIELDS.items():
        message = file.message_type.add(name=name)
        for number, kind, field in map(str.split, fields.split(",")):
            typed = {"type_name": kind} if kind in _FIELDS else {"type": f"TYPE_{kind.upper()}"}
            label = kinds.LABEL_REPEATED if field.endswith("*") else kinds.LABEL_OPTIONAL
            message.field.add(name=field.rstrip("*"), number=int(number), label=label, **typed)
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Model"))
