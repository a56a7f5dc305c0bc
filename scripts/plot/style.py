"""Units and layouts that all the figures share."""

import math
import re
import textwrap
import warnings
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullLocator
from pens import NEUTRAL, Pen

WIDE, NARROW = 10.0, 5.0  # inches: for a desk, and for a phone or a column
MOST_PANELS = 24
NARROW_DECADES = 0.7  # A factor of 5 may hold only one of 1, 2 and 5.


def use_house_style() -> None:
    matplotlib.rcParams.update({
        "text.parse_math": False,  # a $ in a file's name is only a $
        "svg.fonttype": "none",
        "font.size": 10,
        "figure.figsize": (WIDE, WIDE),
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


def narrow_figures() -> AbstractContextManager[None]:
    context: AbstractContextManager[None] = matplotlib.rc_context({"figure.figsize": (NARROW, NARROW),
                                                                   "savefig.dpi": 160})
    return context


def width() -> float:
    return float(matplotlib.rcParams["figure.figsize"][0])


def shorten(name: str, most: int = 44) -> str:
    return name if len(name) <= most else name[:most // 2] + "…" + name[1 + most // 2 - most:]


def shorten_all(names: list[str], most: int) -> list[str]:
    """Where that would make two alike, they first lose the parameters that all of them have."""
    if len({shorten(name, most) for name in names}) < len(set(names)):
        parameter = re.compile(r":[^: ]+")
        shared = set.intersection(*(set(parameter.findall(name)) for name in names))
        names = [parameter.sub(lambda found: "" if found[0] in shared else found[0], name) for name in names]
    return [shorten(name, most) for name in names]


def label_of(name: str, pen: Pen) -> str:
    return f"{shorten(name)} ({pen.remark})" if pen.remark else shorten(name)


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
    if decades < NARROW_DECADES:
        axis.set_major_locator(MaxNLocator(most_ticks // 2 + 1, steps=[1, 2, 5, 10]))
    else:
        steps = (1, 2, 5) if 3 * decades <= most_ticks else (1,)
        axis.set_major_locator(LogLocator(subs=steps, numticks=most_ticks))
    axis.set_major_formatter(FuncFormatter(spell_time if is_time else spell_number))
    axis.set_minor_locator(NullLocator())


def ring(axes: Axes, x: Any, y: Any) -> None:
    """Around marks that rest on few mazes."""
    axes.plot(x, y, linestyle="", marker="o", markersize=11, markerfacecolor="none", markeredgecolor=NEUTRAL,
              markeredgewidth=0.8)


def new_figure(title: str, height: float, pens: dict[str, Pen], notes: Sequence[str] = ()) -> tuple[Figure, Any]:
    """A figure with its title and legend on top and its notes below, and the part between them to draw in."""
    labels = [label_of(name, pen) for name, pen in pens.items()]
    longest = max(map(len, labels), default=1)
    abreast = max(min(len(pens), int(12.5 * width()) // (longest + 8)), 1)
    heading = textwrap.wrap(title, int(8.4 * width()))
    footing = textwrap.wrap(" ".join(notes), int(15 * width()))
    heights = [0.2 + 0.25 * len(heading) + 0.22 * math.ceil(len(pens) / abreast), height, 0.05 + 0.16 * len(footing)]
    figure = Figure(figsize=(width(), sum(heights)), layout="constrained")
    head, body, foot = figure.subfigures(3, 1, height_ratios=heights, hspace=0)
    head.text(0.01, 1 - 0.1 / heights[0], "\n".join(heading), fontsize=13, weight="bold", va="top")
    foot.text(0.01, 1, "\n".join(footing), fontsize=8.5, color=NEUTRAL, va="top")
    if pens:
        handles = [Line2D([], [], linestyle=pen.line, **pen.marks()) for pen in pens.values()]
        head.legend(handles, labels, loc="lower left", ncol=abreast, borderaxespad=0.2, columnspacing=1.2)
    return figure, body


def new_panels(title: str, names: list[str], pens: dict[str, Pen], labels: tuple[str, str],
               notes: Sequence[str] = (), share_axes: bool = True) -> tuple[Figure, dict[str, Axes]]:
    """Small plots side by side, under the names of as many as there is room for."""
    if len(names) > MOST_PANELS:
        names, notes = names[:MOST_PANELS], [*notes, f"These are the first {MOST_PANELS} of {len(names)} panels."]
    if width() == WIDE:
        columns, row_height, least_height = 2 if len(names) == 4 else min(len(names), 3), 2.7, 4.2
    else:
        columns, row_height, least_height = 1 if len(names) < 4 else 2, 2.0, 4.4
    rows = math.ceil(len(names) / columns)
    figure, body = new_figure(title, max(least_height, row_height * rows), pens, notes)
    panels = list(body.subplots(rows, columns, squeeze=False, sharex=share_axes, sharey=share_axes).flat)
    for unused in panels[len(names):]:
        unused.set_visible(False)
    letters = int(10.5 * width()) // columns
    for name, panel in zip(names, panels):
        lines = textwrap.wrap(shorten(name, 2 * letters - 8), letters, break_on_hyphens=False)
        panel.set_title("\n".join(lines), loc="left")
        panel.tick_params(labelbottom=True)
    body.supxlabel(labels[0], fontsize=10)
    body.supylabel(labels[1], fontsize=10)
    return figure, dict(zip(names, panels))
