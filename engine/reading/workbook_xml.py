"""What the workbook library does not tell: a sheet's size, its hidden rows and its formulas."""

import fnmatch
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.read_options import column_index
from engine.reading import limits
from engine.reading.notes import listing
from engine.reading.watching import OPENING

_DIMENSION = re.compile(rb'<dimension ref="(?:[A-Z]+\d+:)?([A-Z]{1,3})(\d+)"')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d+)"[^>/]*><[^/]')
_HIDDEN_ROW = re.compile(rb'<row r="(\d+)"[^>]* hidden="(?:1|true)"')
_BARE_FORMULA = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f[^>]*?(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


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
            if size <= limits.MAX_UNPACKED_BYTES:
                for name in fnmatch.filter(archive.namelist(), "xl/worksheets/*.xml"):
                    _check_span(_parts(archive, name, progress))
                return
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise not_a_workbook(path) from None
    message = tr(
        "“{name}” unpacks to {size:,} MB, and the limit is {limit:,} MB. Save the table as CSV.",
        name=path.name,
        size=size // 10**6,
        limit=limits.MAX_UNPACKED_BYTES // 10**6,
    )
    raise InputError(message)


def _check_span(parts: Iterator[bytes]) -> None:
    """One stray cell in a far corner makes the library allocate every cell up to it."""
    rows = columns = 0
    for part in parts:
        if declared := _DIMENSION.search(part):
            cells = (column_index(declared[1].decode()) + 1) * int(declared[2])
            if 1 < cells <= limits.MAX_SHEET_CELLS:
                return
        # The declared span also covers cells that are only formatted, so look at the filled ones.
        if found := _FILLED_CELL.findall(part):
            rows = max(rows, int(found[-1][1]))
            letters = {letters.decode() for letters, _ in found}
            columns = max(columns, max(map(column_index, letters)) + 1)
            limits.check_size(rows, columns, limits.MAX_SHEET_CELLS)


def _parts(archive: zipfile.ZipFile, name: str, progress: Progress) -> Iterator[bytes]:
    """A sheet's XML, cut between rows."""
    rest = b""
    with archive.open(name) as sheet:
        while more := sheet.read(1 << 20):
            progress(OPENING, None)
            part, _, rest = (rest[-(1 << 22) :] + more).rpartition(b"</row>")
            yield part


def unseen_notes(path: Path, sheet: str, lines: range, progress: Progress) -> list[Phrase]:
    """About what is read otherwise than the spreadsheet shows it. Only xlsx is looked into."""
    hidden, formulas = [], []
    try:
        with zipfile.ZipFile(path) as archive:
            for part in _parts(archive, _member(archive, sheet), progress):
                if b"hidden=" in part:
                    hidden += [int(row) for row in _HIDDEN_ROW.findall(part) if int(row) in lines]
                if b"<f" in part:
                    formulas += [cell.decode() for cell in _BARE_FORMULA.findall(part)]
    except (zipfile.BadZipFile, KeyError, ElementTree.ParseError):
        return []
    notes = []
    if hidden:
        notes.append(Phrase("Hidden rows were read too: row {rows}.", rows=listing(hidden)))
    if formulas:
        cells = listing(formulas)
        notes.append(Phrase("Formulas with no stored value are missing: {cells}.", cells=cells))
    return notes


def _member(archive: zipfile.ZipFile, name: str) -> str:
    """The file in the archive that holds a sheet."""
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    sheets = {sheet.get("name"): sheet.attrib for sheet in book.iterfind(".//{*}sheet")}
    attributes = {key.rpartition("}")[2]: value for key, value in sheets[name].items()}
    target = {link.attrib["Id"]: link.attrib["Target"] for link in links}[attributes["id"]]
    return target[1:] if target.startswith("/") else "xl/" + target
