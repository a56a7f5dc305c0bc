"""Teaches a small network to mark the path through a maze, on a CPU, and grades it on the test split.

It needs PyTorch. One block of convolutions is applied again and again, so it can learn a rule that spreads along
corridors, such as filling dead ends.
"""

import argparse
import time

import mazemill as mm
import torch
from torch import Tensor, nn

SIDE, CHANNELS, ROUNDS, BATCH_SIZE = 7, 16, 20, 32


class PathFinder(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.read = nn.Conv2d(2, CHANNELS, 3, padding=1)
        self.think = nn.Sequential(nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1), nn.ReLU(),
                                   nn.Conv2d(CHANNELS, CHANNELS, 1))
        self.write = nn.Conv2d(CHANNELS, 1, 1)
        nn.init.zeros_(self.think[-1].weight)  # so that the rounds start by changing little
        nn.init.constant_(self.write.bias, -2)  # few tiles are on the path

    def forward(self, grids: Tensor) -> Tensor:
        """A logit for each tile."""
        is_open = (grids != 1)[:, None]
        planes = torch.cat([is_open, (grids > 1)[:, None]], 1).float()
        state = maze = self.read(planes.contiguous(memory_format=torch.channels_last))
        for _ in range(ROUNDS):
            state = (state + self.think(state + maze)) * is_open
        return self.write(state)[:, 0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3200)
    steps = parser.parse_args().steps

    torch.manual_seed(0)
    network = PathFinder()
    # A repeated block's gradient comes in spikes. A short memory and a tight clip keep one from spoiling the run.
    optimizer = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.95))
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=steps, pct_start=0.1)
    train = mm.Dataset("wilson", SIDE, endpoints="random", split="train")
    test = mm.Dataset("wilson", SIDE, endpoints="random", split="test", count=2000)[:]

    began = time.perf_counter()
    for step, batch in zip(range(1, steps + 1), train.batches(BATCH_SIZE)):
        logits = network(torch.from_numpy(batch["grid"]))
        loss = nn.functional.binary_cross_entropy_with_logits(logits, torch.from_numpy(batch["solution"]).float())
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 0.1)
        optimizer.step()
        schedule.step()
        if step % 400 == 0:
            print(f"step {step}, {time.perf_counter() - began:.0f} s: loss {loss.item():.4f}")

    with torch.no_grad():
        grades = mm.score(test, network(torch.from_numpy(test["grid"])))
    print(f"test split: {grades['optimal'].mean():.1%} optimal, mean progress {grades['progress'].mean():.3f}")


if __name__ == "__main__":
    main()
