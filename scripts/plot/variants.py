"""Generators and solvers by their parameters, and the sweeps of those."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Optional


@dataclass(frozen=True)
class Variant:
    algorithm: str
    values: dict[str, str]  # with the defaults filled in
    label: str = ""  # as the tables spell it


def number(text: str) -> Optional[float]:
    return float(text) if re.fullmatch(r"-?\d+(\.\d+)?(e[-+]?\d+)?", text) else None


def in_order_of_values(family: Mapping[str, Variant]) -> list[str]:
    """The specs of one algorithm by the numbers in which they differ; empty if they differ in none."""
    keys = {spec: [value for _, text in sorted(variant.values.items()) if (value := number(text)) is not None]
            for spec, variant in family.items()}
    return sorted(keys, key=keys.__getitem__) if len({tuple(key) for key in keys.values()}) > 1 else []


@dataclass(frozen=True)
class Sweep:
    owner: str  # "generator" or "solver"
    parameter: str
    values: dict[str, str]  # by spec, for those that have a twin with another value

    def family(self, spec: str) -> str:
        """The spec without this parameter."""
        return ":".join(piece for piece in spec.split(":") if not piece.startswith(self.parameter + "="))

    @property
    def is_numeric(self) -> bool:
        return all(number(value) is not None for value in self.values.values())
