"""The tables that `mazemill plot` hands over."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
from style import Pen, pens_for

TEXT_COLUMNS = ["run", "group", "generator", "solver", "baseline", "verdict", "scenario"]


def read_table(path: Path) -> pd.DataFrame:
    table = pd.read_csv(path, dtype=str, keep_default_na=False)
    for column in table:
        if column in TEXT_COLUMNS:
            # A leading apostrophe keeps spreadsheets from taking the text for a formula.
            table[column] = table[column].str.removeprefix("'")
        else:
            table[column] = pd.to_numeric(table[column])
    # A series is a solver, in one run if there are several.
    table["series"] = table["solver"].where(table["run"] == "", table["solver"] + ", " + table["run"])
    return table


@dataclass
class Tables:
    groups: pd.DataFrame  # a row for each run, group and solver
    sample: pd.DataFrame  # the solved rows of a few thousand queries
    report: dict[str, Any]  # the findings, the printed tables, and each run.json
    pens: dict[str, Pen]  # by series

    @staticmethod
    def read(folder: Path) -> "Tables":
        groups = read_table(folder / "groups.csv")
        report = json.loads((folder / "report.json").read_text(encoding="utf-8"))
        pens = pens_for(groups, report["known_solvers"])
        return Tables(groups, read_table(folder / "sample.csv"), report, pens)

    @property
    def tried(self) -> pd.DataFrame:
        """The rows with a time to show, or a failure."""
        return self.groups[self.groups["time_ns_median"].notna() | (self.groups["failed"] > 0)]
