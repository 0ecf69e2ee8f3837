"""Opening tables, setups and models. Until one has loaded whole, the open work is untouched."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.check.log_file import is_history, read_log
from engine.data.read_options import Pasted, ReadOptions
from engine.setups.carrying import carry_edits
from engine.setups.file_kinds import SETUP_SUFFIX, FileKind, kind_of
from engine.setups.lessons import lessons
from engine.setups.samples import SAMPLES
from engine.setups.setup import Setup, Stage
from engine.setups.source import Data, empty_data, load_data
from engine.setups.views import Views
from gui.actions.exporting import Exporting
from gui.actions.predicting import Predicting
from gui.actions.setup_opening import SetupReader
from gui.base.preferences import Preferences
from gui.base.workers import Job
from gui.dialogs.basic import ask, choose_to_open, tell
from gui.state.session import Session
from gui.widgets.labels import as_caption

if TYPE_CHECKING:
    from engine.model.model import Model
    from gui.dialogs.table.dialog import TableDialog

Adjust = Callable[[Setup], Setup]  # applies the command line's options


def _unadjusted(setup: Setup) -> Setup:
    return setup


def sample_setup(key: str) -> Setup:
    return Setup(load_data(key), Stage(SAMPLES[key].settings, step=0, play=True))


def _read(origin: Path | Pasted, options: ReadOptions, job: Job) -> Data:
    data = load_data(origin, options, job.progress)
    data.summarise_columns()
    return data


def _read_model(path: Path) -> Model:
    from engine.model import model_file
    from gui.panels.predictor import made_ready

    return made_ready(model_file.read_model(path))


class Opening(QObject):
    failed = Signal()

    def __init__(
        self, window: QWidget, session: Session, preferences: Preferences, exporting: Exporting
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._preferences = window, session, preferences
        self._exporting = exporting
        session.found_ambiguous.connect(self._ask_how_to_read)
        self._setups = SetupReader(window, session.workers)
        self._setups.failed.connect(self.failed)
        self.predicting = Predicting(window, session, preferences, exporting)

    def choose_file(self) -> None:
        from engine.model import model_file
        from engine.reading.formats import TABLE_PATTERNS

        own = f"*{SETUP_SUFFIX} *{model_file.SUFFIX}"
        filters = [tr("Tables, setups and models") + f" ({TABLE_PATTERNS} {own})"]
        choose_to_open(self._window, tr("Open"), self._preferences.folder, filters, self.open_path)

    def open_path(
        self,
        path: Path,
        options: ReadOptions | None = None,
        adjust: Adjust = _unadjusted,
        data_file: Path | None = None,
    ) -> None:
        """`options` are for a table, and `data_file` takes the place of a setup's data."""
        workers = self._session.workers

        def read_as(kind: FileKind) -> None:
            if kind == "model":
                show = partial(self._show_model, path)
                workers.start("load", lambda _job: _read_model(path), show, self._tell)
            elif kind == "setup":
                self._setups.read(path, partial(self._take_setup, path, adjust), data_file)
            else:
                self._read_table(path, options or ReadOptions(), partial(self._take_table, adjust))

        workers.start("load", lambda _job: kind_of(path), read_as)

    def open_recovered(self, path: Path, then: Callable[[], object]) -> None:
        def open_it(setup: Setup) -> None:
            self._open(setup)
            then()

        self._setups.read(
            path, lambda setup: self._exporting.offer_to_save(partial(open_it, setup))
        )

    def choose_log(self) -> None:
        filters = [tr("Logs") + " (*.csv *.tsv *.txt *.log *.dat)"]
        choose_to_open(
            self._window, tr("Open a log"), self._preferences.folder, filters, self.open_log
        )

    def open_log(self, path: Path) -> None:
        """A table of step, J and θ, to be checked against the open data."""

        def check(text: str) -> None:
            self._session.change_check(log=text, log_name=path.name, output="", mistake="")
            self._session.change_views(view="check", maximised=None)

        self._session.workers.start("load", lambda _job: read_log(path), check, self._tell)

    def open_sample(self, key: str) -> None:
        self._session.workers.cancel("load")
        self._replace_work(sample_setup(key))

    def new_table(self) -> None:
        self._session.workers.cancel("load")
        self._replace_work(Setup(empty_data(), Stage(views=Views(drawing=True))))

    def paste(self) -> None:
        pasted = Pasted(tr("Pasted cells"), QApplication.clipboard().text())
        self._read_table(pasted, ReadOptions(), partial(self._take_table, _unadjusted))

    def reload(self, options: ReadOptions | None = None) -> None:
        data = self._session.data
        if data.readable is not None:
            self._read_table(data.readable, options or data.options, self._take_reloaded)

    def show_table(self) -> None:
        from gui.dialogs.table.dialog import TableDialog

        dialog = self._table_dialog()
        if dialog is None:
            theme, save = self._preferences.theme, self._exporting.save_table
            dialog = TableDialog(self._window, self._session, theme, save)
            dialog.reading_changed.connect(self.reload)
            dialog.setup_save_requested.connect(self._exporting.save_setup)
            dialog.grid.table_pasted.connect(self.paste)
            self.failed.connect(dialog.show_data)
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()

    def restyle_table(self) -> None:
        """In the theme and language that are now in use."""
        if dialog := self._table_dialog():
            dialog.close()
            self.show_table()

    def show_changes(self) -> None:
        from gui.dialogs.table.changes import ChangesDialog

        theme, save = self._preferences.theme, self._exporting.save_table
        ChangesDialog(self._window, self._session, theme, save).open()

    def _table_dialog(self) -> TableDialog | None:
        from gui.dialogs.table.dialog import TableDialog

        return next(
            (each for each in self._window.findChildren(TableDialog) if each.isVisible()), None
        )

    def fill_samples(self, menu: QMenu) -> None:
        for key, sample in SAMPLES.items():
            menu.addAction(str(sample.title), partial(self.open_sample, key))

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
        from gui.dialogs.unreadable import explain_refusal

        def retry(others: ReadOptions) -> None:
            self._read_table(origin, others, take)

        def refuse(error: InputError) -> None:
            self.failed.emit()
            explain_refusal(self._window, self._preferences.theme, origin, error, options, retry)

        self._session.workers.start("load", partial(_read, origin, options), take, refuse)

    def _ask_how_to_read(self, error: InputError) -> None:
        from gui.dialogs.unreadable import explain_refusal

        data, theme = self._session.data, self._preferences.theme
        if data.readable is not None:
            explain_refusal(self._window, theme, data.readable, error, data.options, self.reload)

    def _take_table(self, adjust: Adjust, data: Data) -> None:
        for path in data.paths:
            self._preferences.note_use(path)
        fit_it = partial(self._fit_table, adjust, data)
        if not (data.paths and is_history(data.table)):
            fit_it()
            return
        self.failed.emit()  # the question may be cancelled, and then this table stays unopened
        question = tr(
            "“{name}” looks like the log of a descent: step, J and θ.", name=data.table.name
        )
        answers = {
            tr("Check it against the open data"): partial(self.open_log, data.paths[0]),
            tr("Fit it as data"): fit_it,
        }
        ask(self._window, question, answers)

    def _fit_table(self, adjust: Adjust, data: Data) -> None:
        """In the view that is open. A learner may paste numbers first, and then open the data."""
        session = self._session
        views = Views(view=session.views.view)
        stage = (
            Stage(views=views, step=0, play=True) if views.view == "descent" else Stage(views=views)
        )
        if views.view != "check":
            self._replace_work(adjust(Setup(data, stage)))
            return

        def open_it() -> None:
            check = session.check
            self._open(adjust(Setup(data, stage)))
            session.change_check(**vars(check))

        self._exporting.offer_to_save(open_it, keeps_check=True)

    def _take_reloaded(self, fresh: Data) -> None:
        session = self._session
        data = carry_edits(session.data, fresh)
        if data.is_edited or not session.data.is_edited:
            session.replace_data(data)
            return
        self.failed.emit()  # the reading controls go back, in case the answer is Cancel
        question = tr(
            "“{name}” now has other rows or columns, so your changes to the table cannot be "
            "carried over. Undo would bring them back.",
            name=fresh.table.name,
        )
        ask(self._window, question, {tr("Read it anyway"): partial(session.replace_data, data)})

    def _take_setup(self, path: Path, adjust: Adjust, setup: Setup) -> None:
        if path not in lessons():
            self._preferences.note_use(path)
        try:
            self._replace_work(adjust(setup), None if path in lessons() else path.stem)
        except InputError as error:
            self._tell(error)

    def _replace_work(self, setup: Setup, stem: str | None = None) -> None:
        self._exporting.offer_to_save(partial(self._open, setup, stem))

    def _open(self, setup: Setup, stem: str | None = None) -> None:
        self._exporting.setup_stem = stem
        self._session.open(setup)
        if (copied := setup.data.copy_of) and copied.has_changed:
            question = tr(
                "This setup holds a copy of “{name}”, and today's file differs from it. "
                "Which rows should the analysis use?",
                name=copied.name,
            )
            ask(self._window, question, {tr("Today's file"): self.reload}, tr("The copy"))

    def _show_model(self, path: Path, model: Model) -> None:
        from gui.dialogs.predictions import ModelDialog

        self._preferences.note_use(path)
        dialog = ModelDialog(self._window, path.name, model, self._preferences.theme)
        dialog.predictor.file_requested.connect(partial(self.predicting.choose_file, (path,)))
        dialog.show()

    def _tell(self, error: InputError) -> None:
        self.failed.emit()
        tell(self._window, str(error))
