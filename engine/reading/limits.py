"""The largest tables that are read. Past them, memory would run out or the wait be too long."""

from engine.base.errors import InputError
from engine.base.translation import tr

MAX_CELLS = 300_000_000  # 2.4 GB of numbers
MAX_COLUMNS = 20_000
MAX_LINE_CHARACTERS = 4_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_SHEET_CELLS = 50_000_000  # a sheet is held whole, at 32 bytes a cell, empty or not


def check_size(rows: int, columns: int, max_cells: int | None = None) -> None:
    if columns > MAX_COLUMNS:
        values = {"columns": columns, "limit": MAX_COLUMNS}
        raise InputError(
            tr("The table has {columns:,} columns, and the limit is {limit:,}.", **values)
        )
    if rows * columns > (limit := max_cells or MAX_CELLS):
        message = tr(
            "The table spans about {rows:,} rows by {columns:,} columns, and the limit is "
            "{limit:,} cells. Save a part of it and open that.",
            rows=rows,
            columns=columns,
            limit=limit,
        )
        raise InputError(message)
