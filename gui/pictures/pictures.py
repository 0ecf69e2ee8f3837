"""Pictures of the panels, taken of a board that is never on screen.

Drawing has to happen in the window's thread, so it is written as generators that pause often.
"""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Self, TypeVar

from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, QMarginsF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter, QPicture
from PySide6.QtWidgets import QPushButton, QWidget

from engine.base.progress import Progress
from engine.setups.views import PanelName
from gui.base.theme import Theme
from gui.base.workers import WorkAtOnce
from gui.panels.board import Board
from gui.panels.catalogue import with_panel_alone
from gui.pictures.panel_state import PanelState
from gui.plot.plot import Plot
from gui.state.scene import Scene

Result = TypeVar("Result")
Drawing = Generator[None, None, Result]
Encoder = Callable[[Progress], bytes]  # safe to call in a worker


def at_once(drawing: Drawing[Result]) -> Result:
    while True:
        try:
            next(drawing)
        except StopIteration as end:
            return end.value


class PictureRenderer:
    def __init__(
        self,
        theme: Theme,
        panel: PanelName | None,
        panel_state: PanelState,
        size: tuple[int, int] | None = None,
    ) -> None:
        self._theme, self._panel, self._panel_state = theme, panel, panel_state
        self._sharpness = 1 if size else 2
        self.board = Board(theme, WorkAtOnce())
        self.board.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.board.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.board.setContentsMargins(8, 8, 8, 8)
        usual = QSize(720, 500) if panel else QSize(1100, 680)
        self.board.setFixedSize(QSize(*size) if size else usual * theme.type_scale)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.board.close()
        self.board.deleteLater()

    def image(self, scene: Scene, sharpness: int | None = None) -> Drawing[QImage]:
        sharpness = sharpness or self._sharpness
        image = QImage(self.board.size() * sharpness, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(sharpness)
        yield from self._paint(scene, image, vector=False)
        return image

    def png(self, scene: Scene) -> Drawing[Encoder]:
        image = yield from self.image(scene)

        def encode(_progress: Progress) -> bytes:
            from gui.pictures.bitmaps import png_of

            return png_of(image)

        return encode

    def svg(self, scene: Scene) -> Drawing[Encoder]:
        from PySide6.QtSvg import QSvgGenerator

        # Version 1.1, since the default has no clipping.
        buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(buffer)
        generator.setTitle("Thetascope")
        generator.setResolution(self.board.logicalDpiX())
        generator.setSize(self.board.size())
        generator.setViewBox(self.board.rect())
        # Widgets that paint straight into it get their clipping wrong, so it replays a recording.
        recording = QPicture()
        yield from self._paint(scene, recording, vector=True)
        with QPainter(generator) as painter:
            painter.drawPicture(0, 0, recording)
        return _ready(buffer)

    def pdf(self, scene: Scene) -> Drawing[Encoder]:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer, dpi = QPdfWriter(buffer), self.board.logicalDpiX()
        writer.setCreator("Thetascope")
        writer.setResolution(dpi)
        inches, exactly = QSizeF(self.board.size()) / dpi, QPageSize.SizeMatchPolicy.ExactMatch
        writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
        writer.setPageMargins(QMarginsF())
        yield from self._paint(scene, writer, vector=True)
        return _ready(buffer)

    def _paint(self, scene: Scene, device: QPaintDevice, vector: bool) -> Drawing[None]:
        board = self.board
        yield
        board.show()
        yield
        board.show_scene(replace(scene, views=with_panel_alone(scene.views, self._panel)))
        self._panel_state.apply_to(board)
        for button in board.findChildren(QPushButton):
            button.hide()
        for plot in board.findChildren(Plot):
            plot.prepare_for_picture(vector)
        for _ in range(4):  # each layout that settles may unsettle the ones inside it
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        with QPainter(device) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._theme.window))
            painter.drawRect(board.rect())
            for panel in filter(QWidget.isVisible, [*board.panels, board.notice_card]):
                yield
                panel.render(painter, panel.pos(), renderFlags=QWidget.RenderFlag.DrawChildren)


PICTURE_FORMATS = {
    ".png": PictureRenderer.png,
    ".svg": PictureRenderer.svg,
    ".pdf": PictureRenderer.pdf,
}


def _ready(buffer: QBuffer) -> Encoder:
    content = bytes(buffer.data().data())
    return lambda _progress: content
