"""A Gymnasium environment with a new maze in each episode, held-out levels to test on, and the optimal return.

    pip install gymnasium
    python maze_env.py
"""

from collections.abc import Callable
from typing import Any, Literal

import gymnasium as gym
import mazemill as mm
import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.uint8]

OPEN, WALL, AGENT, GOAL = range(4)
STEPS = np.array([(0, -1), (-1, 0), (0, 1), (1, 0)])  # left, up, right and down


class MazeEnv(gym.Env):  # type: ignore[misc]
    """Every move has the reward -1, and one into a wall goes nowhere. `reset` takes `options={"level": i}`."""

    def __init__(self, split: Literal["train", "val", "test"] = "train", size: int = 6, levels: int = 10**9) -> None:
        self.levels = mm.Dataset("wilson", size, count=levels, endpoints="random", split=split, threads=1,
                                 fields=["grid", "start", "distance", "actions"])
        self.action_space = gym.spaces.Discrete(len(STEPS))
        self.observation_space = gym.spaces.Box(OPEN, GOAL, self.levels[0]["grid"].shape, np.uint8)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Grid, dict[str, Any]]:
        super().reset(seed=seed)
        self.level = self.levels[(options or {}).get("level", self.np_random.integers(len(self.levels)))]
        self.at = tuple(self.level["start"])
        self.optimal_return = -float(self.level["distance"][self.at])
        self.level["grid"][self.at] = OPEN
        return self.observation(), self.info()

    def step(self, action: int) -> tuple[Grid, float, bool, bool, dict[str, Any]]:
        beside = tuple(STEPS[action] + self.at)
        if self.level["grid"][beside] != WALL:
            self.at = beside
        return self.observation(), -1.0, bool(self.level["grid"][self.at] == GOAL), False, self.info()

    def observation(self) -> Grid:
        grid: Grid = self.level["grid"].copy()
        grid[self.at] = AGENT
        return grid

    def info(self) -> dict[str, Any]:
        best_action = int(self.level["actions"][:, self.at[0], self.at[1]].argmax())
        return {"optimal_return": self.optimal_return, "best_action": best_action}


def mean_regret(env: Any, policy: Callable[[Grid, dict[str, Any]], int], levels: int = 200) -> float:
    regret = 0.0
    for level in range(levels):
        grid, info = env.reset(options={"level": level})
        regret += info["optimal_return"]
        is_over = False
        while not is_over:
            grid, reward, terminated, truncated, info = env.step(policy(grid, info))
            regret -= reward
            is_over = terminated or truncated
    return regret / levels


gym.register("Maze-v0", entry_point=MazeEnv, max_episode_steps=200)

if __name__ == "__main__":
    held_out = gym.make("Maze-v0", split="test")
    print("Mean regret of the best moves:", mean_regret(held_out, lambda _, info: int(info["best_action"])))
    print("Mean regret of random moves:", mean_regret(held_out, lambda *_: int(held_out.action_space.sample())))
