"""Time against what it bought. Each function returns None if the data cannot support it."""

from typing import Optional

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from pens import Pen
from style import label_log_axis, label_of, new_panels, ring
from tables import Tables, largest_sizes

MOST_GROUPS = 11  # beside their total
CROWD = 200  # So many dots overlap, and must be fainter.
FEWEST_OF_TREND = 5  # different values
MOST_SOLVERS_IN_PANEL = 3


def scatter(panel: Axes, rows: pd.DataFrame, pens: dict[str, Pen], across: str) -> None:
    for name, own in rows.groupby("series"):
        marks = pens[name].marks() | {"markersize": 3, "markeredgewidth": 0, "markerfacecolor": pens[name].colour}
        panel.loglog(own[across].to_numpy(), own["time_ns"].to_numpy(), linestyle="", rasterized=True,
                     alpha=0.8 if len(own) < CROWD else 0.3, **marks)


def label_axes(panel: Axes) -> None:
    label_log_axis(panel.xaxis, most_ticks=7)
    label_log_axis(panel.yaxis, is_time=True, most_ticks=8)


def expanded_vs_time(tables: Tables) -> Optional[Figure]:
    rows = tables.sample[tables.sample["expanded"] > 0]
    if rows["expanded"].nunique() < FEWEST_OF_TREND:
        return None
    pens = tables.pens_for_work(rows)
    # Many solvers would hide each other, so each gets a panel.
    are_many = len(pens) > MOST_SOLVERS_IN_PANEL
    titles = {label_of(name, pen): name for name, pen in pens.items()} if are_many else {"": ""}
    figure, panels = new_panels("Work against time", list(titles), pens if "" in titles else {},
                                ("cells expanded", "time for one query"))
    for title, panel in panels.items():
        scatter(panel, rows[rows["series"] == titles[title]] if title else rows, pens, "expanded")
    label_axes(next(iter(panels.values())))
    return figure


def time_vs_cost(tables: Tables) -> Optional[Figure]:
    rows = tables.sample[(tables.sample["scenario"] != "") & (tables.sample["path_cost"] > 0)]
    if rows.empty:
        return None
    pens = tables.pens_in(rows)
    figure, panels = new_panels("Time against path cost", sorted(rows["scenario"].unique()), pens,
                                ("path cost (tiles)", "time for one query"))
    for name, panel in panels.items():
        scatter(panel, rows[rows["scenario"] == name], pens, "path_cost")
    label_axes(next(iter(panels.values())))
    return figure


def draw_trade(panel: Axes, rows: pd.DataFrame, tables: Tables) -> None:
    for sweep in tables.sweeps:
        if sweep.owner == "solver" and sweep.is_numeric:
            swept = rows.assign(value=rows["solver"].map(sweep.values).astype(float)).dropna(subset="value")
            for _, own in swept.sort_values("value").groupby([swept["solver"].map(sweep.family), "run"]):
                panel.plot(own["stretch"].to_numpy(), own["time_ns_mean"].to_numpy(), color="#B8BEC8", linewidth=1.5)
    for row in rows.itertuples():
        pen = tables.pens[row.series]
        panel.plot([row.stretch, row.stretch_max], [row.time_ns_mean] * 2, color=pen.colour, linewidth=0.8, alpha=0.7,
                   marker="|", markevery=[1])
        panel.loglog(row.stretch, row.time_ns_mean, **pen.marks() | {"markersize": 7})
    few = rows[tables.rests_on_few(rows)]
    ring(panel, few["stretch"].to_numpy(), few["time_ns_mean"].to_numpy())
    panel.margins(0.08)
    label_axes(panel)


def time_vs_stretch(tables: Tables) -> Optional[Figure]:
    rows = tables.groups[tables.groups["stretch"].notna()]
    worst = rows.groupby("group")["stretch_max"].transform("max")
    trading = largest_sizes(rows[worst > tables.report["unseen_stretch"]])
    if trading.empty:
        return None
    parts = {name: own for name, own in trading.groupby("group", sort=False)}
    notes = tables.caveats(rows)
    if len(parts) > MOST_GROUPS:
        notes.append(f"{len(parts) - MOST_GROUPS} more groups are only in the total.")
        parts = dict(list(parts.items())[:MOST_GROUPS])
    if rows["group"].nunique() > 1:
        by_moves = tables.totals[tables.totals["stretch"].notna()].groupby("moves")
        parts = {"all groups together" + f", {moves} moves" * (len(by_moves) > 1): own
                 for moves, own in by_moves} | parts
    figure, panels = new_panels("Time against stretch", list(parts), tables.pens_in(rows),
                                ("path cost, in times the optimal cost", "mean time for one query"), notes,
                                share_axes=False)
    for name, panel in panels.items():
        draw_trade(panel, parts[name], tables)
    return figure
