"""Figures with a band for each group. Each function returns None if the data cannot support it."""

from typing import Optional

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from pens import NEUTRAL, Pen
from style import WIDE, label_log_axis, new_figure, ring, shorten, shorten_all, spell_failures, width
from tables import Tables, in_run, largest_sizes, with_failures

MOST_MARKS = 160  # down one figure; beyond that, rows could not be read
ONE_PEN = {"": Pen(NEUTRAL, "o")}
SCREEN_INCHES = 8  # A taller figure has its scale on top too.
MOST_BANDS = 40  # which fill a page


def at_largest_size(rows: pd.DataFrame, measure: str) -> pd.DataFrame:
    """The largest groups that have the measure at all."""
    rows = rows[rows["group"].isin(largest_sizes(rows[rows[measure].notna()])["group"])]
    return with_failures(rows, rows[measure].notna())


def band_labels(rows: pd.DataFrame, groups: list[str], count: str) -> list[str]:
    lacking = rows.groupby("group")["without_path"].max() * (count == "solved")
    return [label + (f"\n{lacking[group]:,} no path" if lacking[group] else "")
            for group, label in zip(groups, shorten_all(groups, 44 if width() == WIDE else 24))]


def row_chart(tables: Tables, words: tuple[str, str], rows: pd.DataFrame, pens: dict[str, Pen], value: str,
              spans: list[tuple[str, str, float]], count: str = "solved") -> tuple[Figure, Axes]:
    """In each band, a mark for each series, with lines of the given widths. `count` is the mazes behind a mark."""
    title, label = words
    if len(rows) > MOST_MARKS and len(largest_sizes(rows)) < len(rows):
        rows, title = largest_sizes(rows), f"{title}, at the largest size"
    all_groups = list(rows["group"].unique())
    groups = all_groups[:max(MOST_MARKS // len(pens), 1)]
    if len(groups) < len(all_groups):
        title += f" (the first {len(groups)} of {len(all_groups)} groups)"
    rows = rows[rows["group"].isin(groups)]
    labels = band_labels(rows, groups, count)
    band_height = max(0.16 + 0.105 * len(pens), 0.34 * any("\n" in text for text in labels))
    figure, body = new_figure(title, 0.8 + max(band_height * len(groups), 0.7), {} if pens is ONE_PEN else pens,
                              tables.caveats(rows, count))
    axes = body.subplots()
    for place, (name, pen) in enumerate(pens.items()):
        own = rows if pens is ONE_PEN else rows[rows["series"] == name]
        offset = ((place + 0.5) / len(pens) - 0.5) * 0.8
        heights = own["group"].map(groups.index).to_numpy(dtype=float) + offset
        for low, high, thickness in spans:
            known = own[low].notna().to_numpy()
            axes.hlines(heights[known], own[low][known], own[high][known], color=pen.colour,
                        linewidth=thickness, alpha=0.55)
        axes.plot(own[value].to_numpy(), heights, linestyle="", **pen.marks())
        few = tables.rests_on_few(own, count).to_numpy()
        ring(axes, own[value].to_numpy()[few], heights[few])
        for height, failed in zip(heights, own["failed"]):
            if failed and name:
                axes.text(1.005, height, spell_failures(failed), transform=axes.get_yaxis_transform(),
                          va="center", color=pen.colour, fontsize=8, weight="bold")
    for band in range(1, len(groups), 2):
        axes.axhspan(band - 0.5, band + 0.5, color="#F4F5F7", zorder=0)
    axes.set_yticks(range(len(groups)), labels, fontsize=9, linespacing=1)
    axes.set_ylim(len(groups) - 0.5, -0.5)
    axes.grid(False, axis="y")
    axes.tick_params(axis="y", length=0)
    axes.tick_params(axis="x", labeltop=band_height * len(groups) > SCREEN_INCHES)
    body.supxlabel(label, fontsize=10)
    return figure, axes


def make_log(axes: Axes, is_time: bool = False) -> None:
    axes.set_xscale("log")
    label_log_axis(axes.xaxis, is_time, 12 if width() == WIDE else 6)


def spread_chart(tables: Tables, words: tuple[str, str], rows: pd.DataFrame, pens: dict[str, Pen], measure: str,
                 count: str = "solved") -> Optional[Figure]:
    rows = with_failures(rows, rows[f"{measure}_median"] > 0)
    if rows.empty:
        return None
    rows = rows.assign(**{f"{measure}_{p}": rows[f"{measure}_{p}"].clip(lower=1) for p in ("p5", "p25")})
    spans = [(f"{measure}_p5", f"{measure}_p95", 1.0), (f"{measure}_p25", f"{measure}_p75", 4.0)]
    figure, axes = row_chart(tables, words, rows, pens, f"{measure}_median", spans, count)
    make_log(axes, is_time=measure.endswith("_ns"))
    return figure


def time_distribution(tables: Tables) -> Optional[Figure]:
    rows = with_failures(tables.groups, tables.groups["time_ns_median"].notna())
    return spread_chart(tables, ("Time to solve", "time for one query (log scale)"), rows, tables.pens_in(rows),
                        "time_ns")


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
    words = f"Speed-up against {shorten(against)}", "times as fast (log scale; right of the line is faster)"
    figure, axes = row_chart(tables, words, rows, tables.pens_in(rows), "speedup", [("low", "high", 2.5)])
    axes.axvline(1, color=NEUTRAL, linewidth=1)
    make_log(axes)
    return figure


def counts(title: str, label: str, measure: str, tables: Tables) -> Optional[Figure]:
    rows = at_largest_size(tables.groups, f"{measure}_median")
    pens = tables.pens_for_work(rows) if measure == "expanded" else tables.pens_in(rows)
    return spread_chart(tables, (title, f"{label} (log scale)"), rows, pens, measure)


def counts_without_curves(title: str, label: str, measure: str, tables: Tables) -> Optional[Figure]:
    """For solvers, if some of their groups lie along no axis."""
    swept = {spec for sweep in tables.sweeps for spec in sweep.values}
    sweeps_all = tables.groups["generator"].isin(swept).all() or tables.groups["solver"].isin(swept).any()
    has_curves = sweeps_all or len(largest_sizes(tables.groups)) < len(tables.groups)
    return None if has_curves or len(tables.pens) == 1 else counts(title, label, measure, tables)


def mean_count(title: str, label: str, column: str, tables: Tables) -> Optional[Figure]:
    rows = at_largest_size(tables.groups, column)
    figure, axes = row_chart(tables, (title, label), rows, tables.pens_in(rows), column, [])
    axes.set_xlim(left=-0.02 * rows[column].max())
    return figure


def stretch(tables: Tables) -> Optional[Figure]:
    rows = at_largest_size(tables.groups, "stretch")
    if not (rows["stretch"] > tables.report["unseen_stretch"]).any():
        return None
    figure, axes = row_chart(tables, ("Stretch", "path cost, in times the optimal cost (log scale)"), rows,
                             tables.pens_in(rows), "stretch", [("stretch", "stretch_max", 1.0)])
    make_log(axes)
    return figure


def solved_share(tables: Tables) -> Optional[Figure]:
    rows = tables.groups.assign(share=100 * tables.groups["solved"] / tables.groups["queries"])
    if (rows["share"] == 100).all() or rows["queries"].max() < tables.report["few_mazes"]:
        return None
    figure, axes = row_chart(tables, ("Share solved", "queries solved (%)"), rows, tables.pens_in(rows), "share", [],
                             "queries")
    axes.set_xlim(-2, 102)
    return figure


def generation_time(tables: Tables) -> Optional[Figure]:
    rows = tables.groups[tables.groups["generate_ns_median"].notna()].drop_duplicates(["run", "group"])
    rows = rows.assign(group=in_run(rows["group"], rows["run"]), without_path=0)
    if len(rows) > MOST_BANDS:
        rows = largest_sizes(rows)
    return spread_chart(tables, ("Time to generate", "time for one maze (log scale)"), rows, ONE_PEN, "generate_ns",
                        "queries")
