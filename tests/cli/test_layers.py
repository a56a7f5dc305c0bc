"""Includes run one way, and each library is seen only where it belongs."""

import re

from support import ROOT

MAY_INCLUDE = {
    "include": set(), "generators": set(), "solvers": set(), "core": set(),
    "maze": {"core"}, "io": {"core"},
    "formats": {"core", "maze", "io"},
    "report": {"core", "maze", "io", "formats"},
    "pipeline": {"core", "maze", "io", "formats", "report"},
    "cli": {"core", "maze", "io", "formats", "report", "pipeline"},
}
ONLY_IN = {"oneapi/": "src/pipeline/", "boost/program_options": "src/cli/options.cpp",
           "libfccp/": "src/io/csv_reader.cpp"}


def test_includes_run_one_way():
    for layer, lower in MAY_INCLUDE.items():
        files = [*ROOT.glob(f"{layer}/**/*.?pp"), *ROOT.glob(f"src/{layer}/**/*.?pp")]
        assert files
        for file in files:
            text = file.read_text()
            assert set(re.findall(r'#include "(\w+)/', text)) <= lower | {layer, "mazemill"}, file
            for library, place in ONLY_IN.items():
                assert f"<{library}" not in text or str(file.relative_to(ROOT)).startswith(place), file
