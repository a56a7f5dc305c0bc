"""Output is whole or absent, and only our own is ever replaced."""

import json
import resource
import signal
from pathlib import Path

import pytest
from support import column, faults, mazemill, parse, rows, snapshot, start, wait_until


def hidden():
    return list(Path().rglob(".*"))


def write(names):
    for name in names.split():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("mine\n")


def test_a_file_in_the_way_costs_nothing():
    mazemill("export --size 3 --count 2 --format npy --out a")
    Path("a/3x3").touch()
    before = snapshot()
    assert "a/3x3: this is in the way" in mazemill("export --size 3,4 --count 2 --format npy --out a --force", 1).stderr
    assert snapshot() == before and not hidden()


@pytest.mark.parametrize("command", ["run", "generate"])
def test_a_merge_that_fails_keeps_what_was_there(command):
    for index in range(2):
        mazemill(f"{command} --size 20 --count 900 --shard {index}/2 --out p{index}")
    mazemill(f"{command} --size 3 --count 2 --out whole")
    before = snapshot()
    full = mazemill("merge p0 p1 --out whole --force", 1,
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)))
    assert "File too large" in full.stderr and snapshot() == before and not hidden()
    mazemill("merge p0 p1 --out whole --force")
    assert snapshot() != before and not hidden()


@pytest.mark.parametrize("nth", [1, 2, 9, 22, 40, 51])
@pytest.mark.parametrize("number", [0, signal.SIGTERM, signal.SIGKILL])
def test_a_move_that_is_cut_off_is_never_taken_for_the_whole(nth, number):
    again = "export --size 4 --count 30 --format png --out p"
    mazemill("export --size 3 --count 20 --format png --out p")
    before = snapshot()
    status = {0: 1, signal.SIGTERM: 130, signal.SIGKILL: -9}[number]
    mazemill(f"{again} --force", status, env=faults(rename=f"{nth} {int(number)}"))
    if number == signal.SIGTERM:
        assert column(rows("solve p --solver bfs --out -"), "width") == ["9"] * 30 and not hidden()
        return
    if number == signal.SIGKILL:
        for inputs in ["p", "p/maze-0000000.png"] if nth > 1 else []:
            assert "p/: an export to this folder is unfinished" in mazemill(f"solve {inputs} --out -", 1).stderr
        assert nth == 1 or "cut off while it moved in" in mazemill("run --out p", 1).stderr
        assert "exists already" in mazemill(again, 1).stderr
    assert snapshot() == before and not hidden()


def test_a_new_folder_appears_in_one_step():
    command = "export --size 3 --count 99 --format png --out p"
    mazemill(command, -9, env=faults(rename="1 9"))
    assert not Path("p").exists()
    mazemill(command, env=faults(rename="2 9"))
    assert len(list(Path("p").glob("*.png"))) == 99 and not hidden()


@pytest.mark.parametrize("form, count, synced", [("npy", 2, "grids.npy"), ("jsonl", 2, "new-"), ("png", 99, "every")])
def test_output_is_on_the_disk_before_it_has_its_name(form, count, synced):
    calls = mazemill(f"export --size 3 --count {count} --format {form} --out x", env=faults(trace="1")).stderr
    before, after = calls.split("rename x\n")
    assert any(line.startswith("sync") and synced in line for line in before.splitlines())
    assert after.startswith(f"sync {Path.cwd()}\n")


@pytest.mark.parametrize("form", ["npy", "jsonl", "png"])
@pytest.mark.parametrize("mazes", ["--size 4 --count 1G", "--generator aldous-broder --size 2x3000000 --count 1"])
def test_an_interrupted_export_leaves_the_earlier_one_and_nothing_else(form, mazes):
    mazemill(f"export --size 4 --count 2 --format {form} --out x")
    before = snapshot()
    process = start(f"export {mazes} --format {form} --out x --force")
    wait_until(lambda: any(Path().glob("**/.*-partial/new-*")))
    assert "another process" in mazemill(f"export --size 4 --count 2 --format {form} --out x --force", 1).stderr
    process.terminate()
    assert "interrupted; nothing was exported" in process.communicate()[1] and process.returncode == 130
    assert snapshot() == before and not hidden()


@pytest.mark.parametrize("command, theirs", [
    ("export --size 3 --count 2 --format hrm --out x", "x/train/all__preds.npy x/test.csv x/.partial/a"),
    ("export --size 3 --count 2 --format jsonl --out x", "x.partial"),
    ("export --size 3 --count 2 --format png --out x", "x/maze-0000001_try2.png x/maze-0000100.png x/maze-."),
    ("export --generator obstacles --size 3 --count 2 --format npy --out x", "x/connections.npy x/9x9/grids.npy"),
    ("run --size 3 --count 2 --out x", "x/blocks.txt"),
    ("plot r --out x", "x/speedup.svg x/time-vs-cost.png"),
])
def test_force_leaves_a_users_files(command, theirs):
    mazemill("run --size 3 --count 2 --out r")
    mazemill(command)
    write(theirs)
    mazemill(f"{command} --force")
    assert {Path(name).read_text() for name in theirs.split()} == {"mine\n"}


