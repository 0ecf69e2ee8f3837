"""Which reader opens which file. The content decides, since extensions often lie."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import tr
from engine.data.read_options import Pasted, ReadOptions
from engine.reading.rows import RowSource


class Reader(NamedTuple):
    signature: bytes  # a pattern for the file's first bytes
    suffixes: tuple[str, ...]  # what the open dialog offers
    open: Callable[[Path, ReadOptions, Progress], RowSource]


# The readers are imported on use, since the window needs only the suffixes at launch.
def _open_text(source: Path | Pasted, options: ReadOptions, progress: Progress) -> RowSource:
    from engine.reading.delimited import DelimitedText

    return DelimitedText(source, options, progress)


def _open_workbook(path: Path, options: ReadOptions, progress: Progress) -> RowSource:
    from engine.reading.workbook import Workbook

    return Workbook(path, options, progress)


def _refuse_document(path: Path, _options: ReadOptions, _progress: Progress) -> RowSource:
    name = path.name
    raise InputError(
        tr("“{name}” holds a web page, XML, JSON or PDF. Save its table as CSV or xlsx.", name=name)
    )


_DOCUMENT = rb'(?i)(\xef\xbb\xbf)?\s*(<(!doctype|html|table|\?xml)|%PDF-|[\[\s]*{\s*")'
# The first whose signature matches is used.
READERS = (
    Reader(rb"PK\x03\x04", ("xlsx", "xlsm", "xlsb", "ods"), _open_workbook),
    Reader(rb"\xd0\xcf\x11\xe0", ("xls",), _open_workbook),
    Reader(_DOCUMENT, (), _refuse_document),
    Reader(b"", ("csv", "tsv", "txt", "data", "dat"), _open_text),
)
TABLE_PATTERNS = " ".join(f"*.{suffix}" for reader in READERS for suffix in reader.suffixes)


def open_rows(source: Path | Pasted, options: ReadOptions, progress: Progress) -> RowSource:
    if isinstance(source, Pasted):
        return _open_text(source, options, progress)
    if source.is_dir():
        raise InputError(tr("“{path}” is a folder. Choose a file.", path=source))
    if not source.exists():
        raise InputError(tr("There is no file “{path}”.", path=source))
    if not source.is_file():
        raise InputError(tr("“{path}” is a pipe or a device. Save it as a file.", path=source))
    with source.open("rb") as file:
        start = file.read(64)
    if not start:
        raise InputError(tr("“{name}” is empty.", name=source.name))
    reader = next(reader for reader in READERS if re.match(reader.signature, start))
    return reader.open(source, options, progress)


@contextmanager
def failures_explained(source: Path | Pasted) -> Iterator[None]:
    name = source.name
    try:
        yield
    except OSError as error:
        message = tr(
            "“{name}” could not be read: {reason}.", name=name, reason=error.strerror or error
        )
        raise InputError(message) from error
    except MemoryError:
        raise InputError(tr("There is not enough memory to open “{name}”.", name=name)) from None


def no_rows(name: str) -> InputError:
    return InputError(tr("“{name}” has no rows of data.", name=name))
