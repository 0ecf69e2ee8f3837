"""Larger type for one part of the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QWidget

_USUAL_SIZE = "usualPointSize"


def scale_type(parent: QWidget, factor: float) -> None:
    """Sets each widget inside to `factor` times the size that it was made with."""
    for widget in parent.findChildren(QWidget):
        if widget.window() is not parent.window():  # a menu
            continue
        if widget.property(_USUAL_SIZE) is None:
            has_own_font = widget.testAttribute(Qt.WidgetAttribute.WA_SetFont)
            usual = widget.font() if has_own_font else QApplication.font()
            widget.setProperty(_USUAL_SIZE, usual.pointSizeF())
        font = QFont(widget.font())
        font.setPointSizeF(widget.property(_USUAL_SIZE) * factor)
        if font != widget.font():
            widget.setFont(font)
