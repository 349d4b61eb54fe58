"""CSV files that carry their format and version, and in which people's text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

# A spreadsheet runs a cell that begins with one of these, or with its full-width form.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def _inert(cell: object) -> object:
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r"))):
        return "'" + cell
    return cell


def csv_text(name: str, version: int, header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The text of a CSV file, to be saved as UTF-8 with its line ends unchanged.

    The format is the heading of a last, empty column ("name v1"), so the file stays a plain table.
    Pass numbers as numbers. Text is quoted, so a semicolon in it starts no new cell in any locale,
    and the byte-order mark makes Excel read UTF-8.
    """
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*map(_inert, header), f"{name} v{version}"])
    writer.writerows([*map(_inert, row), ""] for row in rows)
    return text.getvalue()
