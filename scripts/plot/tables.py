"""The tables that `mazemill plot` hands over."""

import json
from pathlib import Path
from typing import Any

import pandas as pd
from pens import Pen, pens_for
from style import spell_failures
from variants import Sweep, Variant

TEXT_COLUMNS = ["run", "group", "family", "generator", "solver", "baseline", "verdict", "scenario"]


def read_table(path: Path) -> pd.DataFrame:
    table = pd.read_csv(path, dtype=str, keep_default_na=False)
    for column in table:
        if column in TEXT_COLUMNS:
            # A leading apostrophe keeps spreadsheets from taking the text for a formula.
            table[column] = table[column].str.removeprefix("'")
        else:
            table[column] = pd.to_numeric(table[column])
    # A series is a solver, in one run if there are several.
    table["series"] = in_run(table["solver"], table["run"])
    return table


def in_run(names: pd.Series, runs: pd.Series) -> pd.Series:
    return names.where(runs == "", names + ", " + runs)


def largest_sizes(rows: pd.DataFrame) -> pd.DataFrame:
    """Of a sweep, each generator's largest mazes. Files all stay."""
    largest = rows.groupby("generator")["cells"].transform("max")
    return rows[(rows["generator"] == "") | (rows["cells"] == largest)]


def with_failures(rows: pd.DataFrame, drawn: pd.Series) -> pd.DataFrame:
    """The rows to draw, and those that have only failures to show. Empty if none is to be drawn."""
    return rows[drawn | (drawn.any() & (rows["failed"] > 0))]


class Tables:
    def __init__(self, folder: Path) -> None:
        self.groups = read_table(folder / "groups.csv")  # a row for each run, group and solver
        self.totals = read_table(folder / "totals.csv")  # the same over all the groups
        self.sample = read_table(folder / "sample.csv")  # the solved rows of a few thousand queries
        # The conclusions, who wins where, the printed tables, the example mazes, and each run.json.
        self.report: dict[str, Any] = json.loads((folder / "report.json").read_text(encoding="utf-8"))
        self.generators = self.variants("generator")
        self.solvers = self.variants("solver")
        self.sweeps = [Sweep(owner, parameter, {spec: values[spec] for spec in specs if spec in values})
                       for owner, specs in (("generator", self.generators), ("solver", self.solvers))
                       for parameter, values in self.report["sweeps"][owner].items()]
        self.counts = [column for column in self.groups if column.startswith("count.")]  # a program's own
        self.runs: list[str] = list(self.groups["run"].unique())

        self.solver_pens = pens_for(self.solvers, self.report["known_solvers"])
        failures = self.groups.groupby("series")["failed"].sum()
        self.pens = {row.series: self.solver_pens[row.solver].for_run(self.runs.index(row.run))
                     .with_remarks(*self.unspelt_values(row.solver), spell_failures(failures[row.series]))
                     for row in self.groups.drop_duplicates("series").itertuples()}

    def unspelt_values(self, solver: str) -> list[str]:
        """A spec leaves its defaults out, but in a sweep they have to be seen."""
        return self.solvers[solver].label.removeprefix(solver).split(":")

    def variants(self, owner: str) -> dict[str, Variant]:
        """In the order of the run."""
        listed = self.report["variants"][owner]
        return {spec: Variant(**listed[spec]) for spec in self.groups[owner].unique() if spec in listed}

    def pens_in(self, rows: pd.DataFrame) -> dict[str, Pen]:
        """A series that failed is named even if that leaves it nothing to draw."""
        named = {*rows["series"], *self.groups["series"][self.groups["failed"] > 0]}
        return {name: pen for name, pen in self.pens.items() if name in named}

    def pens_for_work(self, rows: pd.DataFrame) -> dict[str, Pen]:
        """The same, with a remark on each that counts its work in other units."""
        in_tiles = set(self.groups["series"][self.groups["counts_tiles"] > 0])
        return {name: pen.with_remarks("counts tiles" * (name in in_tiles)) for name, pen in self.pens_in(rows).items()}

    def rests_on_few(self, rows: pd.DataFrame, count: str = "solved") -> pd.Series:
        return (rows[count] > 0) & (rows[count] < self.report["few_mazes"])

    def caveats(self, rows: pd.DataFrame, count: str = "solved") -> list[str]:
        """What a figure of these rows has to say about the mazes behind its marks."""
        notes = []
        if self.rests_on_few(rows, count).any():
            notes.append(f"A ringed mark rests on fewer than {self.report['few_mazes']} mazes.")
        groups = rows.drop_duplicates(["run", "group"])
        if lacking := groups["without_path"].sum():
            notes.append(f"{lacking:,} of {groups['queries'].sum():,} had no path"
                         + (", and are in no mark." if count == "solved" else "."))
        return notes
