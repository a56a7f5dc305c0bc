"""Which figures there are, and which of them answers the run's question."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Optional

import row_charts
import scatters
from curves import EXPANDED, FRONTIER, LENGTH, SOLVED, TIME, Measure, curves, own_count
from matplotlib.figure import Figure
from tables import Tables
from variants import Sweep

SPREAD = "The mark is the median, the bar the middle half, and the line the 5th to 95th percentile."
SAMPLE = "A point for each solved row of up to 4,000 random"


@dataclass
class Plan:
    name: str
    topic: str
    draw: Callable[[Tables], Optional[Figure]]  # None if the data cannot support it
    caption: str


TIME_TOPIC, WORK_TOPIC, PATH_TOPIC = TOPICS = "Time", "Work and memory", "Paths"
TOPIC_OF = {TIME: TIME_TOPIC, EXPANDED: WORK_TOPIC, FRONTIER: WORK_TOPIC, LENGTH: PATH_TOPIC, SOLVED: PATH_TOPIC}
PLAIN_FIGURES = [
    Plan("speedup", TIME_TOPIC, row_charts.speedup,
         "The geometric mean of paired time ratios, with its 95% interval if it has one."),
    Plan("time-distribution", TIME_TOPIC, row_charts.time_distribution, f"Time for each solved query. {SPREAD}"),
    Plan("time-vs-cost", TIME_TOPIC, scatters.time_vs_cost, f"{SAMPLE} scenario queries."),
    Plan("generation-time", TIME_TOPIC, row_charts.generation_time,
         f"Time to generate, rejected draws included. {SPREAD}"),
    Plan("expanded", WORK_TOPIC, partial(row_charts.counts_without_curves, "Work", "cells expanded", "expanded"),
         f"Cells expanded for each solved query. {SPREAD}"),
    Plan("frontier", WORK_TOPIC,
         partial(row_charts.counts_without_curves, "Memory", "peak cells in the frontier", "peak_frontier"),
         f"The most cells that had been found and were not yet expanded. {SPREAD}"),
    Plan("expanded-vs-time", WORK_TOPIC, scatters.expanded_vs_time,
         f"{SAMPLE} queries. The lower a solver lies, the cheaper its steps are."),
    Plan("time-vs-stretch", PATH_TOPIC, scatters.time_vs_stretch,
         "What a longer path buys, where some were longer. The mark is the mean, and its line ends at the worst "
         "stretch. Down and to the left is better."),
    Plan("path-length", PATH_TOPIC, partial(row_charts.counts, "Path length", "moves", "path_length"),
         f"Moves in each path found, at the largest size. {SPREAD}"),
    Plan("stretch", PATH_TOPIC, row_charts.stretch,
         "How much costlier than the best a solver's paths are. The mark is the mean, and its line ends at the worst."),
    Plan("solved-share", PATH_TOPIC, row_charts.solved_share, "The rest had no path, or the solver gave up or failed."),
]


def file_name(sweep: Sweep, tables: Tables) -> str:
    """Its parameter, after its owner if something else has that name."""
    def plain(one: Sweep) -> str:
        return re.sub(r"[^A-Za-z0-9_-]", "_", one.parameter)[:60]

    is_taken = ["size", *map(plain, tables.sweeps)].count(plain(sweep)) > 1
    return f"{sweep.owner}-{plain(sweep)}" if is_taken else plain(sweep)


def curve_plan(measure: Measure, sweep: Optional[Sweep], tables: Tables) -> Plan:
    along = f"value of {sweep.parameter}" if sweep else "size"
    caption = (f"The share of queries solved at each {along}. The band is its 95% interval." if measure is SOLVED else
               f"The mean at each {along}, as the program counted it." if measure.is_mean else
               f"The median at each {along}, on a log scale. The band is the middle half.")
    return Plan(f"{measure.name}-by-{file_name(sweep, tables) if sweep else 'size'}",
                TOPIC_OF.get(measure, WORK_TOPIC), partial(curves, measure, sweep), caption)


def best_answers(tables: Tables) -> list[str]:
    """What was swept is what was asked about. A lone solver is run to learn about the mazes."""
    names = ["speedup"] if len(tables.runs) > 1 else []
    for sweep in sorted(tables.sweeps, key=lambda one: (not one.is_numeric, one.owner != "solver")):
        name = file_name(sweep, tables)
        if sweep.owner == "solver" and sweep.is_numeric:
            names.append("time-vs-stretch")
        names += [f"solved-by-{name}"] * (len(tables.pens) == 1) + [f"time-by-{name}"]
    return [*names, "time-by-size", "speedup", "time-distribution"]


def plans_for(tables: Tables) -> list[Plan]:
    """In the order of the page. The first that can be drawn of `best_answers` goes to its top."""
    counts = list(map(own_count, tables.counts))
    plans = [curve_plan(measure, sweep, tables) for sweep in tables.sweeps for measure in [*TOPIC_OF, *counts]]
    plans += [curve_plan(measure, None, tables) for measure in (TIME, EXPANDED, FRONTIER, LENGTH, *counts)]
    plans += [Plan(count.name, WORK_TOPIC, partial(row_charts.mean_count, count.title, count.label, count.column),
                   "The mean over the solved queries at the largest size, as the program counted it.")
              for count in counts]
    return sorted(plans + PLAIN_FIGURES, key=lambda plan: TOPICS.index(plan.topic))
