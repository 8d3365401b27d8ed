import io

import openpyxl


def workbook(*rows, **more_sheets):
    """A cell is its value, or its value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, lines in (({"Sheet1": rows} if rows else {}) | more_sheets).items():
        sheet = book.create_sheet(name)
        for number, line in enumerate(lines, 1):
            for column, value in enumerate(line, 1):
                value, shown_as = value if isinstance(value, tuple) else (value, None)
                cell = sheet.cell(number, column, value)
                if shown_as:
                    cell.number_format = shown_as
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
