"""The app's icon as a bitmap, since Windows and macOS take no SVG."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ICON = Path(__file__).with_name("thetascope.svg")


def icon_image(side: int) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))
