"""A teacher's text: Markdown, with formulas between dollar signs. It loads nothing."""

import re
from typing import Any

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextImageFormat,
    QWheelEvent,
)

from gui.base.theme import Theme
from gui.widgets.formula import formula_picture, in_one_line
from gui.widgets.markdown import Markdown

# As in Pandoc, "$5 and $6" stays money: a formula hugs its signs, and no digit follows it.
_FORMULA = re.compile(
    r"(?P<code>`[^`\n]{1,400}`)"
    r"|(?<!\\)\$\$(?P<display>[^$]{1,400})\$\$"
    r"|(?<![\\$])\$(?![\s$])(?P<inline>[^$`\n]{1,400})(?<![\s\\])\$(?![0-9])"
)
_MOST_FORMULAS = 200  # later ones stay as they were typed
_FIRST_MARK = 0xE000  # private-use characters hold the formulas' places while Markdown is read
_MARKS = re.compile(f"[{chr(_FIRST_MARK)}-{chr(_FIRST_MARK + _MOST_FORMULAS - 1)}]")
_CHINESE = re.compile("[\u3400-\u9fff]")
_SCHEME = "formula:"


class LessonText(Markdown):
    """As tall as its text, so that it scrolls together with what stands below it."""

    def __init__(self, name: str, theme: Theme) -> None:
        super().__init__(name)
        self._theme, self._text = theme, ""
        self._pictures: dict[str, QImage] = {}
        self._laid_out_for = 0  # the width that the formulas were shrunk to
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        font = self.font()
        if theme.type_scale == 1:  # prose is read for longer than a caption is
            font.setPointSizeF(font.pointSizeF() * 1.06)
        self.setFont(font)
        self.setMinimumWidth(40)
        self.setFixedHeight(0)
        self.document().setUndoRedoEnabled(False)

    def show_text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self._typeset()

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        picture = self._pictures.get(QUrl(name).toString())
        return super().loadResource(kind, name) if picture is None else picture

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._pictures and self.width() != self._laid_out_for:
            self._typeset()
        self._fit_height()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_height()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # it is for the pane

    def _typeset(self) -> None:
        text, formulas = _with_marks(self._text)
        self._pictures, self._laid_out_for = {}, self.width()
        self.document().clear()  # of the pictures that it remembers, too
        super().show_text(text)
        for place, (source, is_display) in enumerate(formulas):
            cursor = self.document().find(chr(_FIRST_MARK + place))
            if not cursor.isNull():  # it may have stood in a link's address
                self._insert_formula(cursor, source, is_display)
        self._straighten_chinese()
        self._fit_height()
        self.setAccessibleDescription("; ".join(in_one_line(source) for source, _ in formulas))

    def _insert_formula(self, cursor: QTextCursor, source: str, is_display: bool) -> None:
        size = self.fontInfo().pixelSize() * (1.2 if is_display else 1.05)
        ratio, name = self.devicePixelRatioF(), f"{_SCHEME}{len(self._pictures)}"
        picture = formula_picture(source, self.font(), size, self._theme.text, self.width(), ratio)
        self._pictures[name] = picture
        style = QTextImageFormat()
        style.setName(name)
        style.setWidth(picture.width() / ratio)
        style.setHeight(picture.height() / ratio)
        style.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        cursor.insertImage(style)
        if is_display:
            block = cursor.blockFormat()
            block.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            cursor.setBlockFormat(block)

    def _straighten_chinese(self) -> None:
        """Chinese has no italics, and slanted type looks broken. Colour marks a term instead."""
        upright = QTextCharFormat()
        upright.setFontItalic(False)
        upright.setFontWeight(QFont.Weight.Medium)
        upright.setForeground(QColor(self._theme.link))
        spans, block = [], self.document().begin()
        while block.isValid():
            if _CHINESE.search(block.text()):
                spans += [
                    (block.position() + part.start, part.length)
                    for part in block.textFormats()
                    if part.format.boolProperty(QTextFormat.Property.FontItalic)
                ]
            block = block.next()
        cursor = QTextCursor(self.document())
        for start, length in spans:
            cursor.setPosition(start)
            cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(upright)

    def _fit_height(self) -> None:
        self.setFixedHeight(round(self.document().size().height()) + 1 if self._text else 0)


def _with_marks(text: str) -> tuple[str, list[tuple[str, bool]]]:
    """The text with a mark for each formula; and each one's TeX, and whether it stands alone."""
    formulas: list[tuple[str, bool]] = []

    def mark(found: re.Match[str]) -> str:
        if found["code"] or len(formulas) == _MOST_FORMULAS:
            return found[0]
        is_display = found["display"] is not None
        formulas.append((found["display"] or found["inline"], is_display))
        letter = chr(_FIRST_MARK + len(formulas) - 1)
        return f"\n\n{letter}\n\n" if is_display else letter

    return _FORMULA.sub(mark, _MARKS.sub("\N{REPLACEMENT CHARACTER}", text)), formulas
