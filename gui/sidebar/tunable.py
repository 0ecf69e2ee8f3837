"""A setting that can be typed, or left for cross-validation to choose."""

from collections.abc import Callable
from functools import partial

from engine.base.translation import tr
from engine.settings.settings import Settings
from gui.sidebar.section import Section
from gui.widgets.controls import toggle
from gui.widgets.fields import Field


class TunableField:
    def __init__(
        self, section: Section, setting: str, name: str, tip: str, parse: Callable[[str], float]
    ) -> None:
        self._section, self._setting = section, setting
        self._as_run: float | None = None
        self.field = Field(name, tip, lambda text: "cv" if text.lower() == "cv" else parse(text))
        self.field.entered.connect(partial(section.change, setting))
        self.field.refused.connect(section.session.notified)
        tip = tr("Take the value with the least cross-validated error.")
        self.auto = toggle(tr("Best"), tip, self._toggle)

    def show_value(self, as_run: float | None) -> None:
        """`as_run` is the value that the run on screen has, if there is one."""
        self._as_run, value = as_run, getattr(self._section.session.settings, self._setting)
        self.auto.setChecked(value == "cv")
        self.field.show_value(as_run if value == "cv" else value)

    def _toggle(self) -> None:
        fixed = getattr(Settings(), self._setting) if self._as_run is None else self._as_run
        self._section.change(self._setting, "cv" if self.auto.isChecked() else fixed)
