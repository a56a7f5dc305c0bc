"""Colours, units and layouts that all the figures share."""

import math
import warnings
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import matplotlib
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter

# Okabe and Ito's palette, then four of Paul Tol's. Markers tell series apart without colour too.
COLOURS = ["#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9", "#000000", "#882255",
           "#999933", "#888888", "#332288", "#44AA99"]
MARKERS = "os^vDP*X<>ph"
NEUTRAL = "#556070"
WIDTH = 10.0  # inches


@dataclass(frozen=True)
class Pen:
    colour: str
    marker: str
    line: str = "-"
    is_filled: bool = True
    remark: str = ""  # what must be said wherever the series is named

    def label(self, name: str) -> str:
        return f"{shorten(name)} ({self.remark})" if self.remark else shorten(name)

    def marks(self) -> dict[str, Any]:
        return {"color": self.colour, "marker": self.marker, "markersize": 5,
                "markerfacecolor": self.colour if self.is_filled else "white"}


def pens_for(groups: pd.DataFrame, known_solvers: list[str]) -> dict[str, Pen]:
    """A known solver has the same colour in every report. Later runs are hollow and dashed."""
    solvers = list(groups["solver"].unique())
    places = {name: known_solvers.index(name) for name in solvers if name in known_solvers}
    spare = cycle([i for i in range(len(COLOURS)) if i not in places.values()] or [0])
    places.update({name: next(spare) for name in solvers if name not in places})
    runs = list(groups["run"].unique())
    failures = groups.groupby("series")["failed"].sum()
    pens = {}
    for row in groups.drop_duplicates("series").itertuples():
        place, run = places[row.solver] % len(COLOURS), runs.index(row.run)
        marker = MARKERS[(place + max(run - 1, 0)) % len(MARKERS)]
        pens[row.series] = Pen(COLOURS[place], marker, ["-", "--", ":", "-."][run % 4], run == 0,
                               spell_failures(failures[row.series]))
    return pens


def use_house_style() -> None:
    matplotlib.rcParams.update({
        "text.parse_math": False,  # a $ in a file's name is only a $
        "svg.fonttype": "none",
        "font.size": 10,
        "axes.titlesize": 10,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.grid": True,
        "axes.axisbelow": True,
        "grid.color": "#E4E6EA",
        "legend.frameon": False,
        "savefig.dpi": 120,
    })
    warnings.filterwarnings("ignore", "Glyph .* missing")


def shorten(name: str, most: int = 44) -> str:
    return name if len(name) <= most else "…" + name[1 - most:]


def spell_failures(count: int) -> str:
    return f"{count:,} failed" if count else ""


def spell_time(nanoseconds: float, _position: object = None) -> str:
    for size, unit in ((1e9, "s"), (1e6, "ms"), (1e3, "µs")):
        if nanoseconds >= size:
            return f"{nanoseconds / size:.5g} {unit}"
    return f"{nanoseconds:.5g} ns"


def spell_number(number: float, _position: object = None) -> str:
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if number >= size:
            return f"{number / size:.5g}{suffix}"
    return f"{number:.5g}"


def label_log_axis(axis: Any, is_time: bool = False, most_ticks: int = 12) -> None:
    """Round values in plain words, as many as the range has room for."""
    low, high = axis.get_view_interval()
    decades = math.log10(high / low)
    if decades < 0.7:
        axis.set_major_locator(MaxNLocator(most_ticks // 2 + 1, steps=[1, 2, 5, 10]))
    else:
        steps = (1, 2, 5) if 3 * decades <= most_ticks else (1,)
        axis.set_major_locator(LogLocator(subs=steps, numticks=most_ticks))
    axis.set_major_formatter(FuncFormatter(spell_time if is_time else spell_number))
    axis.set_minor_formatter(NullFormatter())


def new_figure(title: str, height: float, pens: dict[str, Pen]) -> tuple[Figure, Any]:
    """A figure with its title and legend on top, and the part below them to draw in."""
    labels = [pen.label(name) for name, pen in pens.items()]
    longest = max(map(len, labels), default=1)
    abreast = max(min(len(pens), 105 // (longest + 8)), 1)
    head_height = 0.45 + 0.24 * math.ceil(len(pens) / abreast)
    figure = Figure(figsize=(WIDTH, height + head_height), layout="constrained")
    head, body = figure.subfigures(2, 1, height_ratios=[head_height, height], hspace=0)
    head.text(0.01, 1 - 0.1 / head_height, title, fontsize=13, weight="bold", va="top")
    if pens:
        handles = [Line2D([], [], linestyle=pen.line, **pen.marks()) for pen in pens.values()]
        head.legend(handles, labels, loc="lower left", ncol=abreast, borderaxespad=0.2)
    return figure, body


def new_panels(title: str, names: list[str], pens: dict[str, Pen], labels: tuple[str, str],
               share_axes: bool = True) -> tuple[Figure, list[Axes]]:
    """Small plots side by side, one for each name."""
    columns = 2 if len(names) == 4 else min(len(names), 3)
    rows = math.ceil(len(names) / columns)
    figure, body = new_figure(title, max(4.6, 2.7 * rows), pens)
    grid = body.subplots(rows, columns, squeeze=False, sharex=share_axes, sharey=share_axes)
    panels = list(grid.flat)
    for unused in panels[len(names):]:
        unused.set_visible(False)
    for name, panel in zip(names, panels):
        panel.set_title(shorten(name, 110 // columns), loc="left")
        panel.tick_params(labelbottom=True)
    body.supxlabel(labels[0], fontsize=10)
    body.supylabel(labels[1], fontsize=10)
    return figure, panels[:len(names)]
