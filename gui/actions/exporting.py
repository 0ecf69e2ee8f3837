"""Saving models, histories, setups and pictures. Files are written in a worker."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from engine.base.progress import Progress
from engine.base.saving import replacing
from engine.base.translation import Phrase, tr
from engine.setups.file_kinds import SETUP_SUFFIX
from engine.setups.setup import Setup
from engine.setups.views import PanelName
from gui.base.preferences import Preferences
from gui.base.stepwise_task import StepwiseTask
from gui.base.workers import Job
from gui.dialogs.basic import ask, choose_to_save, tell
from gui.pictures.panel_state import PanelState
from gui.state.player import Player
from gui.state.scene import Scene
from gui.state.session import Session

if TYPE_CHECKING:
    from gui.dialogs.export import ExportRequest
    from gui.pictures.film import Film
    from gui.pictures.pictures import Drawing

Write = Callable[[Path, Progress], None]


def _do_nothing() -> None:
    pass


class Exporting(QObject):
    done = Signal(str)  # a few words on what was saved or copied

    def __init__(
        self, window: QWidget, session: Session, player: Player, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._player = window, session, player
        self._preferences = preferences
        self.setup_stem: str | None = None  # of the user's setup file, if the work has one

    def save_as(
        self,
        stem: str,
        kinds: dict[str, str],
        write: Write,
        then: Callable[[], object] = _do_nothing,
    ) -> None:
        self._choose(stem, kinds, lambda path: self._write(path, write, then))

    def export_model(self) -> None:
        from gui.dialogs.export import ExportDialog

        if scene := self._scene_of_ended_run():
            dialog = ExportDialog(self._window, scene, self._preferences.theme)
            dialog.chosen.connect(self._export)
            dialog.open()

    def save_setup(self, then: Callable[[], object] = _do_nothing) -> None:
        setup = self._session.snapshot_to_save(self._player.chosen_step)
        opened = self._session.setup

        def saved(path: Path) -> None:
            if self._session.setup is opened:
                self.setup_stem = path.stem
            self._session.mark_saved(setup, opened)
            then()

        def write(path: Path) -> None:
            self._write(path, partial(_write_setup, setup), partial(saved, path))

        stem = self.setup_stem or Path(setup.data.table.name).stem
        self._choose(stem, {SETUP_SUFFIX: tr("Thetascope setup")}, write)

    def save_table(self) -> None:
        from engine.exports.table_csv import export_table

        data = self._session.data

        def write(path: Path, progress: Progress) -> None:
            export_table(data.table, path, inputs, progress)

        inputs, stem = self._session.input_paths, Path(data.table.name).stem
        if data.paths or data.copy_of:
            stem += "_edited"
        self.save_as(stem, {".csv": "CSV"}, write, partial(self._session.mark_table_saved, data))

    def offer_to_save(self, go_on: Callable[[], object], keeps_check: bool = False) -> None:
        """Goes on at once where nothing would be lost."""
        if not (unsaved := self._session.unsaved_work(keeps_check)):
            go_on()
            return
        answers: dict[str, Callable[[], object]]
        answers = {tr("Save setup…"): partial(self.save_setup, go_on), tr("Discard"): go_on}
        parts = tr(", ").join(unsaved)
        ask(self._window, tr("Some work has not been saved: {parts}.", parts=parts), answers)

    def copy_picture(self, panel: PanelName | None, state: PanelState) -> None:
        from gui.pictures.pictures import PictureRenderer

        def copy(scene: Scene) -> Drawing[None]:
            with PictureRenderer(self._preferences.theme, panel, state) as renderer:
                QApplication.clipboard().setImage((yield from renderer.image(scene)))
            self.done.emit(tr("Picture copied."))

        if scene := self._scene():
            StepwiseTask(copy(scene), self)

    def save_picture(self, panel: PanelName | None, state: PanelState) -> None:
        from gui.pictures.pictures import PICTURE_FORMATS, PictureRenderer

        def draw_and_save(scene: Scene, path: Path) -> Drawing[None]:
            with PictureRenderer(self._preferences.theme, panel, state) as renderer:
                encode = yield from PICTURE_FORMATS[path.suffix.lower()](renderer, scene)
            self._write(path, partial(_write_bytes, self._session.input_paths, encode))

        if scene := self._scene():
            kinds = {suffix: suffix[1:].upper() for suffix in PICTURE_FORMATS}
            self._choose(
                panel or "panels",
                kinds,
                lambda path: StepwiseTask(draw_and_save(scene, path), self),
            )

    def save_film(self, panel: PanelName | None, state: PanelState) -> None:
        from gui.pictures.film import Film
        from gui.pictures.pictures import PictureRenderer

        def draw_and_save(film: Film, path: Path) -> Drawing[None]:
            self._write(path, partial(_write_bytes, self._session.input_paths, film.encode))
            with PictureRenderer(self._preferences.theme, panel, state) as renderer:
                for _ in film.draw(renderer):
                    if not self._session.workers.is_busy("save"):  # cancelled, or it failed
                        break
                    yield

        if scene := self._scene_of_ended_run():
            film = Film(scene)
            self._choose(
                "descent",
                {".gif": "GIF"},
                lambda path: StepwiseTask(draw_and_save(film, path), self),
            )

    def save_report(self) -> None:
        from gui.pictures.report.content import ReportContent, content_of
        from gui.pictures.report.report import draw_report

        def draw_and_save(content: ReportContent, scene: Scene, path: Path) -> Drawing[None]:
            encode = yield from draw_report(content, scene, self._preferences.theme)
            self._write(path, partial(_write_bytes, self._session.input_paths, encode))

        def choose(scene: Scene, content: ReportContent) -> None:
            stem, kinds = f"{Path(data.table.name).stem}_report", {".html": "HTML"}
            self._choose(
                stem, kinds, lambda path: StepwiseTask(draw_and_save(content, scene, path), self)
            )

        def gather(scene: Scene, job: Job) -> ReportContent:
            return content_of(data, scene.run, scene.views.validation, job.progress)

        data = self._session.data
        if scene := self._scene_of_ended_run():
            work = partial(gather, scene)
            self._session.workers.start("save", work, partial(choose, scene), queue=True)

    @property
    def is_drawing(self) -> bool:
        return any(task.is_running for task in self.findChildren(StepwiseTask))

    def finish_drawing(self) -> None:
        """So that closing the window loses no picture that was asked for."""
        for task in self.findChildren(StepwiseTask):
            task.finish()

    def _scene(self) -> Scene | None:
        self._player.catch_up()
        if self._player.scene is None:
            tell(self._window, self._session.refusal or tr("There is no run yet."))
        return self._player.scene

    def _scene_of_ended_run(self) -> Scene | None:
        if self._session.is_running:
            tell(self._window, tr("The run has not ended yet. Wait for it, or cancel it."))
            return None
        return self._scene()

    def _export(self, request: ExportRequest) -> None:
        from engine.exports.formats import MODEL_FORMATS, export_model
        from engine.exports.history import export_history
        from engine.model.model import model_of
        from gui.dialogs.export import HISTORY

        run, inputs = request.run, self._session.input_paths

        def write_history(path: Path, progress: Progress) -> None:
            export_history(run, path, inputs, progress)

        def write_model(path: Path, progress: Progress) -> None:
            export_model(model_of(run, request.step, request.exact, progress), path, inputs)

        if request.kind == HISTORY:
            self.save_as("history", {".csv": "CSV"}, write_history)
        else:
            self.save_as(
                "model", {request.kind: str(MODEL_FORMATS[request.kind].title)}, write_model
            )

    def _choose(self, stem: str, kinds: dict[str, str], then: Callable[[Path], object]) -> None:
        suggestion = self._preferences.folder / (stem + next(iter(kinds)))
        choose_to_save(
            QApplication.activeWindow() or self._window, tr("Save"), suggestion, kinds, then
        )

    def _write(self, path: Path, write: Write, then: Callable[[], object] = _do_nothing) -> None:
        def work(job: Job) -> None:
            job.progress(Phrase("Saving"), None)
            write(path, job.progress)

        def saved(_: None) -> None:
            self._preferences.note_use(path, reopenable=path.suffix in (".json", SETUP_SUFFIX))
            self.done.emit(tr("Saved “{name}”.", name=path.name))
            then()

        self._session.workers.start("save", work, saved, queue=True)


def _write_setup(setup: Setup, path: Path, progress: Progress) -> None:
    from engine.setups.setup_file import write_setup

    write_setup(setup, path, progress)


def _write_bytes(
    inputs: tuple[Path, ...], encode: Callable[[Progress], bytes], path: Path, progress: Progress
) -> None:
    with replacing(path, inputs) as file:
        file.write(encode(progress))
