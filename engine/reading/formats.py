"""Which reader opens which file. The content decides, since extensions often lie."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import tr
from engine.data.read_options import Pasted, ReadOptions
from engine.reading.delimited import DelimitedText
from engine.reading.grid import Grid
from engine.reading.workbook import Workbook


def _refuse_document(path: Path, _options: ReadOptions, _progress: Progress) -> Grid:
    raise InputError(
        tr(
            "“{name}” holds a web page, XML, JSON or PDF. Save its table as CSV or xlsx.",
            name=path.name,
        )
    )


# A pattern for a file's first bytes, and its reader. The first match wins.
READERS: dict[bytes, Callable[[Path, ReadOptions, Progress], Grid]] = {
    rb"PK\x03\x04": Workbook,  # xlsx, xlsb and ods
    rb"\xd0\xcf\x11\xe0": Workbook,  # xls
    rb'(?i)(\xef\xbb\xbf)?\s*(<(!doctype|html|table|\?xml)|%PDF-|[\[\s]*{\s*")': _refuse_document,
    b"": DelimitedText,
}


def open_grid(source: Path | Pasted, options: ReadOptions, progress: Progress) -> Grid:
    if isinstance(source, Pasted):
        return DelimitedText(source, options, progress)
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
    reader = next(reader for magic, reader in READERS.items() if re.match(magic, start))
    return reader(source, options, progress)


@contextmanager
def failures_explained(source: Path | Pasted) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or error
        raise InputError(
            tr("“{name}” could not be read: {reason}.", name=source.name, reason=reason)
        ) from error
    except MemoryError:
        raise InputError(
            tr("There is not enough memory to open “{name}”.", name=source.name)
        ) from None
