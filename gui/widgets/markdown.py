"""Shows a note or a lesson. It loads nothing from outside and follows no link."""

from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

_Feature = QTextDocument.MarkdownFeature


class Markdown(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.document().setIndentWidth(18)
        self.document().setDocumentMargin(0)

    def show_text(self, text: str) -> None:
        document = self.document()
        document.setMarkdown(text, _Feature.MarkdownDialectGitHub | _Feature.MarkdownNoHTML)
        cursor = QTextCursor(document)
        while True:
            style = cursor.blockFormat()
            style.setBottomMargin(9)
            style.setLineHeight(112, style.LineHeightTypes.ProportionalHeight.value)
            cursor.setBlockFormat(style)
            if not cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
                break
        self.verticalScrollBar().setValue(0)

    def loadResource(self, _kind: int, _name: QUrl | str) -> Any:
        # Anything but a valid image would make Qt go and read the file itself.
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(Qt.GlobalColor.transparent)
        return blank
