"""Every command in the manual that is marked `sh` runs as typed, and every link leads somewhere."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from support import PROGRAM, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page):
    text = page.read_text()
    for link in re.findall(r'(?:\]\(|src=")([^)"#: ]+)[)"#]', text):
        assert (page.parent / link).exists(), link
    script = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    if "parallel " in script and not shutil.which("parallel"):
        pytest.skip("GNU parallel is not installed")
    for folder in ("data", "examples"):
        Path(folder).symlink_to(ROOT / folder)
    done = subprocess.run(["bash", "-e", "-c", script], capture_output=True, text=True,
                          env=os.environ | {"PATH": f"{Path(PROGRAM).parent}:/usr/bin:{os.environ['PATH']}"})
    assert done.returncode == 0, done.stderr
