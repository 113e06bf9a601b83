import subprocess
import sys

import pytest


def test_the_benchmark_prints_the_rows_that_the_manual_has(root):
    pytest.importorskip("pymunk")
    line = [sys.executable, root / "python/bench/race.py", "--scale", "0.02", "--rounds", "1"]
    printed = subprocess.run(line, check=True, stdout=subprocess.PIPE, text=True).stdout
    manual = (root / "docs/python.md").read_text()

    def row_count(text):
        return sum(row.startswith("|") for row in text.splitlines())

    assert row_count(printed) == row_count(manual[manual.index("## Speed") :].split("\n## ")[0])
