"""Chooses the panels and controls that a page shows, and the one that it points at."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from engine.base.translation import Phrase, tr
from engine.setups.views import ControlName
from gui.lessons.author import Author
from gui.lessons.parts import CheckGrid
from gui.panels.catalogue import PANELS, VIEWS
from gui.state.session import Session
from gui.widgets.controls import Button, Check, Choice
from gui.widgets.labels import Text
from gui.widgets.layouts import column, row

CONTROLS: dict[ControlName, Phrase] = {
    "banner": Phrase("Banner"),
    "playback": Phrase("Playback"),
    "data": Phrase("Data"),
    "features": Phrase("Features"),
    "degree": Phrase("Degree"),
    "scaling": Phrase("Scaling"),
    "solver": Phrase("Solver"),
    "alpha": Phrase("Learning rate α"),
    "stop": Phrase("Stop"),
    "penalty": Phrase("Penalties"),
    "validation": Phrase("Validation"),
    "more": Phrase("More"),
    "pins": Phrase("Pins and races"),
    "export": Phrase("Export"),
}


class SceneEditor(QWidget):
    """It changes the screen, and the page follows the screen."""

    def __init__(self, session: Session, author: Author) -> None:
        super().__init__()
        self._session, self._author = session, author
        self.step = Text(wrap=True)
        self.play = Check(tr("Play when the page opens"), "")
        self.play.clicked.connect(author.play_on_opening)
        self.panels = CheckGrid({name: str(entry.title) for name, entry in PANELS.items()})
        self.panels.changed.connect(self._show_panels)
        self.controls = CheckGrid({name: str(CONTROLS[name]) for name in get_args(ControlName)})
        self.controls.changed.connect(self._show_controls)
        self.all_or_none = Button("", "", self._show_all_or_no_controls, "tool")
        self.pointer = Choice(tr("Point at"), tr("A ring draws the learner's eye to it."))
        self.pointer.chosen.connect(self._point_at)
        self.setLayout(
            column(
                self.step,
                self.play,
                Text(tr("Panels"), bold=True),
                self.panels,
                row(Text(tr("Controls"), bold=True), None, self.all_or_none),
                self.controls,
                row(Text(tr("Point at"), bold=True), self.pointer),
                spacing=8,
            )
        )

    def refresh(self) -> None:
        stage = self._author.page.stage
        views, view = stage.views, VIEWS[stage.views.view]
        if stage.step is None:
            self.step.setText(tr("It opens at the end of the run."))
        else:
            self.step.setText(tr("It opens at step {step:,}.", step=stage.step))
        self.play.setChecked(stage.play)
        self.step.setVisible(view.has_playback)
        self.play.setVisible(view.has_playback)
        panels = [name for name in view.panels if views.panels is None or name in views.panels]
        panels = panels or view.panels  # as the board does
        self.panels.offer(view.panels)
        self.panels.tick(tuple(panels))
        self.controls.tick(views.controls)
        self.all_or_none.setText(tr("Hide all") if views.controls is None else tr("Show all"))
        self.pointer.offer(
            [
                (None, tr("Nothing in particular")),
                *((name, tr("Panel: {name}", name=PANELS[name].title)) for name in panels),
                *((name, str(CONTROLS[name])) for name in self.controls.ticked),
            ]
        )
        self.pointer.show_value(
            views.pointed_at if views.pointed_at in self.pointer.values else None
        )

    def _show_panels(self) -> None:
        ticked, every = self.panels.ticked, VIEWS[self._session.views.view].panels
        if ticked:
            panels = None if len(ticked) == len(every) else ticked
            self._session.change_views(panels=panels, maximised=None)
        else:
            self._session.notified.emit(tr("A page shows at least one panel."))
            self.refresh()

    def _show_controls(self) -> None:
        ticked = self.controls.ticked
        self._session.change_views(controls=None if len(ticked) == len(CONTROLS) else ticked)

    def _show_all_or_no_controls(self) -> None:
        self._session.change_views(controls=() if self._session.views.controls is None else None)

    def _point_at(self, name: str | None) -> None:
        self._session.change_views(pointed_at=name)
