"""Controls that show how a file was read, and override it."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.read_options import NO_CODES, ReadOptions, missing_codes_of
from gui.base.theme import Theme
from gui.widgets.controls import Choice
from gui.widgets.fields import Field, whole_number
from gui.widgets.labels import Text

_ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "gb18030", "big5", "cp932", "cp949")


def _split_codes(text: str) -> tuple[str, ...]:
    """A comma parts two codes only before a blank, since -99,9 is one."""
    return missing_codes_of(re.split(r",? +|;", text))


class ReadingControls(QWidget):
    changed = Signal(object)  # ReadOptions
    refused = Signal(str)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._options = ReadOptions()
        separators = {",": tr("comma"), ";": tr("semicolon"), "\t": tr("tab"), " ": tr("spaces")}
        self._offers: dict[str, dict[str, str]] = {
            "sheet": {},
            "encoding": {name: name for name in _ENCODINGS},
            "separator": separators | {"|": "|"},
            "decimal": {".": tr("point"), ",": tr("comma")},
            "date_order": {"dmy": tr("day first"), "mdy": tr("month first")},
        }
        auto = tr("auto")
        self.controls: dict[str, Choice | Field] = {
            "sheet": Choice(tr("Sheet"), ""),
            "encoding": Choice(tr("Encoding"), tr("Change this if letters look garbled.")),
            "separator": Choice(tr("Separator"), tr("What stands between the columns.")),
            "header_row": Field(tr("Header row"), tr("From 1; 0 for none."), whole_number, auto),
            "decimal": Choice(tr("Decimal mark"), tr("Whether 1,234 is near one or a thousand.")),
            "date_order": Choice(tr("Dates"), tr("Whether 3/4/2024 is in April or March.")),
            "cell_range": Field(tr("Cell range"), tr("As in A1:N419."), str, tr("all")),
            "missing_codes": Field(
                tr("Missing codes"),
                tr("What stands for a missing value, as in -999 9999. “none” keeps every number."),
                _split_codes,
                auto,
            ),
        }
        self._labels = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        for k, (option, control) in enumerate(self.controls.items()):
            self._labels[option] = Text(control.accessibleName(), theme.muted, size=0.92)
            grid.addWidget(self._labels[option], 0, k)
            grid.addWidget(control, 1, k)
            if isinstance(control, Choice):
                control.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
                control.setMaximumWidth(theme.px(220))
                control.chosen.connect(partial(self.override, option))
            else:
                control.entered.connect(partial(self.override, option))
                control.refused.connect(self.refused)

    def show_reading(
        self, options: ReadOptions, detected: ReadOptions, sheets: tuple[str, ...]
    ) -> None:
        self._options = options
        self._offers["sheet"] = {name: name for name in sheets}
        for option, control in self.controls.items():
            given, found = getattr(options, option), getattr(detected, option)
            if option == "missing_codes":
                given = None if given is None else " ".join(given) or NO_CODES
                found = " ".join(found) if found else None
            offers = self._offers.get(option, {})
            automatic = tr("auto")
            if found is not None and given is None:
                automatic = tr("auto: {found}", found=offers.get(found, found))
            if isinstance(control, Choice):
                extra = {} if given is None or given in offers else {given: given}
                control.offer([(None, automatic), *(offers | extra).items()])
            elif option in ("header_row", "missing_codes"):
                control.setPlaceholderText(automatic)
            control.show_value(given)
            of_text = option in ("encoding", "separator")
            hidden = not sheets if option == "sheet" else of_text and bool(sheets)
            control.setHidden(hidden)
            self._labels[option].setHidden(hidden)

    def override(self, option: str, value: Any) -> None:
        # Types go by name, and most other options can change the names.
        keeps_names = option in ("decimal", "date_order", "missing_codes")
        types = self._options.types if keeps_names else {}
        changes: dict[str, Any] = {"types": types, option: value}
        try:
            self.changed.emit(replace(self._options, **changes))
        except InputError as error:
            self.refused.emit(str(error))
