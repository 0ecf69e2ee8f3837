"""All the numbers that a learner gave, each with the step at which it was printed."""

import re
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.errors import InputError
from engine.base.translation import tr
from engine.check.figures import Figure, Figures
from engine.check.printed_text import END, UNSAID, Found, read_log_text, read_output, read_single
from engine.check.request import CheckRequest
from engine.problem.design import Design
from engine.problem.terms import Input

_LONGEST_LOG = 2_000  # rows that are compared; a longer log is thinned evenly


@dataclass(frozen=True, eq=False)
class Series:
    steps: Ints  # a step number, END or UNSAID for each row
    figures: Figures

    def thinned(self, most: int) -> "Series":
        """Its first rows, where mistakes show best, some spread over the rest, and its results."""
        logged = np.flatnonzero(self.steps >= 0)
        if len(logged) <= most:
            return self
        spread = np.linspace(most // 2, len(logged) - 1, most - most // 2).astype(int)
        kept = [*logged[: most // 2], *logged[spread], *np.flatnonzero(self.steps < 0)]
        return Series(self.steps[kept], Figures([self.figures.rows[k] for k in kept]))


@dataclass(frozen=True, eq=False)
class Printout:
    theta: Series | None = None
    cost: Series | None = None
    prediction: Series | None = None
    at: Floats | None = None  # the prediction's [1, terms…], unscaled
    theta_is_matrix: bool = False  # it had a column for each row of the data; `theta` is the first

    @property
    def parts(self) -> dict[str, Series]:
        named = {"theta": self.theta, "cost": self.cost, "prediction": self.prediction}
        return {name: series for name, series in named.items() if series is not None}

    @property
    def final_theta(self) -> Floats | None:
        if self.theta is None or END not in self.theta.steps:
            return None
        return self.theta.figures.values[self.theta.steps == END][-1]

    @property
    def needs_steps(self) -> bool:
        """Whether a number is of the run's end, and so depends on its length."""
        return any(np.any(series.steps < 0) for series in self.parts.values())

    @property
    def has_overflowed(self) -> bool:
        return not all(np.isfinite(series.figures.values).all() for series in self.parts.values())

    @property
    def theta_width(self) -> int:
        return 0 if self.theta is None else self.theta.figures.values.shape[1]

    @property
    def theta_is_whole(self) -> bool:
        return self.theta is not None and bool(np.all(self.theta.figures.values % 1 == 0))

    def thinned(self, most: int) -> "Printout":
        return replace(
            self,
            theta=self.theta and self.theta.thinned(most),
            cost=self.cost and self.cost.thinned(most),
        )


def read_printout(request: CheckRequest, design: Design, last_step: int | None) -> Printout:
    """`last_step` is the stated number of steps, if there is one."""
    found = read_output(request.output, design.size, design.rows)
    if request.output.strip() and not (found.thetas or found.costs):
        raise InputError(
            tr("No θ or cost was found in what was printed. Give θ as in -3.63, 1.17.")
        )
    if request.log.strip():
        log = read_log_text(request.log, design.size)
        if not (log.thetas or log.costs):
            raise InputError(tr("The log has no column of J or θ."))
        found = Found(log.thetas + found.thetas, log.costs + found.costs)
    for text in filter(str.strip, re.split("[;\n]", request.cost)):
        step, cost = _cost(text)
        found.costs.append((END if step == last_step else step, cost))
    thetas = [(step, _whole_theta(theta, design)) for step, theta in found.thetas]
    if len({len(theta) for _, theta in thetas}) > 1:
        raise InputError(tr("The θ that were printed are not all of one length."))
    printout = Printout(
        _series(thetas),
        _series([(step, [cost]) for step, cost in found.costs]),
        theta_is_matrix=any(len(theta) > design.size for _, theta in found.thetas),
    )
    if request.prediction.strip():
        prediction = _series([(END, [_number(request.prediction)])])
        printout = replace(printout, prediction=prediction, at=terms_at(request.at, design))
    return printout.thinned(_LONGEST_LOG)


def _series(rows: list[tuple[int, list[Figure]]]) -> Series | None:
    if not rows:
        return None
    return Series(np.array([step for step, _ in rows]), Figures([row for _, row in rows]))


def _number(text: str) -> Figure:
    if (number := read_single(text)) is None:
        raise InputError(tr("“{text}” is not one number.", text=text.strip()[:60]))
    return number


def _cost(text: str) -> tuple[int, Figure]:
    if found := re.fullmatch(r"\s*(\d{1,12})\s*[:：](.*)", text):
        return int(found[1]), _number(found[2])
    return UNSAID, _number(text)


def _whole_theta(theta: list[Figure], design: Design) -> list[Figure]:
    if len(theta) == design.size * design.rows:
        return theta[:: design.rows]
    if len(theta) not in (design.size, design.size - design.intercept):
        raise InputError(
            tr(
                "This model's θ has {size} numbers ({terms}), and {given} were given. "
                "Check that the data and its features are those that the code used.",
                size=design.size,
                terms=_listed([design.label(j) for j in range(design.size)]),
                given=len(theta),
            )
        )
    return theta


def _listed(names: list[str]) -> str:
    return ", ".join(names if len(names) <= 6 else [*names[:5], "…"])


def terms_at(text: str, design: Design) -> Floats:
    """The row of the design matrix for these inputs."""
    names = list(design.inputs)
    bare = re.sub(r"^\s*(np\.)?array|[\[\]()]", " ", text)
    for marks in ("[,;，]", r"[,;，\s]", r"[;\s]+|,\s"):
        cells = [cell.strip(" \t'\"") for cell in re.split(marks, bare) if cell.strip()]
        if len(cells) == len(names) + 1 and cells[0] in ("1", "1.", "1.0"):
            del cells[0]  # the column of ones
        if len(cells) == len(names):
            break
    else:
        raise InputError(
            tr("Say at what the prediction was made: a value for {names}.", names=_listed(names))
        )
    values = {
        name: np.array([_input_value(cell, design.inputs[name])])
        for name, cell in zip(names, cells, strict=True)
    }
    return design.terms_at(values)[0]


def _input_value(cell: str, source: Input) -> float:
    if source.kind == "number":
        return _number(cell).value
    try:
        if source.kind == "category":
            return source.value_of(cell)
        return float((date.fromisoformat(cell) - date(1970, 1, 1)).days)
    except ValueError:
        example = source.typical_level if source.levels else "2024-12-31"
        raise InputError(
            tr(
                "“{text}” is not a value of “{name}”, such as {example}.",
                text=cell,
                name=source.name,
                example=example,
            )
        ) from None
