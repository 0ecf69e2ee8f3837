"""Messages, questions and file choosers."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from engine.base.translation import tr
from gui.widgets.labels import as_caption


def window_title(title: str) -> str:
    return f"{title} – Thetascope".replace("[*]", "[*][*]")  # Qt gives [*] a meaning


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(window_title(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)


def _message(parent: QWidget, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(icon, "Thetascope", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def tell(parent: QWidget, text: str, details: str = "") -> None:
    box = _message(parent, text, QMessageBox.Icon.Warning)
    box.setDetailedText(details)
    box.addButton(tr("OK"), QMessageBox.ButtonRole.AcceptRole)
    box.open()


def ask(
    parent: QWidget, question: str, answers: Mapping[str, Callable[[], object]], refusal: str = ""
) -> None:
    """The first answer is the default. Cancel, or `refusal` in its place, does nothing."""
    box = _message(parent, question, QMessageBox.Icon.Question)
    for text, act in answers.items():
        button = box.addButton(as_caption(text), QMessageBox.ButtonRole.AcceptRole)
        button.clicked.connect(partial(_ignoring_arguments, act))
        box.setDefaultButton(box.defaultButton() or button)
    box.addButton(refusal or tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.open()


def choose_to_open(
    parent: QWidget, title: str, folder: Path, filters: list[str], then: Callable[[Path], object]
) -> None:
    dialog = _chooser(parent, title, folder, [*filters, tr("All files") + " (*)"], then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_to_save(
    parent: QWidget,
    title: str,
    suggestion: Path,
    kinds: dict[str, str],
    then: Callable[[Path], object],
) -> None:
    """`kinds` gives the title of each suffix; a name typed without one gets the chosen kind's."""
    suffixes = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}

    def take(path: Path) -> None:
        if path.suffix.lower() in kinds:
            then(path)
        else:
            tell(
                parent,
                tr("“{name}” must end in {suffixes}.", name=path.name, suffixes=" / ".join(kinds)),
            )

    dialog = _chooser(parent, title, suggestion.parent, list(suffixes), take)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.selectFile(suggestion.name)
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffixes[name]))
    dialog.open()


def _chooser(
    parent: QWidget, title: str, folder: Path, filters: list[str], then: Callable[[Path], object]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setNameFilters(filters)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog


def _ignoring_arguments(act: Callable[[], object], *_arguments: object) -> None:
    act()
