"""The `lstm` cell run over short windows with its gradient written out, which spares autograd's many copies."""

from typing import Any

import torch
from torch import Tensor

# An input that shuts every gate, so that padding needs no mask.
SHUT = -1e4


def lstm_states(table: Tensor, order: Tensor, present: Tensor, recurrent: Tensor) -> Tensor:
    """Hidden states, [step, direction, batch, units]. `order` picks each one's projected input from `table`."""
    table = torch.cat([table, table.new_full((1, table.shape[1]), SHUT)])
    return _Recurrence.apply(table, order.where(present, len(table) - 1), recurrent)


def _squash(values: Tensor) -> Tensor:
    """tanh, by way of the sigmoid, which takes a fraction of its time on some CPUs."""
    return (2 * values.float()).sigmoid_().mul_(2).sub_(1).to(values.dtype)


class _Recurrence(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, table: Tensor, order: Tensor, recurrent: Tensor) -> Tensor:
        gates = table.index_select(0, order.flatten()).unflatten(0, order.shape)
        hidden = gates.new_empty(*order.shape, recurrent.shape[1])
        cell, ctx.steps = None, []
        for step, now in enumerate(gates):
            if step:
                now.baddbmm_(hidden[step - 1], recurrent)
            enter, forget, candidate, output = now.sigmoid_().chunk(4, dim=-1)
            earlier, new = cell, (2 * candidate).sub_(1)
            cell = enter * new if earlier is None else (enter * new).addcmul_(forget, earlier)
            squashed = _squash(cell)
            torch.mul(output, squashed, out=hidden[step])
            ctx.steps.append((earlier, new, squashed))
        ctx.save_for_backward(gates, hidden, order, recurrent)
        ctx.table_shape = table.shape
        return hidden

    @staticmethod
    def backward(ctx: Any, to_states: Tensor) -> tuple[Tensor, None, Tensor]:
        gates, hidden, order, recurrent = ctx.saved_tensors
        to_table, to_recurrent = gates.new_zeros(ctx.table_shape), torch.zeros_like(recurrent)
        to_gates, to_cell = torch.empty_like(gates[0]), torch.zeros_like(hidden[0])
        to_enter, to_forget, to_candidate, to_output = to_gates.chunk(4, dim=-1)
        to_hidden, backwards = to_states[-1], recurrent.mT.contiguous()
        for step in reversed(range(len(gates))):
            (earlier, new, squashed), (enter, forget, _, output) = ctx.steps[step], gates[step].chunk(4, dim=-1)
            to_cell.add_(torch.ops.aten.tanh_backward(to_hidden * output, squashed))
            torch.mul(to_cell, new, out=to_enter)
            torch.mul(to_cell, 0 if earlier is None else earlier, out=to_forget)
            torch.mul(to_cell, 2 * enter, out=to_candidate)
            torch.mul(to_hidden, squashed, out=to_output)
            torch.ops.aten.sigmoid_backward(to_gates, gates[step], grad_input=to_gates)
            to_table.index_add_(0, order[step].flatten(), to_gates.flatten(0, 1))
            if step:
                to_cell.mul_(forget)
                to_recurrent.baddbmm_(hidden[step - 1].mT, to_gates)
                to_hidden = torch.baddbmm(to_states[step - 1], to_gates, backwards)
        return to_table, None, to_recurrent
