"""The rows of a CSV or xlsx file."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import islice
from pathlib import PurePath
from typing import Any, NamedTuple

from charset_normalizer import from_bytes
from python_calamine import CalamineError, CalamineWorkbook, CellError

from chipgame.learning.limits import MAX_BYTES, TOO_LARGE
from chipgame.learning.tables.cells import BLANK, code
from chipgame.rules.errors import Malformed, OverLimit, Refusal, quoted

MAX_UNPACKED = 500 * 2**20
MAX_SHEET_CELLS = 20_000_000

Row = Sequence[Any]

# Among all encodings, a header's few accents are often taken for another alphabet's.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251", "cp932", "latin_1"]
_DELIMITERS = ",;\t|"
_COLUMN = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]+)""")
_ROW = re.compile(rb"""\sr\s*=\s*["'][A-Za-z]*0*(\d{1,12})""")
_SHARED = re.compile(rb"<(?:\w+:)?si\b")
_VALUE = re.compile(rb"v>(\d{1,9})<")


class Sheet(NamedTuple):
    """`rows` begins with row 1 and column A. `share` says how much is read, given the rows taken."""

    rows: Iterator[Row]
    share: Callable[[int], float]
    notes: tuple[str, ...] = ()


def open_sheet(data: bytes, name: str) -> Sheet:
    if len(data) > MAX_BYTES:
        raise OverLimit(TOO_LARGE)
    if not data:
        raise Malformed("The file is empty.")
    suffix = PurePath(name).suffix.lower()
    if suffix in (".xls", ".xlsb", ".ods", ".numbers"):
        raise Malformed(f"A {suffix} file cannot be read. Save the table as CSV or xlsx.")
    return _workbook(data) if suffix in (".xlsx", ".xlsm") or data.startswith(b"PK\x03\x04") else _csv(data)


def _csv(data: bytes) -> Sheet:
    decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if decoded is None:
        raise Malformed("The file is not text that can be read. Save the table as CSV in UTF-8, or as xlsx.")
    content = decoded.output()
    lines = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", newline="")
    sample = [line[:10_000] for line in islice(filter(str.strip, lines), 100)]
    lines.seek(0)

    def fit(delimiter: str) -> tuple[int, int]:
        """The right delimiter yields the most cells of advice, even beside decimal commas."""
        cells = [cell for line in sample for cell in next(csv.reader([line], delimiter=delimiter))]
        return sum(code(cell) < BLANK for cell in cells), len(cells)

    def rows() -> Iterator[Row]:
        reader = csv.reader(lines, delimiter=max(_DELIMITERS, key=fit), skipinitialspace=True, strict=True)
        try:
            yield from reader
        except csv.Error as error:
            raise Malformed(f"Line {reader.line_num:,} is not valid CSV: {error}.") from None

    return Sheet(rows(), lambda _: lines.buffer.tell() / len(content))


def _workbook(data: bytes) -> Sheet:
    try:
        _check_size(zipfile.ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            head = sheet.to_python(nrows=50)
            if sum(code(cell) < BLANK for row in head for cell in row) >= 2:
                break
        else:
            raise Malformed("No sheet of the workbook holds a table of 0/1, yes/no or probabilities.")
    except Refusal:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Malformed("The file is not a whole xlsx workbook, or it has a password.") from None
    notes = (f"The table is from the sheet {quoted(name)}.",) if len(book.sheet_names) > 1 else ()
    margin = [""] * (sheet.start or (0, 0))[1]
    height = sheet.total_height + 1
    # An error such as #N/A would otherwise come as an empty cell, and pass for an abstention.
    rows = (
        [*margin, *(cell.value if isinstance(cell, CellError) else cell for cell in row)]
        for row in sheet.iter_rows(preserve_errors=True)
    )
    return Sheet(rows, lambda taken: min(taken / height, 1), notes)


def _check_size(archive: zipfile.ZipFile) -> None:
    """The workbook reader holds a sheet's whole rectangle, with a copy of a shared text in each cell."""
    too_large = OverLimit(
        f"The workbook unpacks to over 500 MB or {MAX_SHEET_CELLS:,} cells. Save the table as CSV."
    )
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise too_large
    texts: list[int] = []
    uses: Counter[bytes] = Counter()
    for member in archive.infolist():
        if "sharedstrings" in member.filename.lower():
            texts = [
                len(entry)
                for chunk in _chunks(archive, member, b"</si>")
                for entry in _SHARED.split(chunk)[1:]
            ]
    long_texts = {b"%d" % index: length for index, length in enumerate(texts) if length > 100}
    for member in archive.infolist():
        width = height = 0
        for chunk in _chunks(archive, member, b"row>"):
            width = max([width, *map(_column_number, set(_COLUMN.findall(chunk)))])
            height = max([height, *map(int, set(_ROW.findall(chunk)))])
            if long_texts:
                uses.update(filter(long_texts.__contains__, _VALUE.findall(chunk)))
        if width * height > MAX_SHEET_CELLS:
            raise too_large
    if sum(long_texts[index] * count for index, count in uses.items()) > MAX_UNPACKED:
        raise too_large


def _chunks(archive: zipfile.ZipFile, member: zipfile.ZipInfo, end: bytes) -> Iterator[bytes]:
    """A member in pieces that stop at `end`. Reading it through also catches a false declared size."""
    with archive.open(member) as stream:
        held = b""
        while more := stream.read(max(2**22, len(held))):
            whole, found, held = (held + more).rpartition(end)
            yield whole + found
        yield held


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - 64, letters[:8].upper(), 0)
