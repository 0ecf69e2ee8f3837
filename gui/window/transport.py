"""Play, step and scrub."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from engine.base.translation import tr
from gui.base.theme import Theme
from gui.state.player import Player
from gui.widgets.controls import Button, Choice
from gui.widgets.fields import Field, whole_number
from gui.widgets.labels import Elided, Text
from gui.widgets.layouts import Card, row
from gui.widgets.slider import Slider

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
# Drawn, since fonts differ in whether they have these. Each shape is x, y pairs on a square of 16.
_ICONS: dict[str, list[tuple[float, ...]]] = {
    "first": [(3, 3, 5, 3, 5, 13, 3, 13), (13, 3, 13, 13, 5.5, 8)],
    "back": [(10, 2.5, 11.5, 4, 7.5, 8, 11.5, 12, 10, 13.5, 4.5, 8)],
    "play": [(4, 2.5, 13.5, 8, 4, 13.5)],
    "pause": [(4, 3, 7, 3, 7, 13, 4, 13), (9, 3, 12, 3, 12, 13, 9, 13)],
    "forward": [(6, 2.5, 4.5, 4, 8.5, 8, 4.5, 12, 6, 13.5, 11.5, 8)],
    "last": [(13, 3, 11, 3, 11, 13, 13, 13), (3, 3, 3, 13, 10.5, 8)],
}


def _icon(name: str, colour: str) -> QIcon:
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        for shape in _ICONS[name]:
            painter.drawPolygon(
                [QPointF(x, y) * 4 for x, y in zip(shape[::2], shape[1::2], strict=True)]
            )
    return QIcon(picture)


class Transport(Card):
    def __init__(self, player: Player, theme: Theme) -> None:
        super().__init__()
        self._player = player
        moves = {
            "first": (tr("First step (Home)"), partial(player.go_to, 0)),
            "back": (tr("One step back (←). With Shift, one epoch."), partial(player.move, -1)),
            "forward": (
                tr("One step forward (→). With Shift, one epoch."),
                partial(player.move, 1),
            ),
            "last": (tr("Last step (End)"), partial(player.go_to, None)),
        }
        self.buttons = {name: Button("", tip, move) for name, (tip, move) in moves.items()}
        for name, button in self.buttons.items():
            button.setFixedWidth(theme.px(34))
            button.setIcon(_icon(name, theme.text))
            button.setAccessibleName(moves[name][0])
        self._play_icons = _icon("play", "white"), _icon("pause", "white")
        self._play_icons[0].addPixmap(_icon("play", theme.faint).pixmap(64), QIcon.Mode.Disabled)
        self.play = Button(tr("Play"), tr("Play or pause (Space)"), player.toggle, "primary")
        self.play.setFixedWidth(theme.px(84))
        tip = tr("Drag through the run. The steps in which most happens get the most room.")
        self.timeline = Slider(theme, tr("Timeline"), tip)
        self.timeline.dragged.connect(player.scrub)
        self.step = Field(tr("Step"), tr("Type a step to jump to it (Ctrl+G)."), whole_number)
        self.step.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.step.setFixedWidth(theme.px(60))
        self.step.entered.connect(player.go_to)
        self.total = Elided()
        self.total.setFixedWidth(theme.px(60))
        self.speed = Choice(tr("Speed"), tr("Playback speed"), ((s, f"{s:g}×") for s in SPEEDS))
        self.speed.setFixedWidth(theme.px(70))
        self.speed.show_value(player.speed)
        self.speed.chosen.connect(self._set_speed)
        first, back, forward, last = self.buttons.values()
        parts = first, back, self.play, forward, last, 8, self.timeline, 4, Text(tr("step"))
        layout = row(
            *parts, self.step, self.total, self.speed, margins=(9, 7, 9, 7), grow=self.timeline
        )
        self.setLayout(layout)
        player.scene_changed.connect(self._show_step)
        player.state_changed.connect(self._show_state)
        self._show_state()
        self._show_step()

    def _set_speed(self, speed: float) -> None:
        self._player.speed = speed

    def _show_state(self) -> None:
        playing = self._player.playing
        self.play.setText(" " + (tr("Pause") if playing else tr("Play")))
        self.play.setIcon(self._play_icons[playing])

    def _show_step(self) -> None:
        scene, timeline = self._player.scene, self._player.timeline
        step, last = scene.cursor if scene else 0, self._player.last_step
        is_secret = scene is not None and scene.views.answers_hidden
        self.setEnabled(scene is not None and scene.run.plan.descends)
        # The knob's place would give away the length of the run.
        self.timeline.setEnabled(not is_secret)
        self.buttons["last"].setEnabled(not is_secret)
        shows_share = last > 0 and not is_secret
        self.timeline.show_share(timeline.share_of(step) if timeline and shows_share else 0)
        self.step.show_value(f"{step:,}")
        total = tr("of ?") if is_secret else tr("of {last:,}", last=last)
        self.total.setText(total)
        # Room for the digits, which only grows, so that the timeline holds still under a drag.
        needed = self.fontMetrics().horizontalAdvance(total) + 8
        if needed > self.total.width():
            self.total.setFixedWidth(needed)
            self.step.setFixedWidth(needed)
