"""report.html: one page that needs no other file."""

from base64 import b64encode
from dataclasses import dataclass
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any, Optional
from urllib.parse import quote

TOTALS_KEY = ("Over the solved queries, in one pass. Stretch is a path's cost over the best, and the frontier is the "
              "most cells that were found and not yet expanded; they and the cells expanded are means. "
              "The speed-up is the geometric mean of the groups' own, so each group counts the same.")
SWEEP_KEY = ("Each solver's median time for a solved query. The growth exponent is the k with which that time best "
             "follows cells^k.")
TABLE_KEY = ("Path length, cells expanded and the frontier's peak are means, and time is the median, over the solved "
             "queries. A verdict names no winner where the interval includes 1 (unclear), under 10 mazes (too few), "
             "near the clock's resolution or a program's round trip, between single passes, or where a built-in "
             "solver changed as much (machine).")
FAILURE_KEY = ("A query that failed (an invalid answer, a timeout or a crash) has no time, and is in no mark. "
               "Each legend has their total, and the margins have each group's count.")
MAZES_KEY = ("These were made again from run.json. The start is green, the goal red and the path blue. Expanded cells "
             "run from pale yellow, the first, to violet, the last.")
FACTS = {"command_line": "Command", "started": "Started", "wall_time_s": "Wall time (s)", "cpu": "CPU",
         "threads": "Threads", "disturbed": "Disturbed (share)", "vector_target": "Vector target",
         "clock_cost_ns": "Clock cost (ns)", "version": "mazemill", "build_type": "Build", "compiler": "Compiler"}


@dataclass
class Exhibit:
    name: str
    topic: str
    caption: str
    png: bytes
    file: str  # beside the page
    narrow_png: Optional[bytes] = None


def data_url(png: bytes) -> str:
    return "data:image/png;base64," + b64encode(png).decode()


def render_key(text: str) -> str:
    return f'<p class="key">{escape(text)}</p>'


def render_list(sentences: list[str]) -> str:
    return "<ul>" + "\n".join(f"<li>{escape(text)}</li>" for text in sentences) + "</ul>" if sentences else ""


def render_table(columns: list[dict[str, Any]], sections: list[dict[str, Any]], notes: list[str]) -> str:
    def row(tag: str, cells: list[str]) -> str:
        kinds = [f' class="text {escape(column["heading"])}"' if column["is_text"] else "" for column in columns]
        inner = "".join(f"<{tag}{kind}>{escape(cell)}</{tag}>" for kind, cell in zip(kinds, cells))
        return f"<tr>{inner}</tr>"

    lines = ["<thead>", row("th", [column["heading"] for column in columns]), "</thead><tbody>"]
    for section in sections:
        if section["title"]:
            lines.append(f'<tr><th colspan="{len(columns)}">{escape(section["title"])}</th></tr>')
        lines += [row("td", cells) for cells in section["rows"]]
    return '<div class="wide"><table>' + "\n".join(lines) + "</tbody></table></div>" + "".join(map(render_key, notes))


def render_exhibit(exhibit: Exhibit) -> str:
    caption = escape(exhibit.caption)
    picture = f'<img alt="{escape(exhibit.name)}: {caption}" src="{data_url(exhibit.png)}">'
    if exhibit.narrow_png:
        source = f'<source media="(max-width: 40rem)" srcset="{data_url(exhibit.narrow_png)}">'
        picture = f"<picture>{source}{picture}</picture>"
    return (f'<figure id="{escape(exhibit.name)}"><div class="wide">{picture}</div>'
            f'<figcaption>{caption} <a href="{quote(exhibit.file)}">{escape(exhibit.file)}</a></figcaption></figure>')


def render_example(example: dict[str, Any], folder: Path) -> str:
    figures = []
    for search in example["searches"]:
        solver, outcome, work = (escape(str(text)) for text in search["captions"])
        caption = f"<figcaption><b>{solver}</b><br>{outcome}<br>{work}</figcaption>" if solver else ""
        figures.append(f'<figure><img alt="{solver or "The maze"}" '
                       f'src="{data_url((folder / search["file"]).read_bytes())}">{caption}</figure>')
    shown = sum(bool(search["captions"][0]) for search in example["searches"])
    title = example["title"] + (f" ({shown} of {example['solvers']} solvers)" if shown < example["solvers"] else "")
    return f'<div><h3>{escape(title)}</h3><div class="searches">{"".join(figures)}</div></div>'


def render_details(report: dict[str, Any]) -> str:
    parts = [render_key(TABLE_KEY), render_table(**report["summary"])]
    parts += [f"<h3>{title}</h3>{render_table(**report[name])}"
              for title, name in (("Queries with no path", "no_path"), ("Programs", "programs"),
                                  ("Time to generate", "generation"))
              if report[name]["sections"]]
    return "\n".join(parts)


def render_run(run: dict[str, Any]) -> str:
    record = run["record"]
    facts = [(label, record[key]) for key, label in FACTS.items() if key in record]
    items = "".join(
        f"<dt>{label}</dt><dd>{escape(f'{value:.2f}' if isinstance(value, float) else str(value))}</dd>"
        for label, value in facts)
    body = f"<dl>{items}</dl>" if facts else "<p>There is no run.json beside these results.</p>"
    return f"<h3>{escape(run['name'])}</h3>{body}"


def chapters_of(report: dict[str, Any], exhibits: list[Exhibit], folder: Path) -> dict[str, str]:
    has_failures = any(column["heading"] == "failed" for column in report["summary"]["columns"])
    chapters = {"Totals": render_table(**report["totals"]) + render_key(TOTALS_KEY)
                + render_key(FAILURE_KEY) * has_failures}
    if report["sweep"]["sections"]:
        chapters["The sweep"] = render_table(**report["sweep"]) + render_key(SWEEP_KEY)
    for topic, own in groupby(exhibits, lambda exhibit: exhibit.topic):
        chapters[topic] = "\n".join(map(render_exhibit, own))
    if report["examples"]:
        examples = "\n".join(render_example(example, folder) for example in report["examples"])
        chapters["The mazes"] = f'{render_key(MAZES_KEY)}<div class="mazes">{examples}</div>'
    return chapters | {"Details": render_details(report),
                       "Machine and command": "\n".join(map(render_run, report["runs"]))}


def render_page(report: dict[str, Any], grids: str, lead: Optional[Exhibit], exhibits: list[Exhibit],
                folder: Path) -> str:
    """`folder` has the pictures of the example mazes."""
    title = escape("mazemill: " + ", ".join(run["label"] or run["name"] for run in report["runs"]))
    style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    chapters = {"What changed where" if report["runs"][1:] else "Who wins where": grids} if grids else {}
    chapters |= chapters_of(report, exhibits, folder)
    anchors = {name: "on-" + name.lower().replace(" ", "-") for name in chapters}
    return "\n".join([
        '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title><style>\n{style}</style></head><body><h1>{title}</h1>",
        '<section id="opening"><div>', render_table(**report["opening"]), render_list(report["conclusions"]), "</div>",
        render_exhibit(lead) if lead else "", "</section><nav>",
        *(f'<a href="#{anchor}">{name}</a>' for name, anchor in anchors.items()), "</nav><main>",
        *(f'<h2 id="{anchors[name]}">{name}</h2>\n{body}' for name, body in chapters.items()),
        "</main></body></html>\n"])
