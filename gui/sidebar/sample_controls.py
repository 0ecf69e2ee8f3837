"""The controls of a generated sample."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from engine.base.numbers import typed
from engine.base.translation import Phrase, tr
from engine.reading.typed import parse_number
from engine.setups.generators import Recipe
from engine.setups.samples import SAMPLES
from gui.base.theme import Theme
from gui.state.session import Session
from gui.widgets.controls import Button
from gui.widgets.fields import Field, whole_number
from gui.widgets.labels import Text
from gui.widgets.layouts import column, row
from gui.widgets.slider import Slider


@dataclass(frozen=True)
class _Scale:
    """How a slider's share stands for a value. Both functions also take the sample's usual one."""

    name: Phrase
    tip: Phrase
    value_at: Callable[[float, float], float]
    share_of: Callable[[float, float], float]
    parse: Callable[[str], float] = parse_number
    show: Callable[[float], str] = typed


def _rounded(value: float) -> float:
    return float(f"{value:.2g}")


_SCALES = {
    "rows": _Scale(
        Phrase("Rows"),
        Phrase("More rows steady a fit, and cure overfitting."),
        lambda share, _usual: round(_rounded(5 * 2_000**share)),
        lambda rows, _usual: math.log(rows / 5, 2_000),
        whole_number,
    ),
    "noise": _Scale(
        Phrase("Noise"),
        Phrase("The standard deviation of the random error, in the target's units."),
        lambda share, usual: _rounded(9 * usual * share**2),
        lambda noise, usual: math.sqrt(noise / usual / 9),
    ),
    "outliers": _Scale(
        Phrase("Outliers"),
        Phrase("The share of the rows whose target lies far off."),
        lambda share, _usual: round(0.3 * share, 2),
        lambda outliers, _usual: outliers / 0.3,
        lambda text: parse_number(text.removesuffix("%")) / 100,
        lambda outliers: f"{typed(100 * outliers)}%",
    ),
    "correlation": _Scale(
        Phrase("Correlation"),
        Phrase("Between the features. Near 1 the bowl becomes a ravine."),
        lambda share, _usual: round(0.99 * (1 - (1 - share) ** 2), 2),
        lambda correlation, _usual: 1 - math.sqrt(max(0, 1 - correlation / 0.99)),
    ),
}


class SampleControls(QWidget):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__()
        self._session = session
        self.sliders: dict[str, Slider] = {}
        self.fields: dict[str, Field] = {}
        self._labels: dict[str, Text] = {}
        grid = QGridLayout()
        grid.setSpacing(3)
        grid.setColumnStretch(1, 1)
        for line, (key, scale) in enumerate(_SCALES.items()):
            name, tip = str(scale.name), str(scale.tip)
            self._labels[key] = Text(name, theme.muted)
            slider = self.sliders[key] = Slider(theme, name, tip)
            slider.dragged.connect(partial(self._slide, key))
            field = self.fields[key] = Field(name, tip, scale.parse)
            field.setFixedWidth(theme.px(64))
            field.entered.connect(partial(self._vary, key))
            field.refused.connect(session.notified)
            for place, widget in enumerate((self._labels[key], slider, field)):
                grid.addWidget(widget, line, place)
        tip = tr("The same formula with other random numbers.")
        self.new_draw = Button(tr("New draw"), tip, self._draw_again)
        self.reset = Button(tr("Reset"), tr("The sample as it was at first."), self._reset)
        self.setLayout(column(grid, row(self.new_draw, self.reset), spacing=4))

    def refresh(self) -> None:
        usual, values = self._usual(), self._values()
        for key, scale in _SCALES.items():
            for widget in (self._labels[key], self.sliders[key], self.fields[key]):
                widget.setVisible(key in values)
            if key in values:
                self.sliders[key].show_share(scale.share_of(values[key], usual[key]))
                self.fields[key].show_value(scale.show(values[key]))
        self.reset.setEnabled(values != usual)

    def _usual(self) -> dict[str, float]:
        return SAMPLES[str(self._session.data.origin)].usual.given()

    def _values(self) -> dict[str, float]:
        return self._usual() | self._session.data.recipe.given()

    def _slide(self, key: str, share: float) -> None:
        self._vary(key, _SCALES[key].value_at(share, self._usual()[key]))

    def _vary(self, key: str, value: float) -> None:
        self._session.editor.vary_sample(**{key: value})

    def _draw_again(self) -> None:
        self._vary("draw", self._values()["draw"] + 1)

    def _reset(self) -> None:
        self._session.editor.vary_sample(**vars(Recipe()))
