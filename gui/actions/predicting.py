"""Predicting the rows of a file."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import tr
from engine.data.read_options import ReadOptions
from gui.actions.exporting import Exporting
from gui.base.preferences import Preferences
from gui.dialogs.basic import choose_to_open
from gui.state.session import Session

if TYPE_CHECKING:
    from engine.model.model import Model
    from engine.prediction.predicted_file import PredictedFile


class Predicting:
    def __init__(
        self, window: QWidget, session: Session, preferences: Preferences, exporting: Exporting
    ) -> None:
        self._window, self._session, self._preferences = window, session, preferences
        self._exporting = exporting

    def choose_file(self, protected: tuple[Path, ...], model: Model) -> None:
        from engine.reading.formats import TABLE_PATTERNS

        filters = [tr("Tables") + f" ({TABLE_PATTERNS})"]
        predict = partial(self._predict, protected, model)
        choose_to_open(
            self._window, tr("Predict a file"), self._preferences.folder, filters, predict
        )

    def _predict(
        self,
        protected: tuple[Path, ...],
        model: Model,
        path: Path,
        options: ReadOptions | None = None,
    ) -> None:
        from engine.prediction.predicted_file import predict_file
        from gui.dialogs.predictions import PredictionsDialog
        from gui.dialogs.unreadable import explain_refusal

        theme, given = self._preferences.theme, options or ReadOptions()

        def show(predicted: PredictedFile) -> None:
            dialog = PredictionsDialog(self._window, path.name, predicted, theme)
            dialog.save_requested.connect(partial(self._save, protected, path))
            dialog.show()

        def refuse(error: InputError) -> None:
            retry = partial(self._predict, protected, model, path)
            explain_refusal(self._window, theme, path, error, given, retry)

        self._session.workers.start(
            "predict", lambda job: predict_file(model, path, given, job.progress), show, refuse
        )

    def _save(self, protected: tuple[Path, ...], source: Path, predicted: PredictedFile) -> None:
        from engine.prediction.predicted_file import write_predictions

        inputs = (*protected, *self._session.input_paths)

        def write(path: Path, progress: Progress) -> None:
            write_predictions(predicted, path, inputs, progress)

        self._exporting.save_as(f"{source.stem}_predicted", {".csv": "CSV"}, write)
