"""A measure against the size of the mazes, or against a parameter that was swept."""

from dataclasses import dataclass, replace
from typing import Optional

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullLocator, PercentFormatter
from pens import NEUTRAL, Pen, pen_at, pens_for, pens_in_order
from style import label_log_axis, new_panels, ring, spell_failures
from tables import Tables, in_run, largest_sizes, with_failures
from variants import Sweep, in_order_of_values

MOST_COUNTS = 9  # along the top of a panel; more would run into each other
MOST_PANELS = 6  # which fill two rows
# Labels fit side by side if they are few, and on a log axis if each is so many times the last.
MOST_TICKS, LEAST_STEP, MOST_LEVEL_LABELS = 7, 1.15, 4


@dataclass(frozen=True)
class Measure:
    name: str
    title: str
    label: str
    column: str = ""  # the stem of its percentiles
    is_mean: bool = False  # it has none, and may be 0 or a fraction

    @property
    def is_log(self) -> bool:
        return bool(self.column) and not self.is_mean

    def add_to(self, rows: pd.DataFrame) -> pd.DataFrame:
        """As the columns y, low and high."""
        if not self.column:
            return rows.assign(y=rows["solved"] / rows["queries"], low=rows["solved_low"], high=rows["solved_high"])
        if self.is_mean:
            return rows.assign(y=rows[self.column], low=rows[self.column], high=rows[self.column])
        parts = {"y": "median", "low": "p25", "high": "p75"}
        return rows.assign(**{name: rows[f"{self.column}_{part}"].clip(lower=1) for name, part in parts.items()})


TIME = Measure("time", "Time", "time for one query", "time_ns")
EXPANDED = Measure("expanded", "Work", "cells expanded", "expanded")
FRONTIER = Measure("frontier", "Memory", "peak cells in the frontier", "peak_frontier")
LENGTH = Measure("length", "Path length", "moves", "path_length")
SOLVED = Measure("solved", "Share solved", "queries solved")


def own_count(column: str) -> Measure:
    """What a program counted for itself, as in `count.reopened`."""
    name = column.removeprefix("count.")
    return Measure(f"count-{name}", f"Count of {name}", f"{name}, on average", column, is_mean=True)


@dataclass
class Chart:
    """Rows with the columns x, panel and curve. One with no x is a level line."""
    rows: pd.DataFrame
    pens: dict[str, Pen]
    name: str
    label: str
    is_log: bool = False
    categories: Optional[list[str]] = None  # in place of numbers


def size_names(rows: pd.DataFrame) -> pd.Series:
    return rows["width"].map("{:.0f}".format) + "x" + rows["height"].map("{:.0f}".format)


def along_size(tables: Tables, rows: pd.DataFrame, pens: dict[str, Pen]) -> Optional[Chart]:
    rows = rows[rows["generator"] != ""]
    rows = rows[rows.groupby("generator")["cells"].transform("nunique") > 1]
    if rows.empty:
        return None
    are_square = (rows["width"] == rows["height"]).all()
    names = {spec: variant.label for spec, variant in tables.generators.items()}
    rows = rows.assign(x=rows["width" if are_square else "cells"], panel=rows["generator"].map(names),
                       curve=rows["series"])
    if len(pens) == 1 and rows["generator"].nunique() > 1 and not rows["failed"].any():
        rows = rows.assign(panel=rows["series"], curve=rows["panel"])
        pens = {names[spec]: pen for spec, pen in pens_for(tables.generators).items()}
    return Chart(rows, pens, "size", "side of the maze (cells)" if are_square else "maze size (cells)", is_log=True)


