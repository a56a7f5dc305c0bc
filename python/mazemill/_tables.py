"""Result folders as DataFrames, and back. pandas is slow to load, so that waits until it is needed."""

import json
from pathlib import Path
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    import pandas

TEXT_COLUMNS = ["run", "source", "generator", "kind", "layout", "solver", "against_run", "against_solver", "status",
                "path", "diagonal", "cost_rule"]
RECORD = "run.json"  # its text goes with the table, for the machine, the clock's cost and the options


def read_table(file: Path | IO[str]) -> "pandas.DataFrame":
    import pandas

    table = pandas.read_csv(file, dtype=dict.fromkeys(TEXT_COLUMNS, str), keep_default_na=False, na_values=[""])
    for column in {"run", "source", "solver", "against_run", "against_solver"} & set(table):
        # A leading apostrophe keeps spreadsheets from taking the text for a formula.
        table[column] = table[column].str.removeprefix("'")
    return table


def read_run(folder: Path) -> "pandas.DataFrame":
    table = read_table(folder / "results.csv")
    table.attrs[RECORD] = (folder / RECORD).read_text(encoding="utf-8")
    return table


def write_run(table: "pandas.DataFrame", folder: Path) -> None:
    folder.mkdir()
    table.to_csv(folder / "results.csv", index=False)
    if RECORD in table.attrs:
        record = json.loads(table.attrs[RECORD]) | {"rows": len(table)}  # some may have been left out on purpose
        (folder / RECORD).write_text(json.dumps(record), encoding="utf-8")
