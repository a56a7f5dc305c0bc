"""Dependencies run one way, as the includes have them and as the linker sees them."""

import re
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest
from support import PROGRAM, ROOT

# Lowest first. Each may use those before it, but for the exceptions below.
LAYERS = ["include", "core", "generators", "solvers", "maze", "io", "formats", "engine", "report", "scoring",
          "store", "sources", "programs", "jobs", "api", "options", "cli"]
NOT_USED_BY = {
    "generators": {"solvers", "maze", "io", "formats", "engine", "report", "scoring", "store", "programs", "jobs",
                   "options", "cli"},
    "solvers": {"maze", "io", "formats", "engine", "report", "scoring", "store", "programs", "options", "cli"},
    "maze": {"io"},
    "sources": {"programs", "jobs", "options", "cli"},  # a job is handed its source
    "jobs": {"options", "cli"},  # the command line goes through the API
}
ONLY_IN = {"oneapi/": ("src/engine/", "src/sources/generated_source.cpp", "src/cli/process.cpp"),
           "boost/program_options": "src/cli/options.cpp", "csv.h": "src/io/csv_reader.cpp",
           "turbojpeg.h": "src/io/pictures.cpp", "libexif/": "src/io/pictures.cpp",
           "zip.h": "src/io/zip.cpp", "yaml-cpp/": "src/formats/read/picture/robot_map.cpp",
           "json-c/": "src/io/json_records.cpp", "zlib.h": "src/io/gzip.cpp",
           "iconv.h": "src/io/unicode.cpp", "boost/process": "src/programs/child_process.cpp",
           "boost/asio": "src/programs/child_process.cpp"}
FRONT_END_ONLY = re.compile(r"_?exit|_Exit|quick_exit|signal|sigaction|setrlimit(64)?|setenv|setlocale|chdir|umask"
                            r"|stdout|stderr|(__)?printf(_chk)?|puts|std::c(out|err|log)|fmt::v\d+::vprint.*"
                            r"|tbb::.*::create\(.*global_control&\)")
OPENS_A_FILE = re.compile(r"mazemill::((Input|Output)File::|write_file|StagedOutput|ResultFolder|DatasetOutput)")


def layer_of(path):
    parts = Path(path).parts
    return "cli" if parts[1] == "main.cpp" else parts[1] if parts[0] == "src" else parts[0]


def may_use(user, used):
    return LAYERS.index(used) <= LAYERS.index(user) and user not in NOT_USED_BY.get(used, ())


def sources(*tops):
    found = {file.relative_to(ROOT): file.read_text() for top in tops or ("include", "generators", "solvers", "src")
             for file in ROOT.glob(f"{top}/**/*.?pp")}
    assert found
    return found


@pytest.fixture(scope="module")
def symbols():
    """For each compiled unit, under its first file, the names that it defines and those that it needs."""
    build = Path(PROGRAM).parent
    members = subprocess.run(["ar", "t", build / "libmazemill.a"], capture_output=True, text=True).stdout.split()
    defined, needed = {}, defaultdict(set)
    for compiled in build.glob("CMakeFiles/mazemill*.dir/**/*.o"):
        source = compiled.with_suffix("")
        is_unit = source.parent.name == "Unity"
        file = Path(re.search('#include "(.*)"', source.read_text())[1]).relative_to(ROOT) if is_unit else Path(
            *source.relative_to(build).parts[2:])
        if compiled.name not in members or not (ROOT / file).exists():
            continue  # the program's main, or left by an earlier build
        listing = subprocess.run(["nm", "--demangle", compiled], capture_output=True, text=True, check=True)
        for kind, name in re.findall(r"^\w*\s+([UTDBR]) (.*)$", listing.stdout, re.MULTILINE):
            needed[file].add(name) if kind == "U" else defined.setdefault(name, file)
    return defined, needed


def test_includes_run_one_way():
    for file, text in sources().items():
        layer = layer_of(file)
        for used in set(re.findall(r'#include "(\w+)/', text)) - {"mazemill", layer}:
            assert may_use(layer, used), f"{file} includes {used}"
            assert layer not in ("generators", "solvers"), f"{file} must see only what a user's would"
        for library, places in ONLY_IN.items():
            assert f"<{library}" not in text or str(file).startswith(places), file


def test_one_file_has_all_that_only_linux_has():
    linux_only = r"/proc\b(?!ess)|/sys/|RUSAGE_THREAD|syncfs|pipe2|MADV_|_np\(|prctl|sched_|memfd|<linux/|__linux__"
    texts = sources("include", "generators", "solvers", "src", "python") | {
        file: file.read_text() for pattern in ("python/**/*.py", "scripts/**/*.py") for file in ROOT.glob(pattern)}
    assert [str(file) for file, text in texts.items() if re.search(linux_only, text)] == ["src/core/system.cpp"]


def test_calls_run_one_way(symbols):
    defined, needed = symbols
    calls = [(file, name) for file, names in needed.items() for name in names if name in defined]
    assert len(calls) > 500 and {layer_of(file) for file in needed} == set(LAYERS[1:])
    assert [(str(file), name) for file, name in calls if not may_use(layer_of(file), layer_of(defined[name]))] == []


def test_only_the_front_end_prints_exits_or_changes_the_process(symbols):
    in_a_child = ("programs", "_exit")  # that could not start its program
    users = {layer_of(file) for file, names in symbols[1].items() for name in names
             if FRONT_END_ONLY.fullmatch(name) and (layer_of(file), name) != in_a_child}
    assert users == {"cli"}


def test_jobs_open_nothing(symbols):
    users = {layer_of(file) for file, names in symbols[1].items() if any(map(OPENS_A_FILE.match, names))}
    assert "api" in users and "jobs" not in users


def test_only_the_front_end_names_flags_and_it_knows_each_that_is_meant():
    below = {file: text for file, text in sources("src").items() if layer_of(file) != "cli"}
    manual = subprocess.run([PROGRAM, "help", "--man"], capture_output=True, text=True).stdout.replace("\\-", "-")
    flags = set(re.findall(r"--([a-z-]+)", manual))
    library_only = {"range", "arrays", "tiles", "queries", "kind", "attempts", "answers", "server", "array",
                    "solutions", "labels", "pad-to"}
    for file, text in below.items():
        literals = " ".join(re.findall(r'"(?:[^"\\\n]|\\.)*"', text))
        starts_serve = {"solver", "moves"} if file.name == "job_options.cpp" else set()
        assert set(re.findall(r"--([a-z-]+)", literals)) & flags <= starts_serve, file
        assert {name.replace("_", "-") for name in re.findall(r"`(\w+)`", literals)} <= flags | library_only, file


def test_each_file_opens_with_its_purpose_and_names_only_files_that_exist():
    everything = sources("include", "generators", "solvers", "src", "tests/unit", "tests/fuzz", "bench", "examples",
                         "python")
    scripts = {file.relative_to(ROOT): file.read_text() for pattern in ("scripts/**/*.sh", "cmake/*", "docs/*.md")
               for file in ROOT.glob(pattern)}
    for file, text in everything.items():
        assert text.startswith("// "), file
    for file, text in (everything | scripts).items():
        for named in re.findall(r"(?<![\w/.])(?:docs|scripts|src|tests)/[a-z\d_/-]+\.(?:md|sh|py|.pp)\b", text):
            assert (ROOT / named).exists(), f"{file} names {named}"