def along_sweep(sweep: Sweep, tables: Tables, rows: pd.DataFrame, pens: dict[str, Pen]) -> Optional[Chart]:
    is_swept = rows[sweep.owner].isin(sweep.values)
    if not is_swept.any():
        return None
    categories = None if sweep.is_numeric else list(dict.fromkeys(sweep.values.values()))
    places = {spec: categories.index(value) if categories else float(value) for spec, value in sweep.values.items()}
    family = rows[sweep.owner].map(sweep.family).where(is_swept, rows[sweep.owner])
    rows = rows.assign(x=rows[sweep.owner].map(places), family=family)

    if sweep.owner == "solver":
        rows = largest_sizes(rows) if rows["group"].nunique() > MOST_PANELS else rows
        rows = rows.assign(panel=rows["group"], curve=in_run(rows["family"], rows["run"]))
        pens = {curve: pen_for_family(own, tables, pens) for curve, own in rows.groupby("curve", sort=False)}
    elif len(pens) == 1 and rows["cells"][is_swept].nunique() > 1 and not rows["failed"].any():
        rows = rows[is_swept].sort_values("cells", kind="stable")
        rows = rows.assign(panel=rows["series"] + " on " + rows["family"], curve=size_names(rows))
        pens = pens_in_order(pen_at(0), list(rows["curve"].unique()))
    else:
        rows = rows[is_swept]
        rows = rows.assign(panel=rows["family"] + " " + size_names(rows), curve=rows["series"])
    return Chart(rows, pens, sweep.parameter, sweep.parameter, categories=categories)


