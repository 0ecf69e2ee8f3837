"""What the app remembers between launches."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from gui.base.theme import Theme, choose_theme

_MOST_RECENT = 8


class Preferences(QObject):
    look_changed = Signal()

    def __init__(self, store: QSettings, recovery_folder: Path | None = None) -> None:
        super().__init__()
        self.recovery_folder = recovery_folder  # None keeps no unsaved work
        self._store = store

    @property
    def theme_name(self) -> str:
        return str(self._store.value("theme", "system"))

    @property
    def language(self) -> str:
        return str(self._store.value("language", "system"))

    @property
    def projector(self) -> bool:
        return bool(self._store.value("projector", False, bool))

    @property
    def theme(self) -> Theme:
        return choose_theme(self.theme_name, self.projector)

    def set_look(self, key: str, value: Any) -> None:
        self._store.setValue(key, value)
        self.look_changed.emit()

    @property
    def geometry(self) -> QByteArray:
        stored = self._store.value("geometry")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._store.setValue("geometry", geometry)
        self._store.sync()

    @property
    def lesson_progress(self) -> dict[str, str]:
        """How each question went, by its key."""
        self._store.sync()  # another window may have added to it
        lines = str(self._store.value("progress", "")).splitlines()
        return {key: result for key, _, result in (line.partition(" ") for line in lines)}

    @lesson_progress.setter
    def lesson_progress(self, results: dict[str, str]) -> None:
        self._store.setValue("progress", "\n".join(map(" ".join, results.items())))

    @property
    def recent_files(self) -> list[Path]:
        return [Path(name) for name in str(self._store.value("recent", "")).splitlines()]

    @property
    def folder(self) -> Path:
        """Where the user last opened or saved something."""
        folder = Path(str(self._store.value("folder", Path.cwd())))
        return folder if folder.is_dir() else Path.cwd()

    def note_use(self, path: Path, reopenable: bool = True) -> None:
        path = path.absolute()
        self._store.setValue("folder", str(path.parent))
        if reopenable:
            paths = list(dict.fromkeys([path, *self.recent_files]))[:_MOST_RECENT]
            self._store.setValue("recent", "\n".join(map(str, paths)))
