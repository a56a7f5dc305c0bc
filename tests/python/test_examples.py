"""Each public name has an example that runs, and so does each recipe of the manual."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import mazemill as mm
import pytest
from common import examples_in
from support import ROOT

PUBLIC = {"mazemill": mm, "batches": mm.Dataset.batches, **{name: getattr(mm, name) for name in mm.__all__}}
RECIPES = [code for page in ["README.md", *sorted(ROOT.glob("docs/*.md"))] for code in examples_in(page, "python")]


@pytest.mark.parametrize("name", PUBLIC)
def test_docstring(name):
    names = {public: getattr(mm, public) for public in mm.__all__}
    example = doctest.DocTestParser().get_doctest(PUBLIC[name].__doc__, names, name, None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried > 0 and failed == 0


def test_nothing_else_is_public_and_it_is_typed():
    assert [name for name in dir(mm) if not name.startswith("_")] == sorted(mm.__all__)
    assert Path(mm.__file__).with_name("py.typed").exists()


@pytest.mark.parametrize("code", RECIPES, ids=range(len(RECIPES)))
def test_recipe(code):
    """A comment after a print is what it prints."""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    for promised in re.findall(r"^print\(.*  # (.*)$", code, re.MULTILINE):
        assert promised in done.stdout.splitlines()
