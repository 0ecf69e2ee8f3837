"""Reading a setup, with a way on where its data file has moved or changed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.setups.setup import Setup
from engine.setups.source import ChangedFileError, MovedFileError
from gui.base.workers import Job, Workers
from gui.dialogs.basic import ask, choose_to_open, tell


def _read(path: Path, data_file: Path | None, job: Job) -> Setup:
    from engine.setups.setup_file import read_setup

    setup = read_setup(path, job.progress, data_file)
    setup.data.summarise_columns()
    return setup


class SetupReader(QObject):
    failed = Signal()

    def __init__(self, window: QWidget, workers: Workers) -> None:
        super().__init__(window)
        self._window, self._workers = window, workers

    def read(
        self, path: Path, take: Callable[[Setup], None], data_file: Path | None = None
    ) -> None:
        refuse = partial(self._refuse, path, take)
        self._workers.start("load", partial(_read, path, data_file), take, refuse)

    def _refuse(self, path: Path, take: Callable[[Setup], None], error: InputError) -> None:
        from engine.reading.formats import TABLE_PATTERNS

        self.failed.emit()
        read_with = partial(self.read, path, take)
        if isinstance(error, ChangedFileError):
            question = tr(
                "“{name}” has changed since the setup was saved. The same analysis can be run on "
                "today's file. Pinned runs are then fitted again, and edited or excluded rows go "
                "back to how the file has them.",
                name=error.path.name,
            )
            ask(self._window, question, {tr("Use today's file"): partial(read_with, error.path)})
        elif isinstance(error, MovedFileError):
            filters = [tr("Tables") + f" ({TABLE_PATTERNS})"]
            find = partial(
                choose_to_open, self._window, tr("Open"), path.parent, filters, read_with
            )
            ask(self._window, str(error), {tr("Find the file…"): find})
        else:
            tell(self._window, str(error))
