"""Muon for the network's matrices, which reaches a given loss in far fewer steps, and AdamW for the rest."""

from typing import Any

import torch
from torch import Tensor, nn

# Weights, their peak learning rate and their decay.
Group = tuple[list[Tensor], float, float]


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Newton-Schulz in float32. `torch.optim.Muon` insists on bfloat16, which many processors only emulate."""
    tall = matrix.shape[0] > matrix.shape[1]
    result = (matrix.T if tall else matrix) / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = result @ result.T
        result = torch.addmm(result, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), result, beta=3.4445)
    return result.T if tall else result


class Optimizer:
    def __init__(self, model: nn.Module, matrices: list[Tensor], matrix_rate: float, groups: list[Group]) -> None:
        self.model, self.matrices, self.matrix_rate = model, matrices, matrix_rate
        self.momenta = [torch.zeros_like(matrix) for matrix in matrices]
        self.adam = torch.optim.AdamW(
            [{"params": params, "peak": rate, "weight_decay": decay} for params, rate, decay in groups],
            betas=(0.9, 0.99),
            fused=True,
        )

    @torch.no_grad()
    def step(self, progress: float) -> None:
        schedule = min(0.05 + progress / 0.02, 1, (1.01 - progress) / 0.7)
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 2.0)
        for group in self.adam.param_groups:
            group["lr"] = group["peak"] * schedule
        self.adam.step()
        rate = self.matrix_rate * schedule
        for matrix, momentum in zip(self.matrices, self.momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 0.07)
            update = _orthogonalised(matrix.grad.lerp(momentum, 0.93))
            matrix.mul_(1 - 0.03 * rate).sub_(update, alpha=rate * max(1, matrix.shape[0] / matrix.shape[1]) ** 0.5)
        self.model.zero_grad()

    def load(self, state: dict[str, Any]) -> None:
        self.adam.load_state_dict(state["adam"])
        self.momenta = state["momenta"]

    def state(self) -> dict[str, Any]:
        return {"adam": self.adam.state_dict(), "momenta": self.momenta}
