"""What the Check view's panels are told."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.check.request import CheckRequest
from engine.descent.plan import Plan

if TYPE_CHECKING:
    from engine.check.demonstration import Demonstration, Examination


@dataclass(frozen=True)
class CheckState:
    request: CheckRequest = field(default_factory=CheckRequest)
    examination: "Examination | None" = None
    refusal: str = ""  # why the request could not be checked
    is_running: bool = False  # the answer is then that to an earlier request

    def chosen(self, place: int) -> int:
        """Which finding to show, when the views ask for this one."""
        count = len(self.examination.demonstrations) if self.examination else 0
        return place if 0 <= place < count else 0

    def demonstration(self, place: int) -> "Demonstration | None":
        if self.examination is None or not self.examination.demonstrations:
            return None
        return self.examination.demonstrations[self.chosen(place)]


def checked(plan: Plan, request: CheckRequest, progress: Progress) -> CheckState:
    if not request.is_asked:
        return CheckState(request)
    from engine.check.demonstration import examine

    try:
        return CheckState(request, examine(plan, request, progress))
    except InputError as error:
        return CheckState(request, refusal=str(error))
