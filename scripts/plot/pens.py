"""How each series is drawn, so that no two look alike."""

import colorsys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from matplotlib.colors import to_hex, to_rgb
from variants import Variant, in_order_of_values

# Okabe and Ito's palette, then some of Paul Tol's and others. Markers tell series apart without colour too.
COLOURS = ["#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9", "#000000", "#882255",
           "#999933", "#888888", "#5B2FB0", "#44D0B8", "#EE3377", "#663300", "#BBCC33", "#115522"]
MARKERS = "os^vDP*X<>p"
NEUTRAL = "#556070"


@dataclass(frozen=True)
class Pen:
    colour: str
    marker: str
    line: str = "-"
    is_filled: bool = True
    remark: str = ""  # what must be said wherever the series is named

    def marks(self) -> dict[str, Any]:
        return {"color": self.colour, "marker": self.marker, "markersize": 5,
                "markerfacecolor": self.colour if self.is_filled else "white"}

    def with_remarks(self, *remarks: str) -> "Pen":
        return replace(self, remark=", ".join(filter(None, [self.remark, *remarks])))

    def for_run(self, run: int) -> "Pen":
        """Later runs are hollow and dashed."""
        marker = MARKERS[(MARKERS.index(self.marker) + max(run - 1, 0)) % len(MARKERS)]
        return replace(self, marker=marker, line=["-", "--", ":", "-."][run % 4], is_filled=run == 0)


def pen_at(place: int) -> Pen:
    """Past the palette, hues go round by the golden angle, which never brings one back."""
    further = to_hex(colorsys.hls_to_rgb(place * 0.381966 % 1, (0.3, 0.5, 0.65)[place % 3], 0.75))
    return Pen(COLOURS[place] if place < len(COLOURS) else further, MARKERS[place % len(MARKERS)])


def pens_in_order(base: Pen, names: Sequence[str]) -> dict[str, Pen]:
    """For two names or more: one hue from light to dark, with a new marker at each step."""
    hue, _, saturation = colorsys.rgb_to_hls(*to_rgb(base.colour))
    pens = {}
    for step, name in enumerate(names):
        lightness = 0.76 - 0.5 * step / (len(names) - 1)
        pens[name] = Pen(to_hex(colorsys.hls_to_rgb(hue, lightness, min(saturation, 0.75))),
                         MARKERS[(MARKERS.index(base.marker) + step) % len(MARKERS)])
    return pens


def pens_for(variants: Mapping[str, Variant], known: Sequence[str] = ()) -> dict[str, Pen]:
    """A known algorithm has the same colour in every report, and a swept one has its shades."""
    families: dict[str, dict[str, Variant]] = {}
    for spec, variant in variants.items():
        families.setdefault(variant.algorithm, {})[spec] = variant
    taken = {known.index(algorithm) for algorithm in families if algorithm in known}
    spare: Iterator[int] = (place for place in count() if place not in taken)
    pens: dict[str, Pen] = {}
    for algorithm, family in families.items():
        base = pen_at(known.index(algorithm) if algorithm in known else next(spare))
        if swept := in_order_of_values(family):
            pens |= pens_in_order(base, swept)
        else:
            pens |= {spec: pen_at(next(spare)) if position else base for position, spec in enumerate(family)}
    return {spec: pens[spec] for spec in variants}
