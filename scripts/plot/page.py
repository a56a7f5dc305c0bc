"""report.html: one page that needs no other file."""

from base64 import b64encode
from dataclasses import dataclass
from html import escape
from typing import Any

STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2330; max-width: 62rem; margin: 2rem auto;
       padding: 0 1rem; overflow-wrap: anywhere; }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #d8dbe0; }
li { margin: .3rem 0; }
figure { margin: 2rem 0; }
img { width: 100%; height: auto; }
figcaption, .key, dt { color: #556070; font-size: .9rem; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .15rem .7rem; text-align: right; white-space: nowrap; }
.text { text-align: left; }
tbody th { background: #f1f2f5; text-align: left; white-space: normal; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .2rem 1rem; align-items: baseline; }
dd { margin: 0; }
"""
TABLE_KEY = ("Path length and cells expanded are means, and time is the median, over the solved queries. "
             "Stretch is cost over optimal cost. A verdict names no winner where the interval includes 1 "
             "(unclear), under 10 mazes (too few), near the clock's resolution or a program's round trip, or "
             "between single passes.")
FAILURE_KEY = ("A query that failed (an invalid answer, a timeout or a crash) has no time, and is in no mark. "
               "Each legend has their total, and the margins have each group's count.")
FACTS = {"command_line": "Command", "started": "Started", "wall_time_s": "Wall time (s)", "cpu": "CPU",
         "threads": "Threads", "vector_target": "Vector target", "clock_cost_ns": "Clock cost (ns)",
         "version": "mazemill", "build_type": "Build", "compiler": "Compiler"}


@dataclass
class Exhibit:
    caption: str
    png: bytes


def render_table(table: dict[str, Any]) -> str:
    columns = table["columns"]

    def row(tag: str, cells: list[str]) -> str:
        kinds = [' class="text"' if column["is_text"] else "" for column in columns]
        inner = "".join(f"<{tag}{kind}>{escape(cell)}</{tag}>" for kind, cell in zip(kinds, cells))
        return f"<tr>{inner}</tr>"

    lines = ["<thead>", row("th", [column["heading"] for column in columns]), "</thead><tbody>"]
    for section in table["sections"]:
        if section["title"]:
            lines.append(f'<tr><th colspan="{len(columns)}">{escape(section["title"])}</th></tr>')
        lines += [row("td", cells) for cells in section["rows"]]
    return '<div class="wide"><table>' + "\n".join(lines) + "</tbody></table></div>"


def render_run(run: dict[str, Any]) -> str:
    record = run["record"]
    facts = [(label, record[key]) for key, label in FACTS.items() if key in record]
    items = "".join(
        f"<dt>{label}</dt><dd>{escape(f'{value:.2f}' if isinstance(value, float) else str(value))}</dd>"
        for label, value in facts)
    body = f"<dl>{items}</dl>" if facts else "<p>There is no run.json beside these results.</p>"
    return f"<h3>{escape(run['name'])}</h3>{body}"


def render_exhibit(exhibit: Exhibit) -> str:
    caption = escape(exhibit.caption)
    return (f'<figure><img alt="{caption}" src="data:image/png;base64,{b64encode(exhibit.png).decode()}">'
            f"<figcaption>{caption}</figcaption></figure>")


def render_page(report: dict[str, Any], exhibits: list[Exhibit]) -> str:
    title = escape("mazemill: " + ", ".join(run["name"] for run in report["runs"]))
    parts = ['<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">',
             '<meta name="viewport" content="width=device-width, initial-scale=1">',
             f"<title>{title}</title><style>{STYLE}</style></head><body><h1>{title}</h1>"]
    if report["findings"]:
        parts += ["<h2>Findings</h2><ul>", *(f"<li>{escape(text)}</li>" for text in report["findings"]), "</ul>"]
    if exhibits:
        has_failures = any(column["heading"] == "failed" for column in report["summary"]["columns"])
        parts += ["<h2>Figures</h2>", *[f'<p class="key">{FAILURE_KEY}</p>'] * has_failures,
                  *map(render_exhibit, exhibits)]
    parts += ["<h2>Solvers</h2>", render_table(report["summary"]), f'<p class="key">{TABLE_KEY}</p>']
    for title, table in (("Programs", report["programs"]), ("Generators", report["generation"])):
        if table["sections"]:
            parts += [f"<h2>{title}</h2>", render_table(table)]
    parts += ["<h2>Machine and command</h2>", *map(render_run, report["runs"]), "</body></html>"]
    return "\n".join(parts) + "\n"
