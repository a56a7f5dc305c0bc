"""Trains a network to predict costs from example paths alone, through a shortest-path layer.

The layer's gradient is that of Vlastelica and others (2020), "Differentiation of Blackbox Combinatorial Solvers".
"""

from typing import Any

import mazemill as mm
import torch

KINDS_OF_GROUND = torch.tensor([0.8, 1.2, 5.3, 7.7, 9.2])
REACH = 2.0  # how far the loss moves the costs for the second solve
BATCH = (70, 12, 12)


def shortest(costs: torch.Tensor) -> torch.Tensor:
    """A mask of each grid's cheapest path, from corner to corner."""
    found = mm.solve(costs=costs.clamp(min=0), diagonal="squeeze", diagonal_cost=1, fields=["solution"])
    return torch.from_numpy(found["solution"]).to(costs)


class ShortestPath(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, costs: torch.Tensor) -> torch.Tensor:
        paths = shortest(costs)
        context.save_for_backward(costs, paths)
        return paths

    @staticmethod
    def backward(context: Any, loss_gradient: torch.Tensor) -> torch.Tensor:
        costs, paths = context.saved_tensors
        return (shortest(costs + REACH * loss_gradient) - paths) / REACH


def main() -> None:
    torch.manual_seed(0)
    network = torch.nn.Sequential(torch.nn.Embedding(len(KINDS_OF_GROUND), 8), torch.nn.Linear(8, 1),
                                  torch.nn.Softplus(), torch.nn.Flatten(2))
    optimiser = torch.optim.Adam(network.parameters(), 0.02)
    for step in range(301):
        kinds = torch.randint(len(KINDS_OF_GROUND), BATCH)
        paths, wanted = ShortestPath.apply(network(kinds)), shortest(KINDS_OF_GROUND[kinds])
        optimiser.zero_grad()
        ((paths - wanted).square().sum() / 2).backward()
        optimiser.step()
        if step % 100 == 0:
            grades = mm.score({"costs": KINDS_OF_GROUND[kinds]}, paths, diagonal="squeeze", diagonal_cost=1)
            print(f"step {step}: {grades['optimal'].mean():.0%} of the paths are optimal")


if __name__ == "__main__":
    main()
