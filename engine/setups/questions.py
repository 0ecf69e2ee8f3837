"""What a lesson's page can ask. A question is data, so a setup from anyone is safe to open."""

from dataclasses import dataclass
from typing import Literal

from engine.base.errors import InputError
from engine.base.translation import tr

QuestionKind = Literal["choice", "number", "goal"]
# What a goal is set on. R² must reach the goal's value; the others must not exceed it.
Measure = Literal["hand_cost", "steps", "cost", "r2", "rmse", "held_out_rmse", "cv_rmse", "terms"]
# What the learner may change on the way to a goal.
Adjustable = Literal[
    "alpha", "scaling", "solver", "stop", "start", "features", "degree", "penalty", "rows"
]
MAX_CHOICES = 6


@dataclass(frozen=True)
class Question:
    """Its texts are Markdown. Each kind uses only its own fields."""

    kind: QuestionKind = "choice"
    prompt: str = ""
    choices: tuple[str, ...] = ()
    right_choice: int = 0  # its place among them
    value: float = 0.0  # the right number, or the goal's limit
    tolerance: float = 0.0  # how far to either side a number may be
    measure: Measure = "steps"
    may_change: tuple[Adjustable, ...] = ()
    hint: str = ""
    explanation: str = ""

    def __post_init__(self) -> None:
        if len(self.choices) > MAX_CHOICES:
            raise InputError(tr("A question has at most {most} choices.", most=MAX_CHOICES))
        if self.kind == "choice" and not 0 <= self.right_choice < len(self.choices):
            raise InputError(tr("The right answer must be one of the question's choices."))
        if self.tolerance < 0:
            raise InputError(tr("A question's tolerance cannot be below 0."))
