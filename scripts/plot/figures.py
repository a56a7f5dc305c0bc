"""One function for each figure. Each returns None if the data cannot support it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Optional

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from style import NEUTRAL, Pen, label_log_axis, new_figure, new_panels, shorten, spell_failures
from tables import Tables

MOST_MARKS = 160  # down one figure; beyond that, rows could not be read
MOST_PANELS = 24


def pens_in(rows: pd.DataFrame, tables: Tables) -> dict[str, Pen]:
    """A series that failed is named even if that leaves it nothing to draw."""
    present = set(rows["series"])
    return {name: pen for name, pen in tables.pens.items() if name in present or pen.remark}


def with_failures(rows: pd.DataFrame, drawn: pd.Series) -> pd.DataFrame:
    """The rows to draw, and those that have only failures to show. Empty if none is to be drawn."""
    return rows[drawn | (drawn.any() & (rows["failed"] > 0))]


def largest_sizes(rows: pd.DataFrame) -> pd.DataFrame:
    """Of a sweep, each generator's largest mazes. Files all stay."""
    largest = rows.groupby("generator")["cells"].transform("max")
    return rows[(rows["generator"] == "") | (rows["cells"] == largest)]


def at_largest_size(rows: pd.DataFrame, measure: str) -> pd.DataFrame:
    """The largest groups that have the measure at all."""
    rows = rows[rows["group"].isin(largest_sizes(rows[rows[measure].notna()])["group"])]
    return with_failures(rows, rows[measure].notna())


