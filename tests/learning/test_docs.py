import doctest
from pathlib import Path


def test_the_examples_in_the_manual_run_as_printed():
    result = doctest.testfile(str(Path(__file__).parents[2] / "docs/learning.md"), False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
