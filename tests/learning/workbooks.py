import io
import zipfile

import openpyxl


def book_of(sheets, active=0, hidden=(), top=1, left=1):
    """An xlsx file with these rows in each sheet, by name."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                sheet.cell(top + down, left + across, cell)
    book.active = active
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def rewritten(data, member, change):
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if member in name else old.read(name))
    return changed.getvalue()
