"""Pictures of the panels, taken of a board that is never on screen."""

from collections.abc import Callable
from dataclasses import replace
from typing import Self

from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, QMarginsF, QPoint, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtWidgets import QPushButton

from engine.progress import Progress
from engine.views import PanelName
from gui.board import Board
from gui.plot.plot import Plot
from gui.scene import Scene
from gui.theme import Theme
from gui.workers import WorkAtOnce

Encoder = Callable[[Progress], bytes]  # safe to call in a worker


class Studio:
    def __init__(
        self,
        theme: Theme,
        panel: PanelName | None,
        size: tuple[int, int] | None = None,
        film: bool = False,
    ) -> None:
        self._theme, self._panel = theme, panel
        self._ratio = 1 if size or film else 2
        self.board = Board(theme, WorkAtOnce())
        self.board.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.board.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.board.setContentsMargins(8, 8, 8, 8)
        usual = QSize(720, 500) if panel else QSize(1100, 680)
        self.board.setFixedSize(QSize(*size) if size else usual * theme.type_scale)
        self.board.show()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.board.close()
        self.board.deleteLater()

    def image(self, scene: Scene, ratio: int | None = None) -> QImage:
        ratio = ratio or self._ratio
        image = QImage(self.board.size() * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        self._paint(scene, image, vector=False)
        return image

    def picture(self, scene: Scene, suffix: str) -> Encoder:
        return PICTURE_FORMATS[suffix.lower()](self, scene)

    def png(self, scene: Scene) -> Encoder:
        from gui.bitmaps import png_of

        image = self.image(scene)
        return lambda _progress: png_of(image)

    def svg(self, scene: Scene) -> Encoder:
        from PySide6.QtSvg import QSvgGenerator

        # Version 1.1, since the default has no clipping.
        buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(buffer)
        generator.setTitle("Thetascope")
        generator.setResolution(self.board.logicalDpiX())
        generator.setSize(self.board.size())
        generator.setViewBox(self.board.rect())
        self._paint(scene, generator, vector=True)
        return _ready(buffer)

    def pdf(self, scene: Scene) -> Encoder:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer, dpi = QPdfWriter(buffer), self.board.logicalDpiX()
        writer.setCreator("Thetascope")
        writer.setResolution(dpi)
        inches, exactly = QSizeF(self.board.size()) / dpi, QPageSize.SizeMatchPolicy.ExactMatch
        writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
        writer.setPageMargins(QMarginsF())
        self._paint(scene, writer, vector=True)
        return _ready(buffer)

    def _paint(self, scene: Scene, device: QPaintDevice, vector: bool) -> None:
        board = self.board
        scene = replace(scene, views=replace(scene.views, maximised=self._panel))
        board.show_scene(scene)
        for button in board.findChildren(QPushButton):
            button.hide()
        for plot in board.findChildren(Plot):
            plot.prepare_for_picture(vector)
        for _ in range(4):  # each layout that settles may unsettle the ones inside it
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        with QPainter(device) as painter:
            painter.fillRect(board.rect(), QColor(self._theme.window))
            board.render(painter, QPoint())


PICTURE_FORMATS = {".png": Studio.png, ".svg": Studio.svg, ".pdf": Studio.pdf}


def _ready(buffer: QBuffer) -> Encoder:
    content = bytes(buffer.data().data())
    return lambda _progress: content
