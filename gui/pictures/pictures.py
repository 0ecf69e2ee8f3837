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
from gui.pictures.caption import caption_for
from gui.pictures.panel_state import PanelState
from gui.plot.plot import Plot
from gui.state.scene import Scene
from gui.widgets.grid import Grid
from gui.widgets.labels import Elided

Result = TypeVar("Result")
Drawing = Generator[None, None, Result]
Encoder = Callable[[Progress], bytes]  # safe to call in a worker
_MOST_ROWS_ALONE, _MOST_ROWS_BESIDE_PLOTS = 260, 24  # that a picture grows to hold
_MOST_EXTRA_WIDTH = 1_500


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
        self.board = Board(theme, WorkAtOnce(), is_for_picture=True)
        self.board.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.board.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._may_grow = size is None
        self.caption = Elided(colour=theme.muted)
        self.caption.setParent(self.board)
        self.board.setContentsMargins(8, 8, 8, self.caption.sizeHint().height() + 13)
        usual = QSize(720, 500) if panel else QSize(1100, 680)
        self.board.resize(QSize(*size) if size else usual * theme.type_scale)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.board.close()
        self.board.deleteLater()

    def image(self, scene: Scene, sharpness: int | None = None) -> Drawing[QImage]:
        yield from self._lay_out(scene, vector=False)
        sharpness = sharpness or self._sharpness
        image = QImage(self.board.size() * sharpness, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(sharpness)
        yield from self._paint(image)
        return image

    def plot_image(self, scene: Scene) -> Drawing[QImage]:
        """The panel's plot, without its card and title."""
        yield from self._lay_out(scene, vector=False)
        yield
        plot = next(filter(QWidget.isVisible, self.board.findChildren(Plot)))
        image = QImage(plot.size() * 2, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(2)
        image.fill(QColor(self._theme.card))
        plot.viewport().render(image)
        return image

    def png(self, scene: Scene) -> Drawing[Encoder]:
        image = yield from self.image(scene)

        def encode(_progress: Progress) -> bytes:
            from gui.pictures.bitmaps import png_of

            return png_of(image)

        return encode

    def svg(self, scene: Scene) -> Drawing[Encoder]:
        from PySide6.QtSvg import QSvgGenerator

        yield from self._lay_out(scene, vector=True)
        # Version 1.1, since the default has no clipping.
        buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(buffer)
        generator.setTitle("Thetascope")
        generator.setResolution(self.board.logicalDpiX())
        generator.setSize(self.board.size())
        generator.setViewBox(self.board.rect())
        # Widgets that paint straight into it get their clipping wrong, so it replays a recording.
        recording = QPicture()
        yield from self._paint(recording)
        with QPainter(generator) as painter:
            painter.drawPicture(0, 0, recording)
        return _ready(buffer)

    def pdf(self, scene: Scene) -> Drawing[Encoder]:
        yield from self._lay_out(scene, vector=True)
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer, dpi = QPdfWriter(buffer), self.board.logicalDpiX()
        writer.setCreator("Thetascope")
        writer.setResolution(dpi)
        inches, exactly = QSizeF(self.board.size()) / dpi, QPageSize.SizeMatchPolicy.ExactMatch
        writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
        writer.setPageMargins(QMarginsF())
        yield from self._paint(writer)
        return _ready(buffer)

    def _lay_out(self, scene: Scene, vector: bool) -> Drawing[None]:
        board = self.board
        yield
        board.show()
        views = replace(with_panel_alone(scene.views, self._panel), pointed_at=None)
        scene = replace(scene, views=views)
        yield from board.build_panels(scene)
        board.show_scene(scene)
        yield
        self._panel_state.apply_to(board)
        for button in board.findChildren(QPushButton):
            button.hide()
        for plot in board.findChildren(Plot):
            plot.prepare_for_picture(vector)
        for grid in board.findChildren(Grid):
            grid.prepare_for_picture()
        _settle_layouts()
        if self._may_grow:
            self._may_grow = False  # the frames of a film must all have one size
            self._grow_for_tables()
        self.caption.setText(caption_for(scene))
        height = self.caption.sizeHint().height()
        self.caption.setGeometry(20, board.height() - height - 7, board.width() - 40, height)

    def _grow_for_tables(self) -> None:
        board = self.board
        is_alone = len(board.panels) == 1
        most_rows = _MOST_ROWS_ALONE if is_alone else _MOST_ROWS_BESIDE_PLOTS
        for panel in board.panels:
            for grid in filter(QWidget.isVisible, panel.findChildren(Grid)):
                board.make_taller(panel, grid.missing_height(most_rows))
                if is_alone:
                    extra = min(grid.missing_width(), _MOST_EXTRA_WIDTH)
                    board.resize(board.width() + extra, board.height())
                _settle_layouts()

    def _paint(self, device: QPaintDevice) -> Drawing[None]:
        board = self.board
        with QPainter(device) as painter:
            painter.fillRect(board.rect(), QColor(self._theme.window))
            for part in filter(QWidget.isVisible, [*board.panels, board.notice_card, self.caption]):
                yield
                part.render(painter, part.pos(), renderFlags=QWidget.RenderFlag.DrawChildren)


def _settle_layouts() -> None:
    for _ in range(4):  # each layout that settles may unsettle the ones inside it
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


PICTURE_FORMATS = {
    ".png": PictureRenderer.png,
    ".svg": PictureRenderer.svg,
    ".pdf": PictureRenderer.pdf,
}


def _ready(buffer: QBuffer) -> Encoder:
    content = bytes(buffer.data().data())
    return lambda _progress: content
