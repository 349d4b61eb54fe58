"""CSV files that carry their format and version, and in which people's text stays text."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

# A spreadsheet runs a cell that begins with one of these, or with its full-width form.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_CHUNK = 50_000


def _inert(cell: object) -> object:
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r"))):
        return "'" + cell
    return cell


def csv_text(name: str, version: int, header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "".join(csv_chunks(name, version, header, rows))


def csv_chunks(
    name: str, version: int, header: Sequence[str], rows: Iterable[Sequence[object]]
) -> Iterator[str]:
    """The format is the heading of a last, empty column ("name v1"), so the file stays a plain table."""
    return row_chunks(chain([[*header, f"{name} v{version}"]], ([*row, ""] for row in rows)))


def row_chunks(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The text of a CSV file, piece by piece, to be saved as UTF-8 with its line ends unchanged.

    Pass numbers as numbers. Text is quoted, so a semicolon in it starts no new cell in any locale,
    and the byte-order mark makes Excel read UTF-8.
    """
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(map(_inert, row))
        if text.tell() > _CHUNK:
            yield text.getvalue()
            text.seek(0)
            text.truncate()
    yield text.getvalue()
