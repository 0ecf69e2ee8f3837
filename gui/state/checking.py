"""Runs the checker for the Check view, whenever the learner's numbers or the settings change."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from gui.base.change_detector import ChangeDetector
from gui.state.check_state import CheckState, checked

if TYPE_CHECKING:
    from gui.state.session import Session


class Checking(QObject):
    changed = Signal()

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._session = session
        self._inputs = ChangeDetector()
        self.state = CheckState(session.check)
        for signal in (session.check_changed, session.runs_changed, session.views_changed):
            signal.connect(self._follow)

    def _follow(self) -> None:
        session, request = self._session, self._session.check
        is_wanted = request.is_asked and session.views.view == "check"
        plan = session.run.plan if session.run and is_wanted else None
        if not self._inputs.changed(plan, request):
            return
        if plan is None:
            session.workers.cancel("check")
            self._take(CheckState(request))
            return
        # The last answer stays, dimmed, so that the panels do not flash while one types.
        self._take(replace(self.state, request=request, is_running=True))
        session.workers.start("check", lambda job: checked(plan, request, job.progress), self._take)

    def _take(self, state: CheckState) -> None:
        if state != self.state:
            self.state = state
            self.changed.emit()
