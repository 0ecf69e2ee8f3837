"""Refuse a workbook that would exhaust memory, before the library unpacks it."""

import re
import zipfile
import zlib
from pathlib import Path
from typing import IO

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import tr
from engine.data.read_options import column_index
from engine.reading import limits
from engine.reading.watching import OPENING

_DIMENSION = re.compile(rb'<dimension ref="(?:[A-Z]+\d+:)?([A-Z]{1,3})(\d+)"')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d+)"[^>/]*><[^/]')


def not_a_workbook(path: Path) -> InputError:
    return InputError(
        tr("“{name}” is damaged, too large, or not an xlsx, xls or ods workbook.", name=path.name)
    )


def check_workbook_size(path: Path, progress: Progress) -> None:
    if not zipfile.is_zipfile(path):
        return  # xls is not packed, and has at most 65,536 rows by 256 columns.
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
            if size > limits.MAX_UNPACKED_BYTES:
                raise InputError(
                    tr(
                        "“{name}” unpacks to {size:,} MB, and the limit is {limit:,} MB. "
                        "Save the table as CSV.",
                        name=path.name,
                        size=size // 10**6,
                        limit=limits.MAX_UNPACKED_BYTES // 10**6,
                    )
                )
            for name in archive.namelist():
                if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
                    with archive.open(name) as sheet:
                        _check_span(sheet, progress)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise not_a_workbook(path) from None


def _check_span(sheet: IO[bytes], progress: Progress) -> None:
    """One stray cell in a far corner makes the library allocate every cell up to it."""
    part = sheet.read(1 << 18)
    if declared := _DIMENSION.search(part):
        cells = (column_index(declared[1].decode()) + 1) * int(declared[2])
        if 1 < cells <= limits.MAX_SHEET_CELLS:
            return
    # The declared span also covers cells that are only formatted, so look at the filled ones.
    rows = columns = 0
    while part:
        progress(OPENING, None)
        if found := _FILLED_CELL.findall(part):
            rows = max(rows, int(found[-1][1]))
            letters = {letters.decode() for letters, _ in found}
            columns = max(columns, max(map(column_index, letters)) + 1)
            limits.check_size(rows, columns, limits.MAX_SHEET_CELLS)
        more = sheet.read(1 << 18)
        part = more and part[-100:] + more
