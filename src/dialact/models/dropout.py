"""Dropout from 16 random bits an element. On a CPU, torch's own draws cost as much as a layer's product."""

import math

import torch
from torch import Tensor, nn

LEVELS = 2**16


class Dropout(nn.Dropout):
    def forward(self, input: Tensor) -> Tensor:
        if not self.training or not self.p:
            return input
        words = torch.empty(math.ceil(input.numel() / 4), dtype=torch.int64, device=input.device)
        draws = words.random_(-(2**63), None).view(torch.int16)[: input.numel()].view(input.shape)
        kept = draws >= math.floor((self.p - 0.5) * LEVELS)
        return input * kept.to(input.dtype).div_(1 - self.p)
