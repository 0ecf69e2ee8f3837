"""A group of controls that follows the session."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QHBoxLayout, QWidget

from engine.problem.design import Design
from engine.reading.typed import parse_number
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.state.session import Session
from gui.widgets.controls import Check, Choice
from gui.widgets.fields import Field
from gui.widgets.labels import Text
from gui.widgets.layouts import Part, column, row


class Section(QWidget):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__()
        self.session, self.theme = session, theme
        self._inputs = ChangeDetector()
        self._bound: dict[str, Field | Check] = {}

    def assemble(self, title: str, *parts: Part, aside: Part = 0) -> None:
        self._title = title
        heading = []
        if title:
            self.title = Text(title, bold=True)
            heading.append(row(self.title, aside, spacing=10, grow=aside))
            self.session.views_changed.connect(self._number_title)
            self.session.opened.connect(self._number_title)
            self._number_title()
        self.setLayout(column(*heading, *parts, spacing=5))
        self.session.settings_changed.connect(self._follow)
        self.session.runs_changed.connect(self._follow)
        self.session.views_changed.connect(self._follow)
        self._refresh()

    @property
    def design(self) -> Design | None:
        """Of the run, if that is of the table that is open."""
        run = self.session.run
        return run.bowl.design if run and run.bowl.design.table is self.session.data.table else None

    def inputs(self) -> tuple[object, ...]:
        """All that it shows. While α or λ is dragged, most sections have nothing to redo."""
        session, settings = self.session, self.session.settings
        design = session.run.bowl.design if session.run else None
        dragged = {"alpha": None, "start": None, "l1": bool(settings.l1), "l2": bool(settings.l2)}
        return session.data, design, session.views.view, vars(settings) | dragged

    def refresh(self) -> None:
        """Show the session in the controls that are not bound to a setting."""

    def field(
        self,
        setting: str,
        name: str,
        tip: str,
        parse: Callable[[str], Any] = parse_number,
        placeholder: str = "",
    ) -> Field:
        field = self._bound[setting] = Field(name, tip, parse, placeholder)
        field.entered.connect(partial(self.change, setting))
        field.refused.connect(self.session.notified)
        return field

    def check(self, setting: str, text: str, tip: str) -> Check:
        check = self._bound[setting] = Check(text, tip)
        check.clicked.connect(partial(self._take_check, setting, check))
        return check

    def choice(self, setting: str, name: str, tip: str, options: dict[Any, str]) -> Choice:
        choice = Choice(name, tip, options.items())
        choice.chosen.connect(partial(self.change, setting))
        return choice

    def labelled(self, control: QWidget, *more: Part, wide: bool = False) -> QHBoxLayout:
        label = Text(control.accessibleName(), self.theme.muted)
        label.setToolTip(control.toolTip())
        label.setMinimumWidth(self.theme.px(104 if wide else 0))
        return row(label, control, *more, grow=control)

    def change(self, setting: str, value: Any) -> None:
        self.session.change(**{setting: value})
        self._refresh()  # lets go of a value that was refused

    def _number_title(self) -> None:
        """A number would puzzle where a lesson shows only some of the sections."""
        shows_all = self.session.views.controls is None
        self.title.setText(self._title if shows_all else self._title.lstrip("0123456789 "))

    def _take_check(self, setting: str, check: Check) -> None:
        self.change(setting, check.isChecked())

    def _follow(self) -> None:
        if self._inputs.changed(*self.inputs()):
            self.follow_change()

    def follow_change(self) -> None:
        self._refresh()

    def _refresh(self) -> None:
        for setting, control in self._bound.items():
            value = getattr(self.session.settings, setting)
            if isinstance(control, Check):
                control.setChecked(value)
            else:
                control.show_value(value)
        self.refresh()
