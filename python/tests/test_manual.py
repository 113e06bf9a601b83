"""Runs each Python block of the manual by itself. A block states its claims with `assert`."""

import re

import pytest

from conftest import ROOT

# The package that a block needs if it has a word.
EXTRAS = {"gymnasium": "gymnasium", "gif": "PIL"}


def examples():
    for page in ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")):
        text = page.read_text()
        for block in re.finditer(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
            line = text.count("\n", 0, block.start(1))
            yield pytest.param(page, "\n" * line + block[1], id=f"{page.name}:{line}")


@pytest.mark.parametrize(("page", "code"), list(examples()))
def test_example(page, code, tmp_path, monkeypatch):
    for word, package in EXTRAS.items():
        if word in code:
            pytest.importorskip(package)
    for folder in "scenes", "docs":
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    exec(compile(code, page, "exec"), {"__name__": "example"})
