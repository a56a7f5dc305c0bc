"""Stores mazes as a Hugging Face dataset in Parquet, and trains a language model on them with TRL's GRPO.

    pip install datasets trl
    python hugging_face.py [MODEL]

Two steps of a tiny model show that the parts fit. To learn anything, take a larger one and many more.
"""

import sys
from collections.abc import Iterator
from typing import Any, Literal

import datasets
import mazemill as mm
import trl

TASK = ("Go from S to E in this maze, where # is a wall. A move is one character up, down, left or right. "
        "Put your moves in <answer></answer>.\n\n")


def rows(split: Literal["train", "test"], count: int) -> Iterator[dict[str, Any]]:
    mazes = mm.Dataset("wilson", size=5, count=count, endpoints="random", split=split, fields=["text", "path"])
    for batch in mazes.batches(4096):
        for text, path in zip(batch["text"], batch["path"]):
            yield {"prompt": [{"role": "user", "content": TASK + text}], "text": text, "path": path}


def reward(completions: list[Any], text: list[str], **_: Any) -> list[float]:
    """TRL passes each column of the dataset by its name."""
    grades = mm.score({"text": text}, completions, extract="answer")
    return [float(value) for value in grades["optimal"] + 0.1 * grades["progress"]]


def main(model: str = "HuggingFaceTB/SmolLM2-135M-Instruct") -> None:
    for split, count in ("train", 10_000), ("test", 1000):
        made = datasets.Dataset.from_generator(rows, gen_kwargs={"split": split, "count": count})
        made.to_parquet(f"mazes/{split}.parquet")
    data = datasets.load_dataset("mazes")

    test = data["test"][:]
    labels = [f"<answer>{path}</answer>" for path in test["path"]]
    print("The labels' own mean reward:", sum(reward(labels, test["text"])) / len(labels))

    config = trl.GRPOConfig("trained", max_steps=2, logging_steps=1, per_device_train_batch_size=4, num_generations=4,
                            max_completion_length=32, bf16=False, report_to="none")
    trl.GRPOTrainer(model, reward_funcs=reward, args=config, train_dataset=data["train"]).train()


if __name__ == "__main__":
    main(*sys.argv[1:])
