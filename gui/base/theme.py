"""Colours and sizes. pyqtgraph ignores Qt's palette, so both take theirs from here."""

from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from resources import RESOURCES


@dataclass(frozen=True)
class Theme:
    window: str = "#f2f4f8"
    card: str = "#ffffff"
    border: str = "#d9dee7"
    grid: str = "#eef1f5"
    hover: str = "#f0f4fa"
    selected: str = "#e2ecf9"
    scroll: str = "#c9d0dc"
    text: str = "#1b2333"
    muted: str = "#586378"
    faint: str = "#9aa4b5"
    accent: str = "#2f6db8"
    link: str = "#245fa6"
    data: str = "#2f6db8"
    run: str = "#d9541e"
    good: str = "#0f8558"
    warning: str = "#a86800"
    bad: str = "#c4342d"
    held_out: str = "#8e54c4"
    lit: str = "#f2b01e"
    hand: str = "#c2288a"
    valley: str = "#f8fafe"
    ridge: str = "#7aa2d6"
    contour: str = "#8fa9cc"
    zones: tuple[str, ...] = ("#b6c2d6", "#57b792", "#f2bb4f", "#df746d")
    # After Okabe and Ito, so that they stay apart for colour-blind eyes.
    pin_colours: tuple[str, ...] = (
        "#0072b2",
        "#e69f00",
        "#009e73",
        "#cc79a7",
        "#1b2333",
        "#56b4e9",
        "#5b3a1a",
    )
    type_scale: float = 1.0
    line_scale: float = 1.0

    def px(self, size: float) -> int:
        return round(size * self.type_scale)


LIGHT = Theme()
DARK = Theme(
    window="#12161e",
    card="#1b212c",
    border="#323b4c",
    grid="#242b39",
    hover="#242c3a",
    selected="#263a57",
    scroll="#424d61",
    text="#e6eaf2",
    muted="#a3aec2",
    faint="#69758a",
    accent="#3573c0",
    link="#8dbbf5",
    data="#63a4f0",
    run="#ff8248",
    good="#46cf98",
    warning="#f0b44c",
    bad="#ff7b72",
    held_out="#c39af0",
    lit="#ffd75e",
    hand="#f783c8",
    valley="#171d28",
    ridge="#33588c",
    contour="#4a6690",
    zones=("#566279", "#3c9f79", "#d6a13c", "#cb5f58"),
    pin_colours=("#3d95d6", "#e69f00", "#19b88a", "#dd8fbb", "#f2f4f8", "#8fd3fb", "#f0e442"),
)


def choose_theme(name: str, projector: bool = False) -> Theme:
    """`name` is light, dark or system."""
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = DARK if name == "dark" or (name == "system" and system_is_dark) else LIGHT
    return replace(theme, type_scale=1.3, line_scale=1.8) if projector else theme


@lru_cache(maxsize=1024)
def mix(first: str, second: str, share: float) -> QColor:
    """`share` of the second colour, the rest of the first."""
    a, b = QColor(first), QColor(second)
    parts = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(x + (y - x) * share) for x, y in parts)
    return QColor(red, green, blue)


def apply_theme(theme: Theme) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if application.property("theme") == repr(theme):
        return
    application.setProperty("theme", repr(theme))
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    font.setPointSizeF(max(font.pointSizeF(), 9.5) * theme.type_scale)
    application.setStyleSheet("")
    application.setStyle("Fusion")
    # By default macOS lets Tab reach only text boxes and lists.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    application.setFont(font)
    application.setPalette(_palette(theme))
    sheet = Template((RESOURCES / "style.qss").read_text("utf-8").split("*/", 1)[1])
    icons = (RESOURCES / "icons").as_posix()
    application.setStyleSheet(sheet.substitute(asdict(theme), icons=icons))


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    colours = {
        theme.card: (role.Base, role.Button, role.ToolTipBase),
        theme.text: (role.Text, role.WindowText, role.ButtonText, role.HighlightedText),
        theme.muted: (role.PlaceholderText,),
        theme.selected: (role.Highlight,),
        theme.link: (role.Link,),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    return palette
