"""Fitting by hand: the line's handles in the fit plot, and the bar below it that tells J."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.base.translation import tr
from engine.geometry.hand_fit import (
    HandFit,
    handle_places,
    height_at,
    raised_by,
    shows_cost,
    with_handle_at,
)
from engine.setups.views import Views
from gui.plot.handle import Handle
from gui.plot.marks import Dots, Mark
from gui.plot.plot import Plot
from gui.plot.tool import Action, Tool, is_plain
from gui.widgets.controls import Button, toggle
from gui.widgets.labels import Elided
from gui.widgets.layouts import column, row


class LineLifter(Tool):
    """Away from its handles, the whole line can be dragged up and down."""

    def __init__(self, plot: Plot, move: Callable[[tuple[float, ...]], None]) -> None:
        self._plot, self._move = plot, move
        self.hand: HandFit | None = None
        self._held: tuple[HandFit, float] | None = None  # as it was, and the pointer's height
        plot.tools.append(self)

    def cursor_at(self, pointer: Floats) -> Qt.CursorShape | None:
        if self.hand is None or not self.hand.bowl.design.intercept:
            return None
        pixels = abs(height_at(self.hand, pointer[0]) - pointer[1]) / self._plot.frame().pixel[1]
        return Qt.CursorShape.SizeVerCursor if pixels < 7 else None

    def press(self, pointer: Floats) -> bool:
        self._held = None if self.hand is None else (self.hand, float(pointer[1]))
        self._plot.hold_still(True)
        return True

    def drag(self, pointer: Floats) -> None:
        if self._held is not None:
            hand, pressed_at = self._held
            self._move(raised_by(hand, float(self._plot.frame().snapped(pointer)[1]) - pressed_at))

    def release(self) -> None:
        self._plot.hold_still(False)


class HandBar(QWidget, Tool):
    views_requested = Signal(object)
    descent_requested = Signal(object)  # the θ to start from

    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self._plot, theme = plot, plot.theme
        self._hand: HandFit | None = None
        self._chosen: int | None = None  # the handle that the keyboard moves
        self._handles = [
            Handle(plot, theme.hand, partial(self._move, k), Qt.CursorShape.SizeVerCursor)
            for k in range(2)
        ]
        self._lifter = LineLifter(plot, self._request_line)
        plot.tools.insert(0, self)
        self.cost, self.verdict = Elided(bold=True), Elided(colour=theme.muted, size=0.92)
        tip = tr("Draw each error as a square. J is half their mean area.")
        self.squares = toggle(tr("Squares"), tip, self._flip_squares)
        tip = tr("Let gradient descent go on from your line.")
        self.descend = Button(tr("Descend from here"), tip, self._descend)
        words = column(self.cost, self.verdict, spacing=0)
        parts = words, self.squares, self.descend
        self.setLayout(row(*parts, spacing=4, margins=(8, 0, 4, 2), grow=words))
        self.hide()

    def show_hand(self, hand: HandFit | None, views: Views) -> None:
        if hand is None and self._hand is None:
            return
        self._hand = self._lifter.hand = hand
        self.setVisible(hand is not None)
        places = [] if hand is None else list(handle_places(hand))
        for k, handle in enumerate(self._handles):
            handle.show_at(places[k] if k < len(places) else None)
            handle.has_keys = k == self._chosen
        if hand is None:
            self._chosen = None
            return
        self.squares.setChecked(views.squares)
        self.descend.setVisible(views.shows_control("playback"))
        if not shows_cost(views):
            self.cost.setText(hand.equation)
            self.verdict.setText("")
            return
        self.cost.setText(f"J = {show(hand.cost, 5)}")
        self.verdict.setText(tr("Make J small.") if views.answers_hidden else _verdict(hand))

    def marks(self) -> list[Mark]:
        theme = self._plot.theme
        marks: list[Mark] = []
        for handle in self._handles:
            if handle.place is not None:
                marks.append(Dots(handle.place, theme.hand, 15, "ring"))
                marks.append(Dots(handle.place, theme.hand, 6))
                if handle.has_keys:
                    marks.append(Dots(handle.place, theme.text, 23, "halo"))
        return marks

    def action_for(self, key: QKeyEvent) -> Action | None:
        if self._hand is not None and is_plain(key, Qt.Key.Key_N, Qt.Key.Key_P):
            return self._choose_next
        return None

    def _choose_next(self) -> None:
        if self._hand is not None:
            following = 0 if self._chosen is None else self._chosen + 1
            self._chosen = following % len(self._hand.weights)
            self.views_requested.emit({})  # to be drawn again

    def _move(self, handle: int, place: Floats) -> None:
        if self._hand is not None:
            self._request_line(with_handle_at(self._hand, handle, place[1]))

    def _request_line(self, line: tuple[float, ...]) -> None:
        self.views_requested.emit({"hand_line": line})

    def _flip_squares(self) -> None:
        self.views_requested.emit({"squares": self.squares.isChecked()})

    def _descend(self) -> None:
        if self._hand is not None:
            self.descent_requested.emit(tuple(float(f"{x:.6g}") for x in self._hand.theta))


def _verdict(hand: HandFit) -> str:
    figures = {"excess": show(hand.excess, 4), "least": show(hand.bowl.minimum, 5)}
    if hand.is_close:
        return tr("✓ Very near the least, {least}", least=figures["least"])
    return tr("{excess} above the least, {least}", **figures)