@pytest.mark.parametrize("command, theirs", [
    ("export --size 3 --count 2 --format hrm", "train.csv"),
    ("export --size 3 --count 2 --format hrm", "identifiers.json"),
    ("export --size 3 --count 2 --format npy", "meta.json"),
    ("export --size 3,4 --count 2 --format npy", "4x4/lengths.npy"),
    ("run --size 3 --count 2", "results.csv"),
    ("run --size 3 --count 2 --shard 0/2", "blocks.txt"),
    ("merge r", "summary.csv"),
    ("plot r", "report.html"),
    ("score a a/solutions.npy", "scores.csv"),
])
def test_force_refuses_a_users_file_that_has_one_of_our_names(command, theirs):
    mazemill("run --size 3 --count 2 --out r")
    mazemill("export --size 3 --count 2 --format npy --out a")
    write(f"x/{theirs}")
    before = snapshot()
    assert f"x/{theirs}: this is in the way" in mazemill(f"{command} --out x --force", 1).stderr
    assert snapshot() == before


def test_force_tells_an_exports_subfolders_from_other_exports():
    for sizes, out in (("3,4", "ds"), ("30", "ds/30x30"), ("31", "ds/31x31")):
        mazemill(f"export --size {sizes} --count 2 --format npy --out {out}")
    separate = snapshot("ds/30x30")
    assert "ds/30x30/" in mazemill("export --size 5,30 --count 3 --format npy --out ds --force", 1).stderr
    mazemill("export --size 5,6 --count 2 --format npy --out ds --force")
    assert sorted(path.name for path in Path("ds").iterdir()) == ["30x30", "31x31", "5x5", "6x6"]
    assert snapshot("ds/30x30") == separate


def test_force_refuses_a_subfolder_that_does_not_say_whose_it_is():
    mazemill("export --size 3,4 --count 2 --format npy --out ds")
    meta = json.loads(Path("ds/4x4/meta.json").read_text())
    del meta["is_part"]
    Path("ds/4x4/meta.json").write_text(json.dumps(meta, indent=2))
    before = snapshot()
    refused = mazemill("export --size 5 --count 2 --format npy --out ds --force", 1)
    assert "ds/4x4: its meta.json does not say whether" in refused.stderr and snapshot() == before


def test_force_refuses_a_report_that_has_no_list_of_its_files():
    mazemill("run --size 3 --count 2 --out r")
    mazemill("plot r --out x")
    Path("x/data/files.txt").unlink()
    before = snapshot()
    assert "there is no data/files.txt" in mazemill("plot r --out x --force", 1).stderr and snapshot() == before


def test_force_spares_all_of_an_input_and_keeps_a_files_permissions():
    mazemill("export --size 3 --count 2 --format npy --out a")
    assert "is an input" in mazemill("export a --format jsonl --out a/meta.json --force", 2).stderr
    write("private")
    Path("private").chmod(0o600)
    mazemill("export a --format jsonl --out private --force")
    assert Path("private").stat().st_mode & 0o777 == 0o600


def test_a_hang_up_leaves_nothing_behind():
    process = start("export --size 4 --count 1G --format npy --out x")
    wait_until(lambda: any(Path().glob(".*-partial/new-*/*")))
    process.send_signal(signal.SIGHUP)
    process.communicate()
    assert process.returncode == -signal.SIGHUP and not list(Path().iterdir())


@pytest.mark.parametrize("form, meta", [("npy", "meta.json"), ("hrm", "train/dataset.json"), ("jsonl", "")])
def test_an_export_that_lacks_mazes_says_so_and_replaces_nothing(form, meta):
    mazemill("generate --size 150 --count 9 --out d.mazes")
    mazemill(f"export d.mazes --format {form} --out good")
    data = Path("d.mazes").read_bytes()
    Path("d.mazes").write_bytes(data[:len(data) // 2] + b"damage" + data[len(data) // 2 + 6:])
    before = snapshot()
    assert "good is left as it was" in mazemill(f"export d.mazes --format {form} --out good --force", 1).stderr
    assert snapshot() == before
    mazemill(f"export d.mazes --format {form} --out part", 1)
    if meta:
        assert "mazes 3 to 5" in json.loads(Path("part", meta).read_text())["missing"][0]
        assert "mazes are missing" in mazemill("solve part --out -").stderr
        assert "left as it was" in mazemill(f"export part --format {form} --out good --force", 1).stderr
        mazemill("export part --format npy --out again")
        assert json.loads(Path("again/meta.json").read_text())["complete"] is False
        assert "missing" not in mazemill("solve good --out -").stderr


@pytest.mark.parametrize("form, name", [
    ("", "x"), ("npy", "x/grids.npy"), ("hrm", "x/train.csv"), ("jsonl", "x"), ("text", "x")])
def test_a_read_error_ends_that_file_alone(form, name):
    mazemill(f"{f'export --format {form}' if form else 'generate'} --size 60 --count 300 --out x")
    Path("m.txt").write_text("S#E\n...\n")
    broken = faults(read=f"/{name} {Path(name).stat().st_size // 2}")
    done = mazemill(f"solve {name} m.txt --solver bfs --out -", 1, env=broken)
    assert done.stderr.count(f"{name}: cannot read: Input/output error") == 1
    assert column(parse(done.stdout), "source")[-1] == "m.txt"


def test_a_read_error_is_not_taken_for_damage():
    command = "generate --size 60 --count 300 --out d.mazes --resume"
    mazemill(command)
    before = snapshot()
    assert "Input/output error" in mazemill(command, 1, env=faults(read="d.mazes 100000")).stderr
    assert snapshot() == before


@pytest.mark.parametrize("command, name", [("export --format text", "c.conf"), ("show", "c.txt"),
                                           ("generate", "c.mazes")])
def test_force_never_replaces_the_config(command, name):
    Path(name).write_text("size = 3\n")
    assert "is the config" in mazemill(f"{command} --config {name} --out ./{name} --force", 2).stderr
    assert Path(name).read_text() == "size = 3\n"
