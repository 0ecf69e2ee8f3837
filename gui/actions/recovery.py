"""Keeps unsaved work in a setup of its own, and offers it back if the app did not end normally.

Each window has one file, and a lock beside it that tells other windows that it is still running.
"""

import secrets
import shutil
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer
from PySide6.QtWidgets import QWidget

from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.translation import tr
from engine.setups.file_kinds import SETUP_SUFFIX
from engine.setups.setup import Setup
from gui.actions.opening import Opening
from gui.dialogs.basic import ask
from gui.state.player import Player
from gui.state.session import Session

_PAUSE_MS = 1_000  # after the last change
_MOST_CELLS = 300_000  # writing more would stall the window, so they wait until it is ended


class Recovery(QObject):
    def __init__(
        self, window: QWidget, session: Session, player: Player, opening: Opening, folder: Path
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._player, self._opening = window, session, player, opening
        self._folder = folder
        self._own = _Slot(folder / secrets.token_hex(6))
        self._timer = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._timer.timeout.connect(self._save_in_worker)
        for signal in (session.settings_changed, session.note_changed, session.saved):
            signal.connect(self._timer.start)

    def offer_lost_work(self) -> None:
        for slot in self._abandoned():
            if not slot.file.exists():  # it holds at most half a file
                slot.clear()
                continue
            when = datetime.fromtimestamp(slot.file.stat().st_mtime).strftime("%Y-%m-%d %H:%M")
            question = tr("Thetascope was closed with unsaved work, from {when}.", when=when)
            answers = {
                tr("Restore it"): partial(self._restore, slot),
                tr("Discard"): partial(self._discard, slot),
            }
            ask(self._window, question, answers, tr("Not now"))
            return

    def save_now(self) -> None:
        """For when the app may be ended at any moment."""
        self._timer.stop()
        self._session.workers.cancel("recovery")
        if not self._session.has_unsaved_work:
            self._own.clear()
        elif self._own.claim():
            _write(self._snapshot(), self._own.file, unwatched)

    def end(self, keeping_work: bool) -> None:
        """Once the workers have stopped."""
        self._timer.stop()
        if keeping_work:
            self.save_now()
            self._own.release()
        else:
            self._own.clear()

    def _snapshot(self) -> Setup:
        return self._session.snapshot(self._player.chosen_step)

    def _save_in_worker(self) -> None:
        workers, file = self._session.workers, self._own.file
        if not self._session.has_unsaved_work:
            if self._own.is_claimed:
                workers.start("recovery", lambda _job: _remove(file), _do_nothing)
        elif (setup := self._snapshot()).carried_cells() <= _MOST_CELLS and self._own.claim():
            workers.start("recovery", lambda job: _write(setup, file, job.progress), _do_nothing)

    def _abandoned(self) -> list["_Slot"]:
        """Newest first."""
        with suppress(OSError):
            folders = sorted(self._folder.glob("*/"), key=lambda each: -each.stat().st_mtime)
            return [slot for slot in map(_Slot, folders) if slot.is_abandoned()]
        return []

    def _restore(self, slot: "_Slot") -> None:
        def opened() -> None:
            self._session.mark_unsaved()
            self._session.workers.cancel("recovery")
            earlier, self._own = self._own, slot  # it holds this very work
            earlier.clear()

        if slot.claim():
            self._opening.open_recovered(slot.file, opened)

    def _discard(self, slot: "_Slot") -> None:
        slot.clear()
        self.offer_lost_work()


class _Slot:
    """One window's folder. Whatever a crash leaves of a half-written file is in there too."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.file = folder, folder / f"unsaved{SETUP_SUFFIX}"
        self._lock = QLockFile(str(folder / "lock"))
        self._lock.setStaleLockTime(0)  # it holds for as long as its process lives

    @property
    def is_claimed(self) -> bool:
        return self._lock.isLocked()

    def claim(self) -> bool:
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self.is_claimed or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def is_abandoned(self) -> bool:
        is_free = self._lock.tryLock(0)
        self.release()
        return is_free

    def clear(self) -> None:
        if self._folder.exists() and self.claim():
            self.release()
            shutil.rmtree(self._folder, ignore_errors=True)


def _write(setup: Setup, file: Path, progress: Progress) -> None:
    from engine.setups.setup_file import write_setup

    with suppress(InputError):  # nobody asked for this file, so a full disk interrupts nobody
        write_setup(setup, file, progress)


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def _do_nothing(_result: None) -> None:
    pass
