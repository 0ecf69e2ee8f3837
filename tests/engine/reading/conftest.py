from collections.abc import Callable
from pathlib import Path

import pytest

from engine.data.read_options import ReadOptions
from engine.data.table import Table
from engine.reading import delimited, workbook
from engine.reading.read import read_table


@pytest.fixture
def save(tmp_path) -> Callable[..., Path]:
    def write(content: str | bytes, name: str = "table.csv") -> Path:
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def read(save) -> Callable[..., Table]:
    return lambda content, **options: read_table(save(content), ReadOptions(**options))


@pytest.fixture
def shown() -> Callable[[Table], dict[str, str]]:
    """Each column's values as people read them, joined by bars."""
    return lambda table: {c.name: "|".join(map(c.show, c.values)) for c in table.columns}


@pytest.fixture
def said() -> Callable[[Table], str]:
    return lambda table: " ".join(map(str, table.notes))


@pytest.fixture
def small_chunks(monkeypatch) -> None:
    """Send a few hundred rows down the path that large files take."""
    monkeypatch.setattr(delimited, "_HEAD_CHARACTERS", 100)
    monkeypatch.setattr(delimited, "_CHUNK_CHARACTERS", 700)
    monkeypatch.setattr(workbook, "_CHUNK_CELLS", 100)
