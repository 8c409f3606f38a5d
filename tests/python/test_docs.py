"""Every `console` block of the README and the manual is run, and must print what it shows."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from processes import BIN_DIR, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def transcripts():
    for page in PAGES:
        text = page.read_text()
        for block in re.finditer(r"^```console\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
            line = text.count("\n", 0, block.start()) + 1
            yield pytest.param(block[1], id=f"{page.name}:{line}")


@pytest.mark.parametrize("transcript", list(transcripts()))
def test_example_prints_what_it_shows(server, transcript, tmp_path):
    steps = re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", transcript, re.MULTILINE)
    assert steps
    env = os.environ | {"PATH": f"{BIN_DIR}:{os.environ['PATH']}", "ARBITER_SERVER": server.url}
    for command, shown in steps:
        script = ["bash", "-c", command.replace("localhost:8080", server.address)]
        done = subprocess.run(
            script, cwd=tmp_path, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
        )
        assert done.stdout.decode().rstrip() == shown.rstrip(), command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = Path(page.parent, path) if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