def pen_for_family(rows: pd.DataFrame, tables: Tables, pens: dict[str, Pen]) -> Pen:
    """That of its middle shade, or else of its first member. A solver that was not swept is a dashed level line."""
    members = list(rows["series"].unique())
    if rows["x"].isna().all():
        return replace(pens[members[0]], marker="", line="--" if pens[members[0]].line == "-" else ":")
    has_shades = in_order_of_values({spec: tables.solvers[spec] for spec in rows["solver"]})
    return replace(pens[members[len(members) // 2 if has_shades else 0]], remark=spell_failures(rows["failed"].sum()))


def draw_curve(panel: Axes, rows: pd.DataFrame, pen: Pen, chart: Chart, prominence: float) -> None:
    """Earlier curves are drawn larger, so that they show where a later one lies on them."""
    x, y, low, high = (rows[column].to_numpy(dtype=float) for column in ("x", "y", "low", "high"))
    marks = pen.marks() | {"markersize": 4.5 + 2.5 * prominence}
    if rows["x"].isna().all():
        for level in rows["y"].dropna():
            panel.axhline(level, color=pen.colour, linestyle=pen.line, linewidth=1.2)
    elif chart.categories:
        panel.vlines(x, low, high, color=pen.colour, alpha=0.4, linewidth=4)
        panel.plot(x, y, linestyle="", **marks)
    else:
        panel.fill_between(x, low, high, color=pen.colour, alpha=min(0.18, 0.8 / len(chart.pens)), linewidth=0)
        panel.plot(x, y, linestyle=pen.line, linewidth=1.3 + 0.9 * prominence, **marks)


def write_counts(panel: Axes, lines: list[tuple[pd.DataFrame, str, str, str]]) -> int:
    """Along the top, for each of these rows, columns, words and colours. Returns how many had a count to write."""
    lines = [line for line in lines if line[0][line[1]].any()]
    for depth, (rows, column, word, colour) in enumerate(lines):
        rows = rows[rows[column] > 0]
        panel.update_datalim([(x, 1) for x in rows["x"]], updatey=False)
        for x, count in zip(rows["x"], rows[column]):
            panel.annotate(f"{count:,}\n{word}", (x, 1), (0, -2 - 18 * depth), xycoords=panel.get_xaxis_transform(),
                           textcoords="offset points", ha="center", va="top", color=colour, fontsize=7,
                           weight="bold" if column == "failed" else "normal")
    return len(lines)


def draw_panel(panel: Axes, rows: pd.DataFrame, chart: Chart, few: pd.Series, measure: Measure) -> int:
    """Returns the lines of counts that need room above the curves."""
    rows = rows.sort_values("x")
    placed = rows[rows["x"].notna()]
    counts = []
    groups = placed.drop_duplicates(["run", "group", "x"])
    if measure is not SOLVED and groups["x"].is_unique and groups["group"].is_unique and len(groups) <= MOST_COUNTS:
        counts.append((groups, "without_path", "no path", NEUTRAL))
    for position, (name, pen) in enumerate(chart.pens.items()):
        own = rows[rows["curve"] == name]
        if not own.empty:
            draw_curve(panel, own, pen, chart, 1 - (position + 1) / len(chart.pens))
            counts.append((own[own["x"].notna()], "failed", "failed", pen.colour))
    scarce = placed[few[placed.index]]
    ring(panel, scarce["x"].to_numpy(), scarce["y"].to_numpy())
    return write_counts(panel, counts)


def label_across(panel: Axes, chart: Chart) -> None:
    values = sorted(chart.rows["x"].dropna().unique())
    if chart.categories:
        panel.set_xticks(range(len(chart.categories)), chart.categories)
        panel.set_xlim(-0.5, len(chart.categories) - 0.5)
    elif not chart.is_log:
        panel.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=all(x % 1 == 0 for x in values)))
    elif len(values) <= MOST_TICKS and all(high > LEAST_STEP * low for low, high in zip(values, values[1:])):
        panel.set_xticks(values, [f"{value:,.0f}" for value in values])
        panel.xaxis.set_minor_locator(NullLocator())
    else:
        label_log_axis(panel.xaxis, most_ticks=7)


def coincidences(rows: pd.DataFrame) -> list[str]:
    alike: dict[str, list[str]] = {}
    for name, own in rows.groupby("curve", sort=False):
        alike.setdefault(own[["panel", "x", "y"]].to_csv(index=False), []).append(name)
    return [f"{', '.join(names[:-1])} and {names[-1]} lie on the same curve." for names in alike.values() if names[1:]]


def solve_alike(rows: pd.DataFrame) -> bool:
    """Whether several solvers' shares would all lie on one curve."""
    return bool(rows["series"].nunique() > 1 and rows.groupby("group")["y"].nunique().max() == 1
                and not rows["failed"].any())


def curves(measure: Measure, sweep: Optional[Sweep], tables: Tables) -> Optional[Figure]:
    """Against size if there is no sweep."""
    rows = measure.add_to(tables.groups)
    pens = tables.pens_for_work(rows) if measure is EXPANDED else tables.pens
    if measure is SOLVED and sweep and sweep.owner == "generator" and solve_alike(rows):
        rows, pens = rows.drop_duplicates("group").assign(series="every solver"), {"every solver": pen_at(0)}
    chart = along_sweep(sweep, tables, rows, pens) if sweep else along_size(tables, rows, pens)
    if chart is None:
        return None
    rows = chart.rows
    drawn = with_failures(rows, rows["y"].notna())
    if drawn["y"][drawn["x"].notna()].isna().all() or (measure is SOLVED and (rows["y"] == 1).all()):
        return None
    shown = set(drawn["curve"])
    chart.pens = {name: pen for name, pen in chart.pens.items() if name in shown}
    count = "queries" if measure is SOLVED else "solved"
    figure, panels = new_panels(f"{measure.title} against {chart.name}", list(drawn["panel"].unique()), chart.pens,
                                (chart.label, measure.label + " (log scale)" * measure.is_log),
                                coincidences(drawn) + tables.caveats(rows, count))
    first = next(iter(panels.values()))
    first.set_xscale("log" if chart.is_log else "linear")
    first.set_yscale("log" if measure.is_log else "linear")
    few = tables.rests_on_few(rows, count)
    headroom = 0.2 * max(draw_panel(panel, rows[rows["panel"] == name], chart, few, measure)
                         for name, panel in panels.items())
    for panel in panels.values():
        panel.margins(x=0.1 if headroom else 0.05)
        panel.tick_params(axis="x", labelrotation=90 * (len(chart.categories or []) > MOST_LEVEL_LABELS))
    label_across(first, chart)
    if measure is SOLVED:
        first.set_ylim(-0.03, 1.03 + headroom)
        first.set_yticks([0, 0.25, 0.5, 0.75, 1])
        first.yaxis.set_major_formatter(PercentFormatter(1))
    elif measure.is_mean:
        first.set_ylim(0, first.get_ylim()[1] * (1 + headroom))
    else:
        low, high = first.get_ylim()
        first.set_ylim(low, high * (high / low) ** headroom)
        label_log_axis(first.yaxis, is_time=measure is TIME, most_ticks=8)
    return figure