def row_chart(title: str, label: str, rows: pd.DataFrame, pens: dict[str, Pen],
              value: str, spans: list[tuple[str, str, float]]) -> tuple[Figure, Axes]:
    """A band for each group, and in it a mark for each series, with lines of the given widths."""
    if len(rows) > MOST_MARKS and len(largest_sizes(rows)) < len(rows):
        rows, title = largest_sizes(rows), f"{title}, at the largest size"
    all_groups = list(rows["group"].unique())
    groups = all_groups[:max(MOST_MARKS // max(len(pens), 1), 1)]
    if len(groups) < len(all_groups):
        title += f" (the first {len(groups)} of {len(all_groups)} groups)"
    band_height = 0.16 + 0.105 * max(len(pens), 1)
    figure, body = new_figure(title, 0.8 + max(band_height * len(groups), 0.7), pens)
    axes = body.subplots()
    for place, (name, pen) in enumerate((pens or {"": Pen(NEUTRAL, "o")}).items()):
        own = rows[rows["group"].isin(groups) & ((rows["series"] == name) | (not pens))]
        offset = ((place + 0.5) / max(len(pens), 1) - 0.5) * 0.8
        heights = own["group"].map(groups.index).to_numpy(dtype=float) + offset
        for low, high, width in spans:
            known = own[low].notna().to_numpy()
            axes.hlines(heights[known], own[low][known], own[high][known], color=pen.colour,
                        linewidth=width, alpha=0.55)
        axes.plot(own[value].to_numpy(), heights, linestyle="", **pen.marks())
        for height, failed in zip(heights, own["failed"]):
            if failed and pens:
                axes.text(1.005, height, spell_failures(failed), transform=axes.get_yaxis_transform(),
                          va="center", color=pen.colour, fontsize=8, weight="bold")
    for band in range(1, len(groups), 2):
        axes.axhspan(band - 0.5, band + 0.5, color="#F4F5F7", zorder=0)
    axes.set_yticks(range(len(groups)), [shorten(group) for group in groups])
    axes.set_ylim(len(groups) - 0.5, -0.5)
    axes.grid(False, axis="y")
    axes.tick_params(axis="y", length=0)
    axes.tick_params(axis="x", labeltop=band_height * len(groups) > 8)
    axes.set_xlabel(label)
    return figure, axes


def spread_chart(title: str, label: str, rows: pd.DataFrame, pens: dict[str, Pen],
                 measure: str) -> Optional[Figure]:
    rows = with_failures(rows, rows[f"{measure}_median"] > 0)
    if rows.empty:
        return None
    rows = rows.assign(**{f"{measure}_{p}": rows[f"{measure}_{p}"].clip(lower=1) for p in ("p5", "p25")})
    spans = [(f"{measure}_p5", f"{measure}_p95", 1.0), (f"{measure}_p25", f"{measure}_p75", 4.0)]
    figure, axes = row_chart(title, label, rows, pens, f"{measure}_median", spans)
    axes.set_xscale("log")
    label_log_axis(axes.xaxis, is_time=measure.endswith("_ns"))
    return figure


def mark_failures(panel: Axes, rows: pd.DataFrame, pens: dict[str, Pen]) -> None:
    """Along the top, a line for each series that has any, with the count at each size."""
    failing = rows[rows["failed"] > 0]
    for line, (name, own) in enumerate(failing.groupby("series")):
        panel.update_datalim([(cells, 1) for cells in own["cells"]], updatey=False)
        for cells, failed in zip(own["cells"], own["failed"]):
            panel.annotate(f"{failed:,}\nfailed", (cells, 1), (0, -2 - 18 * line),
                           xycoords=panel.get_xaxis_transform(), textcoords="offset points", ha="center", va="top",
                           color=pens[name].colour, fontsize=7, weight="bold")
    if not failing.empty:
        panel.margins(x=0.08, y=0.05 + 0.09 * failing["series"].nunique())


def time_by_size(tables: Tables) -> Optional[Figure]:
    rows = tables.tried[tables.tried["generator"] != ""]
    rows = rows[rows.groupby("generator")["cells"].transform("nunique") > 1]
    rows = with_failures(rows, rows["time_ns_median"].notna())
    if rows.empty:
        return None
    generators = list(rows["generator"].unique())[:MOST_PANELS]
    pens = pens_in(rows, tables)
    figure, panels = new_panels("Time against size", generators, pens,
                                ("maze size (cells)", "time to solve one maze"))
    for generator, panel in zip(generators, panels):
        for name, own in rows[rows["generator"] == generator].sort_values("cells").groupby("series"):
            pen, cells = pens[name], own["cells"].to_numpy()
            panel.fill_between(cells, own["time_ns_p25"].to_numpy(), own["time_ns_p75"].to_numpy(),
                               color=pen.colour, alpha=0.18, linewidth=0)
            panel.loglog(cells, own["time_ns_median"].to_numpy(), linestyle=pen.line, **pen.marks())
        mark_failures(panel, rows[rows["generator"] == generator], pens)
    label_log_axis(panels[0].xaxis, most_ticks=7)
    label_log_axis(panels[0].yaxis, is_time=True, most_ticks=8)
    return figure


def time_distribution(tables: Tables) -> Optional[Figure]:
    rows = tables.tried
    return spread_chart("Time to solve", "time for one query (log scale)", rows,
                        pens_in(rows, tables), "time_ns")


def speedup(tables: Tables) -> Optional[Figure]:
    rows = tables.groups
    drawn = rows["speedup"].notna() & (rows["verdict"] != "baseline")
    between_runs = drawn & (rows["baseline"] == "")
    drawn = between_runs if between_runs.any() else drawn
    if not drawn.any():
        return None
    against = " or ".join(name or "the first run" for name in rows["baseline"][drawn].unique())
    rows = with_failures(rows.assign(speedup=rows["speedup"].where(drawn)), drawn)
    rows = rows.assign(low=rows["speedup_low"].clip(lower=rows["speedup"] / 10).where(drawn),
                       high=rows["speedup_high"].clip(upper=rows["speedup"] * 10))
    figure, axes = row_chart(f"Speed-up against {shorten(against)}",
                             "times as fast (log scale; right of the line is faster)",
                             rows, pens_in(rows, tables), "speedup", [("low", "high", 2.5)])
    axes.axvline(1, color=NEUTRAL, linewidth=1)
    axes.set_xscale("log")
    label_log_axis(axes.xaxis)
    return figure


def path_length(tables: Tables) -> Optional[Figure]:
    rows = at_largest_size(tables.groups, "path_length_median")
    return spread_chart("Path length", "moves (log scale)", rows, pens_in(rows, tables), "path_length")


def stretch(tables: Tables) -> Optional[Figure]:
    rows = at_largest_size(tables.groups, "stretch")
    if not (rows["stretch"] > 1.0005).any():
        return None
    figure, axes = row_chart("Stretch", "mean path cost, in times the optimal cost (log scale)", rows,
                             pens_in(rows, tables), "stretch", [])
    axes.set_xscale("log")
    label_log_axis(axes.xaxis)
    return figure


def solved_share(tables: Tables) -> Optional[Figure]:
    rows = tables.groups.assign(share=100 * tables.groups["solved"] / tables.groups["queries"])
    if (rows["share"] == 100).all() or rows["queries"].max() < 10:
        return None
    figure, axes = row_chart("Share solved", "queries solved (%)", rows, pens_in(rows, tables), "share", [])
    axes.set_xlim(-2, 102)
    return figure


def scatter(panel: Axes, rows: pd.DataFrame, pens: dict[str, Pen], across: str) -> None:
    for name, own in rows.groupby("series"):
        marks = pens[name].marks() | {"markersize": 3, "markeredgewidth": 0, "markerfacecolor": pens[name].colour}
        panel.loglog(own[across].to_numpy(), own["time_ns"].to_numpy(), linestyle="", rasterized=True,
                     alpha=0.8 if len(own) < 200 else 0.3, **marks)


def expanded_vs_time(tables: Tables) -> Optional[Figure]:
    rows = tables.sample[tables.sample["expanded"] > 0]
    if rows["expanded"].nunique() < 5:
        return None
    pens = pens_in(rows, tables)
    for name in pens.keys() & set(tables.groups["series"][tables.groups["counts_tiles"] > 0]):
        pens[name] = replace(pens[name], remark=", ".join(filter(None, [pens[name].remark, "counts tiles"])))
    # Many solvers would hide each other, so each gets a panel.
    names = list(pens)[:MOST_PANELS] if len(pens) > 3 else [""]
    titles = [name and pens[name].label(name) for name in names]
    figure, panels = new_panels("Work against time", titles, pens if names == [""] else {},
                                ("cells expanded", "time for one query"))
    for name, panel in zip(names, panels):
        scatter(panel, rows[rows["series"] == name] if name else rows, pens, "expanded")
    label_log_axis(panels[0].xaxis, most_ticks=7)
    label_log_axis(panels[0].yaxis, is_time=True, most_ticks=8)
    return figure


def generation_time(tables: Tables) -> Optional[Figure]:
    rows = tables.groups[tables.groups["generate_ns_median"].notna()].drop_duplicates(["run", "group"])
    rows = rows.assign(group=rows["group"].where(rows["run"] == "", rows["group"] + ", " + rows["run"]))
    if len(rows) > 40:
        rows = largest_sizes(rows)
    return spread_chart("Time to generate", "time for one maze (log scale)", rows, {}, "generate_ns")


def time_vs_cost(tables: Tables) -> Optional[Figure]:
    rows = tables.sample[(tables.sample["scenario"] != "") & (tables.sample["path_cost"] > 0)]
    if rows.empty:
        return None
    scenarios = sorted(rows["scenario"].unique())[:MOST_PANELS]
    pens = pens_in(rows, tables)
    names = [scenario.rpartition("/")[2] for scenario in scenarios]
    figure, panels = new_panels("Time against path cost", names if len(set(names)) == len(names) else scenarios, pens,
                                ("path cost (tiles)", "time for one query"))
    for scenario, panel in zip(scenarios, panels):
        scatter(panel, rows[rows["scenario"] == scenario], pens, "path_cost")
    label_log_axis(panels[0].xaxis, most_ticks=7)
    label_log_axis(panels[0].yaxis, is_time=True, most_ticks=8)
    return figure


SPREAD = "The mark is the median, the bar the middle half, and the line the 5th to 95th percentile."
FIGURES: list[tuple[str, Callable[[Tables], Optional[Figure]], str]] = [
    ("time-by-size", time_by_size, "Median time at each size, on log axes. The band is the middle half."),
    ("speedup", speedup, "The geometric mean of paired time ratios, with its 95% interval if it has one."),
    ("time-distribution", time_distribution, f"Time for each solved query. {SPREAD}"),
    ("path-length", path_length, f"Moves in each path found, at the largest size. {SPREAD}"),
    ("stretch", stretch, "How much costlier than the best a solver's paths are. 1 is optimal."),
    ("solved-share", solved_share, "The rest had no path, or the solver gave up or failed."),
    ("expanded-vs-time", expanded_vs_time, "A point for each solved row of up to 4,000 random queries."),
    ("time-vs-cost", time_vs_cost, "A point for each solved row of up to 4,000 random scenario queries."),
    ("generation-time", generation_time, f"Time to generate, rejected draws included. {SPREAD}"),
]
