"""A few lines of code in a tinted box."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication, QFrame

from gui.base.theme import Theme, mix
from gui.widgets.labels import Text
from gui.widgets.layouts import column


def code_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPointSizeF(QApplication.font().pointSizeF() * 0.92)
    return font


def selectable(label: Text) -> Text:
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return label


class CodeBox(QFrame):
    def __init__(self, caption: str, code: str, colour: str, theme: Theme) -> None:
        super().__init__()
        tint = mix(theme.card, colour, 0.09).name()
        self.setStyleSheet(f"CodeBox {{ background: {tint}; border-radius: 6px; }}")
        self.code = selectable(Text(code, wrap=True))
        self.code.setFont(code_font())
        heading = Text(caption, colour, bold=True, size=0.92)
        self.setLayout(column(heading, self.code, None, spacing=2, margins=(9, 5, 9, 6)))
