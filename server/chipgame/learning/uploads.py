"""What a worker does with a table that was uploaded to the lab."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from chipgame.learning.comparison import Comparison, compare, stage
from chipgame.learning.online.runs import Progress
from chipgame.learning.tables.columns import MAX_COLUMNS
from chipgame.learning.tables.table import WrongColumns, columns_json, read_table
from chipgame.rules.errors import Malformed, quoted
from chipgame.rules.numbers import parse_count

_OPTIONS = ("name", "outcome", "experts", "lies", "start", "export")
_READING = 0.3


def _column(text: str) -> int:
    return parse_count(text, "A column's number", 1, MAX_COLUMNS)


def _columns(text: str) -> list[int]:
    """Ranges such as 2-9,12, which keep thousands of columns within an address."""
    numbers: set[int] = set()
    for part in text.split(","):
        if not (match := re.fullmatch(r"(\d+)(?:-(\d+))?", part)):
            raise Malformed(f"The experts must be column numbers such as 2-9,12, not {quoted(text)}.")
        numbers.update(range(_column(match[1]), _column(match[2] or match[1]) + 1))
    return sorted(numbers)


def compare_upload(data: bytes, options: Mapping[str, str], progress: Progress | None = None) -> Comparison:
    """All five algorithms on a file. The options `outcome` and `experts` give columns by number."""
    for key in options:
        if key not in _OPTIONS:
            raise Malformed(f"There is no option {quoted(key)}. The options are {', '.join(_OPTIONS)}.")
    lies = options.get("lies") or None
    table = read_table(
        data,
        options.get("name", ""),
        outcome=_column(options["outcome"]) if options.get("outcome") else None,
        experts=_columns(options["experts"]) if options.get("experts") else None,
        progress=stage(progress, 0, _READING),
    )
    return compare(table, lies, progress=stage(progress, _READING, 1))


def write_answer(table: Path, answer: Path, options: Mapping[str, str], progress: Progress) -> None:
    """One line of JSON and, with the option `export`, the CSV file after it."""
    progress(0)
    export = ""
    try:
        comparison = compare_upload(table.read_bytes(), options, progress)
    except WrongColumns as refusal:
        view = {"ok": False, "code": refusal.code, "error": str(refusal)} | columns_json(refusal.columns)
    else:
        view = {"ok": True} | comparison.as_json(options.get("start", 0))
        export = comparison.export() if options.get("export") else ""
    with answer.open("w", encoding="utf-8", newline="") as file:
        file.writelines((json.dumps(view), "\n", export))
