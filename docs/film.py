"""Makes the README's film from the real window: `python -m docs.film`."""

import math
import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PIL import Image
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from gui.app.application import application
from gui.base.theme import LIGHT
from gui.pictures.bitmaps import gif_of
from tests.gui.driver import LEFT, Driver, place_of

OUTPUT = Path(__file__).with_name("descent.gif")
POINTER = [(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)]
STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 9, 11, 14, 17, 21, 28, 45]
HOUSE = 600, 18450


class Recorder:
    def __init__(self, user: Driver) -> None:
        self.user = user
        self.frames: list[QImage] = []
        self.durations: list[int] = []

    def record(self, milliseconds: int, pointer: QPoint | None = None) -> None:
        """The banner and the plots. `pointer` is a place in the fit plot."""
        self.user.settle()
        space, board = self.user.space, self.user.board
        box: QRect = space.banner.geometry().united(board.geometry()).adjusted(-8, -6, 8, 6)
        frame = space.grab(box).toImage()
        if pointer is not None:
            with QPainter(frame) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(board.fit.plot.mapTo(space, pointer) - box.topLeft())
                painter.setPen(QColor("white"))
                painter.setBrush(QColor(LIGHT.text))
                painter.drawPolygon([QPoint(x, y) for x, y in POINTER])
        if self.frames and frame == self.frames[-1]:
            self.durations[-1] += milliseconds
        else:
            self.frames.append(frame)
            self.durations.append(milliseconds)

    def save(self) -> None:
        """In the palette of the app's own films, with a time for each frame."""
        film = Image.open(BytesIO(gif_of(reversed(self.frames), len(self.frames))))
        film.save(OUTPUT, save_all=True, duration=self.durations, loop=0, optimize=True)


def eased(share: float) -> float:
    return (1 - math.cos(math.pi * share)) / 2


def act(user: Driver, recorder: Recorder) -> None:
    user.window.resize(980, 500)
    user.session.change(alpha=1.3)
    user.session.change_views(panels=("fit", "contours"), controls=("banner",))
    for step in STEPS:
        user.player.go_to(step)
        recorder.record(500 if step == 0 else 170)
    user.player.go_to(None)
    recorder.record(500)
    plot = user.board.fit.plot
    away, house = place_of(plot, (520, 9000)), place_of(plot, HOUSE)
    for k in range(1, 9):
        recorder.record(40, away + (house - away) * eased(k / 8))
    QTest.mousePress(plot.viewport(), LEFT, pos=house)
    recorder.record(300, house)
    for k in range(1, 49):
        dip = math.sin(math.pi * k / 48)
        place = place_of(plot, (HOUSE[0] - 40 * dip, HOUSE[1] - 13000 * dip))
        QTest.mouseMove(plot.viewport(), place)
        recorder.record(700 if k == 48 else 60, place)
    QTest.mouseRelease(plot.viewport(), LEFT, pos=place)
    user.session.undo()


with application(), TemporaryDirectory() as folder:
    user = Driver(Path(folder))
    recorder = Recorder(user)
    act(user, recorder)
    recorder.save()
    user.close()
