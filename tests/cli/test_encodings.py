"""Text in encodings that have to be named, and CSV with stray quotation marks."""

import json
from pathlib import Path

import pytest
from support import column, mazemill, rows, table


@pytest.mark.parametrize("encoding, wall", [("cp437", "▓"), ("shift_jis", "壁"), ("utf-32", "▓"),
                                            ("cp437", "█"), ("utf-16le", "█"), ("utf-16be", "█")])
def test_a_maze_reads_the_same_in_a_named_encoding(encoding, wall):
    Path("m.txt").write_bytes("S#E\r\n.#.\r\n...\r\n".replace("#", wall).encode(encoding))
    solved = rows(f"solve m.txt --encoding {encoding} --wall {wall} --solver bfs --paths --out -")
    assert column(solved, "path") == ["DDRRUU"]


@pytest.mark.parametrize("encoding", ["utf-16le", "utf-16be"])
def test_utf_16_is_known_only_by_its_mark(encoding):
    Path("marked.txt").write_bytes("\ufeffS#E\n...\n".encode(encoding))
    Path("bare.txt").write_bytes("S#E\n...\n".encode(encoding))
    assert column(rows("solve marked.txt --solver bfs --paths --out -"), "path") == ["DRRU"]
    assert "bare.txt" in mazemill("solve bare.txt --out -", 1).stderr


def test_results_and_answers_read_the_same_in_a_named_encoding():
    Path("迷路.txt").write_text("S#E\n...\n")
    mazemill("solve 迷路.txt --out r")
    Path("saved.csv").write_bytes(Path("r/results.csv").read_text().encode("shift_jis"))
    summary = mazemill("compare saved.csv --encoding shift_jis --format csv").stdout
    assert "迷路.txt" in summary and summary == mazemill("compare r --format csv").stdout
    Path("m.txt").write_bytes("S#E\n...\n".encode("utf-32"))
    Path("a.csv").write_bytes("maze,path\n0,DRRU\n".encode("utf-32"))
    mazemill("score m.txt a.csv --encoding utf-32 --out s")
    assert column(table("s/scores.csv"), "exact") == ["1"]


def test_a_wrong_encoding_is_an_error_that_names_its_place():
    Path("m.txt").write_bytes(b"S#E\n.\xff.\n")
    assert "m.txt: line 2" in mazemill("solve m.txt --encoding ascii --out -", 1).stderr
    for command in ("solve m.txt", "compare m.txt"):
        assert "--encoding: 'klingon' is not known" in mazemill(f"{command} --encoding klingon", 2).stderr


def test_the_encoding_is_part_of_what_a_run_was_asked():
    Path("m.txt").write_text("S#E\n...\n")
    mazemill("solve m.txt --encoding cp437 --out r")
    assert '--encoding was "cp437"' in mazemill("solve m.txt --out r --resume", 2).stderr


@pytest.mark.parametrize("quoted", [False, True])
@pytest.mark.parametrize("row", [0, 1234, 5000, 8600, 9999])
def test_a_stray_quote_costs_at_most_its_own_row(row, quoted):
    mazemill("generate --size 6 --count 10k --out d.mazes")
    lines = mazemill("export d.mazes --format jsonl --out -").stdout.splitlines()
    paths = [json.loads(line)["path"] for line in lines]
    fields = [f'"{path}"' if quoted else path for path in paths]
    for stray in (f'"{paths[row]}', f'{paths[row]}"', f'{paths[row][:3]}"{paths[row][3:]}'):
        fields[row] = stray
        Path("a.csv").write_text("maze,path\n" + "".join(f"{maze},{path}\n" for maze, path in enumerate(fields)))
        mazemill("score d.mazes a.csv --out s --force")
        assert [score["maze"] for score in table("s/scores.csv") if score["exact"] == "0"] == [str(row)]


@pytest.mark.parametrize("header, good, broken, lost", [
    ("maze,path,note", '{},{},"\nhm\n"', '{},{},"hm', ["6"]),
    ("maze,path,note", '{},{},"\nhm\n"', '{},"{},"\nhm\n"', []),
    ("maze,note,path", '{},"\nhm\n",{}', '{},"\nhm\n","{}', ["5", "6"]),
    ("maze,path", '{},"\n{}\n"', '{},"{}', ["5", "6"]),
])
def test_a_stray_quote_does_not_turn_later_fields_of_several_lines_inside_out(header, good, broken, lost):
    mazemill("run --size 4 --count 50 --solver bfs --paths --out r")
    mazemill("generate --size 4 --count 50 --out d.mazes")
    rows = [(broken if row["maze"] == "5" else good).format(row["maze"], row["path"]) for row in table("r/results.csv")]
    Path("a.csv").write_text("\n".join([header, *rows]) + "\n")
    warnings = mazemill("score d.mazes a.csv --out s").stderr
    assert [score["maze"] for score in table("s/scores.csv") if score["exact"] == "0"] == lost
    assert ("a.csv: lines 17 to " in warnings and "are read as one row" in warnings) == bool(lost)


def enclose_in_quotes(file, first, last):
    """Two stray marks in the last column, which together are sound CSV."""
    lines = Path(file).read_text().splitlines()
    lines[first - 1] = ',"'.join(lines[first - 1].rsplit(",", 1))
    lines[last - 1] += '"'
    Path("saved.csv").write_text("\n".join(lines) + "\n")


def test_rows_between_two_stray_quotes_are_never_lost_in_silence():
    named = "saved.csv: lines 3 to 6 are read as one row"
    mazemill("run --size 4 --count 9 --solver bfs --paths --out r")
    enclose_in_quotes("r/results.csv", 3, 6)
    assert named in mazemill("compare saved.csv", 1).stderr
    mazemill("export --size 4 --count 9 --format hrm --out h")
    enclose_in_quotes("h/train.csv", 3, 6)
    assert named in mazemill("solve saved.csv --out -").stderr
    Path("a.csv").write_text("maze,path\n" + "".join(f"{maze},R\n" for maze in range(9)))
    enclose_in_quotes("a.csv", 3, 6)
    assert named in mazemill("score h/train saved.csv").stderr
