"""The page's coloured grids of who wins where, or of what a later run changed."""

from html import escape
from typing import Any

import pandas as pd
from curves import size_names
from tables import Tables

MEASURES = ["answers", "time", "work", "memory", "path cost"]
WORSE, BETTER, NEITHER = "#D55E00", "#009E73", "#B8BEC8"
MOST_NAMES = 3
KEY_OF_ONE_RUN = ("Each cell names the best solver, in its colour, with its lead over the first solver that it clearly "
                  "beats. A cell is empty where too little could be compared.")
KEY_OF_CHANGES = "A cell is red where some solver got worse, and green where solvers only got better."

Outcomes = list[dict[str, Any]]


def render_cell(outcomes: Outcomes, colours: dict[str, str]) -> str:
    if not outcomes:
        return "<td></td>"
    named = [one for one in outcomes if one["solvers"]]
    kinds = [one["kind"] for one in outcomes]
    if "lead" in kinds:
        tints = [colours[solver] for solver in named[0]["solvers"]]
    else:
        tints = [WORSE if "worse" in kinds else BETTER if "better" in kinds else NEITHER]
    # Solvers that tie share the cell in stripes.
    stripes = ", ".join(f"{tint}55 {place / len(tints):.0%} {(place + 1) / len(tints):.0%}"
                        for place, tint in enumerate(tints))
    word = {"level": "no lead", "same": "unclear" if outcomes[0]["measure"] == "time" else "same"}.get(kinds[0])
    text = ""
    for one in named:
        solvers = one["solvers"]
        names = ", ".join(solvers) if len(solvers) <= MOST_NAMES else f"{len(solvers)} solvers"
        text += f'<span title="{escape(", ".join(solvers))}">{escape(names)}</span>'
        text += f"<small>{escape(one['amount'])}</small>"
    return f'<td style="background: linear-gradient(to right, {stripes})">{text or word or kinds[0]}</td>'


def render_grid(title: str, cells: dict[tuple[str, str], str]) -> str:
    """The cells are by their rows and columns."""
    rows, columns = (list(dict.fromkeys(names)) for names in zip(*cells))
    head = "".join(f"<th>{escape(column)}</th>" for column in ["", *columns])
    body = "\n".join(f"<tr><th>{escape(row)}</th>{''.join(cells.get((row, one), '<td></td>') for one in columns)}</tr>"
                     for row in rows)
    heading = f"<h3>{escape(title)}</h3>" if title else ""
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f'<div>{heading}<div class="wide">{table}</div></div>'


def places_of(groups: pd.DataFrame, tables: Tables) -> dict[str, tuple[str, str]]:
    """Each group's row and column, by its size or else by a swept parameter. Empty if there is neither."""
    if (groups["generator"] == "").any():
        return {}
    if groups["family"].duplicated().any():
        places = list(zip(groups["family"], size_names(groups)))
    elif sweep := next((one for one in tables.sweeps if groups["generator"].isin(one.values).all()), None):
        places = [(sweep.family(family), f"{sweep.parameter} {sweep.values[spec]}")
                  for family, spec in zip(groups["family"], groups["generator"])]
    else:
        return {}
    return dict(zip(groups["group"], places)) if len(set(places)) == len(places) else {}


def grids_of(run: str, outcomes: dict[tuple[str, str], Outcomes], tables: Tables) -> list[str]:
    groups = tables.groups[tables.groups["run"] == run].drop_duplicates("group")
    colours = {tables.solvers[spec].label: pen.colour for spec, pen in tables.solver_pens.items()}
    measures = [measure for measure in MEASURES if any(found == measure for found, _ in outcomes)]
    cells = {(measure, group): render_cell(outcomes.get((measure, group), []), colours)
             for measure in measures for group in groups["group"]}
    if len(groups) == 1:
        return []
    if places := places_of(groups, tables):
        return [render_grid(measure.capitalize() + f" in {run}" * bool(run),
                            {place: cells[measure, group] for group, place in places.items()})
                for measure in measures]
    return [render_grid(run, {(group, measure): cell for (measure, group), cell in cells.items()})]


def render_grids(tables: Tables) -> str:
    """Empty unless there are several groups, and something to compare in them."""
    by_run: dict[str, dict[tuple[str, str], Outcomes]] = {}
    for outcome in tables.report["outcomes"]:
        by_run.setdefault(outcome["run"], {}).setdefault((outcome["measure"], outcome["group"]), []).append(outcome)
    grids = "\n".join(grid for run in tables.runs if run in by_run for grid in grids_of(run, by_run[run], tables))
    key = KEY_OF_CHANGES if len(tables.runs) > 1 else KEY_OF_ONE_RUN
    return f'<p class="key">{key}</p><div class="grids">{grids}</div>' if grids else ""
