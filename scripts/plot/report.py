"""Draws each figure that the tables allow, and puts the page together."""

import io
from pathlib import Path
from typing import Optional

from figures import Plan, best_answers, plans_for
from grids import render_grids
from matplotlib.figure import Figure
from page import Exhibit, render_page
from style import narrow_figures, use_house_style
from tables import Tables


def as_png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png")
    return buffer.getvalue()


def draw_figure(plan: Plan, tables: Tables, path: Path) -> Optional[Exhibit]:
    figure = plan.draw(tables)
    if figure is None:
        return None
    png = as_png(figure)
    if path.suffix == ".png":
        path.write_bytes(png)
    else:
        figure.savefig(path)
    return Exhibit(plan.name, plan.topic, plan.caption, png, path.name)


def draw_report(folder: Path, file_format: str) -> None:
    use_house_style()
    tables = Tables(folder / "data")
    plans = {plan.name: plan for plan in plans_for(tables)}
    exhibits = {name: exhibit for name, plan in plans.items()
                if (exhibit := draw_figure(plan, tables, folder / f"{name}.{file_format}"))}
    lead = next((exhibits.pop(name) for name in best_answers(tables) if name in exhibits), None)
    if lead is not None:
        with narrow_figures():
            lead.narrow_png = as_png(plans[lead.name].draw(tables))
    page = render_page(tables.report, render_grids(tables), lead, list(exhibits.values()), folder / "data")
    (folder / "report.html").write_text(page, encoding="utf-8")
