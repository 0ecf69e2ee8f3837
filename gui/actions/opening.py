"""Opening tables, setups and models. Until one has loaded whole, the open work is untouched."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.read_options import Pasted, ReadOptions
from engine.model import model_file
from engine.model.model import Model
from engine.settings.settings import Settings
from engine.setups import setup_file
from engine.setups.lessons import lessons
from engine.setups.samples import SAMPLES
from engine.setups.setup import Setup, Stage
from engine.setups.source import Data, empty_data, load_data
from engine.setups.views import Views
from gui.actions.exporting import Exporting
from gui.actions.predicting import Predicting
from gui.base.language import translate
from gui.base.preferences import Preferences
from gui.base.workers import Job
from gui.dialogs.basic import TABLE_PATTERNS, choose_to_open, tell
from gui.dialogs.predictions import ModelDialog
from gui.dialogs.table import TableDialog
from gui.dialogs.unreadable import explain_refusal
from gui.panels.predictor import made_ready
from gui.state.session import Session
from gui.widgets.labels import as_caption

Adjust = Callable[[Settings], Settings]


def sample_setup(key: str) -> Setup:
    return Setup(load_data(key), Stage(SAMPLES[key].settings, step=0, play=True))


def _read(origin: Path | Pasted, options: ReadOptions, job: Job) -> Data:
    data = load_data(origin, options, job.progress)
    for column in data.table.columns:
        _ = column.range, column.missing  # so that the window never has to read every row
    return data


class Opening(QObject):
    failed = Signal()

    def __init__(
        self, window: QWidget, session: Session, preferences: Preferences, exporting: Exporting
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._preferences = window, session, preferences
        self._exporting = exporting
        session.found_ambiguous.connect(self._ask_how_to_read)
        self.predicting = Predicting(window, session, preferences, exporting)

    def choose_file(self) -> None:
        own = f"*{setup_file.SUFFIX} *{model_file.SUFFIX}"
        filters = [tr("Tables, setups and models") + f" ({TABLE_PATTERNS} {own})"]
        choose_to_open(self._window, tr("Open"), self._preferences.folder, filters, self.open_path)

    def open_path(
        self, path: Path, options: ReadOptions | None = None, adjust: Adjust = lambda given: given
    ) -> None:
        workers, suffix = self._session.workers, path.suffix.lower()
        if suffix == model_file.SUFFIX:
            show = partial(self._show_model, path)
            workers.start(
                "load", lambda _: made_ready(model_file.read_model(path)), show, self._tell
            )
        elif suffix == setup_file.SUFFIX:
            take = partial(self._take_setup, path, adjust)
            workers.start(
                "load", lambda job: setup_file.read_setup(path, job.progress), take, self._tell
            )
        else:
            self._read_table(path, options or ReadOptions(), partial(self._take_table, adjust))

    def open_sample(self, key: str) -> None:
        self._session.workers.cancel("load")
        self._replace_work(sample_setup(key))

    def new_table(self) -> None:
        self._session.workers.cancel("load")
        self._replace_work(Setup(empty_data(), Stage(views=Views(drawing=True))))

    def paste(self) -> None:
        pasted = Pasted(tr("Pasted cells"), QApplication.clipboard().text())
        self._read_table(pasted, ReadOptions(), partial(self._take_table, lambda given: given))

    def reload(self, options: ReadOptions | None = None) -> None:
        data = self._session.data
        if isinstance(data.origin, Path | Pasted):
            self._read_table(data.origin, options or data.options, self._session.replace_data)

    def show_table(self) -> None:
        dialog = self._window.findChild(TableDialog)
        if dialog is None or dialog.isHidden():
            dialog = TableDialog(self._window, self._session, self._preferences.theme)
            dialog.reading_changed.connect(self.reload)
            self.failed.connect(dialog.show_data)
        dialog.show()
        dialog.raise_()

    def fill_samples(self, menu: QMenu) -> None:
        for key, sample in SAMPLES.items():
            menu.addAction(str(sample.title), partial(self.open_sample, key))

    def fill_lessons(self, menu: QMenu) -> None:
        for number, (path, title) in enumerate(lessons().items(), 1):
            menu.addAction(f"&{number}  {translate(title)}", partial(self.open_path, path))

    def fill_recent(self, menu: QMenu) -> None:
        for path in self._preferences.recent_files:
            menu.addAction(
                as_caption(f"{path.name}  –  {path.parent}"), partial(self.open_path, path)
            )
        if menu.isEmpty():
            menu.addAction(tr("Nothing yet")).setEnabled(False)

    def _read_table(
        self, origin: Path | Pasted, options: ReadOptions, take: Callable[[Data], None]
    ) -> None:
        def retry(others: ReadOptions) -> None:
            self._read_table(origin, others, take)

        def refuse(error: InputError) -> None:
            self.failed.emit()
            explain_refusal(self._window, self._preferences.theme, origin, error, options, retry)

        self._session.workers.start("load", partial(_read, origin, options), take, refuse)

    def _ask_how_to_read(self, error: InputError) -> None:
        data, theme = self._session.data, self._preferences.theme
        if isinstance(data.origin, Path | Pasted):
            explain_refusal(self._window, theme, data.origin, error, data.options, self.reload)

    def _take_table(self, adjust: Adjust, data: Data) -> None:
        for path in data.paths:
            self._preferences.note_use(path)
        self._replace_work(Setup(data, Stage(adjust(Settings()), step=0, play=True)))

    def _take_setup(self, path: Path, adjust: Adjust, setup: Setup) -> None:
        if path not in lessons():
            self._preferences.note_use(path)
        stage = replace(setup.stage, settings=adjust(setup.stage.settings))
        self._replace_work(replace(setup, stage=stage))

    def _replace_work(self, setup: Setup) -> None:
        self._exporting.offer_to_save(partial(self._session.open, setup))

    def _show_model(self, path: Path, model: Model) -> None:
        self._preferences.note_use(path)
        dialog = ModelDialog(self._window, path.name, model, self._preferences.theme)
        dialog.predictor.file_requested.connect(partial(self.predicting.choose_file, (path,)))
        dialog.show()

    def _tell(self, error: InputError) -> None:
        self.failed.emit()
        tell(self._window, str(error))
