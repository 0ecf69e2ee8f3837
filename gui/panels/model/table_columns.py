"""How the coefficient table is written and sorted, in the window and in the report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from engine.base.numbers import show
from engine.base.translation import Phrase, tr
from engine.descent.run import Run
from engine.model.coefficient_table import Coefficient, coefficient_rows
from engine.model.equation import expanded_terms
from engine.model.statistics import supports_inference
from engine.problem.shown_terms import shown_name

HIGH_INFLATION = 10


@dataclass(frozen=True)
class TermRow(Coefficient):
    theta: float | None = None
    share: float = 0.0  # θ over the largest of the terms' θ


def show_p(p: float) -> str:
    return "< 0.001" if p < 0.001 else show(p, 2)


@dataclass(frozen=True)
class TableColumn:
    title: Phrase
    meaning: Phrase
    write: Callable[[float], str]
    sort_key: Callable[[float], float]  # what is most worth seeing comes first


def _largest_first(value: float) -> float:
    return -abs(value)


def _five_digits(value: float) -> str:
    return show(value, 5)


def _three_digits(value: float) -> str:
    return show(value, 3)


# Under the names of TermRow's fields.
COLUMNS = {
    "value": TableColumn(
        Phrase("estimate"),
        Phrase("The coefficient, in the file's units."),
        _five_digits,
        _largest_first,
    ),
    "exact": TableColumn(
        Phrase("exact"),
        Phrase("The coefficient at the minimum, which this run has not reached."),
        _five_digits,
        _largest_first,
    ),
    "theta": TableColumn(
        Phrase("θ, scaled"),
        Phrase("The weight of the scaled term, which is what the penalty acts on."),
        show,
        _largest_first,
    ),
    "std_error": TableColumn(
        Phrase("std. error"),
        Phrase("How much it would vary from sample to sample."),
        show,
        _largest_first,
    ),
    "t": TableColumn(
        Phrase("t"), Phrase("How many standard errors it is from 0."), _three_digits, _largest_first
    ),
    "p_value": TableColumn(
        Phrase("p"), Phrase("How often chance alone would give one this far from 0."), show_p, float
    ),
    "lower": TableColumn(
        Phrase("95% from"), Phrase("The lower end of its 95% confidence interval."), show, float
    ),
    "upper": TableColumn(
        Phrase("to"), Phrase("The upper end of its 95% confidence interval."), show, float
    ),
    "vif": TableColumn(
        Phrase("VIF"),
        Phrase("Variance inflation. Over 10, the others nearly repeat it."),
        _three_digits,
        _largest_first,
    ),
}


def table_of(run: Run) -> tuple[list[TermRow], list[str]]:
    """The rows at the end of the run, and those of the COLUMNS that mean something for it."""
    bowl = run.bowl
    thetas = run.theta[bowl.design.intercept :].tolist()
    theta_of = {term.name: theta for term, theta in zip(bowl.design.terms, thetas, strict=True)}
    largest = max(map(abs, thetas)) or 1.0
    rows = [
        TermRow(
            **vars(row), theta=theta_of.get(row.term), share=theta_of.get(row.term, 0) / largest
        )
        for row in coefficient_rows(bowl, run.theta)
    ]
    inputs = bowl.design.inputs
    names = {term.name: shown_name(term, inputs) for term in expanded_terms(bowl.design)}
    rows = [replace(row, term=names.get(row.term, row.term)) for row in rows]
    if bowl.design.intercept:
        rows[0] = replace(rows[0], term=tr("intercept"))
    columns = ["value"] if run.verdict == "converged" else ["value", "exact"]
    if supports_inference(bowl):
        columns += ["std_error", "t", "p_value", "lower", "upper"]
        if len(bowl.design.terms) > 1:
            columns.append("vif")
    else:
        columns.append("theta")
    return rows, columns


def figure_in(row: TermRow, column: str) -> float | None:
    return None if row.is_baseline else getattr(row, column)


def cell_text(row: TermRow, column: str) -> str:
    if row.is_baseline and column == "value":
        return tr("baseline")
    figure = figure_in(row, column)
    return "" if figure is None else COLUMNS[column].write(figure)


def sorted_rows(rows: Sequence[TermRow], column: str, reverse: bool) -> list[TermRow]:
    """By "term" or one of the COLUMNS, with the rows that lack the figure last."""
    if column == "term":
        return sorted(rows, key=lambda row: row.term.casefold(), reverse=reverse)
    known = [row for row in rows if figure_in(row, column) is not None]
    known.sort(key=lambda row: COLUMNS[column].sort_key(getattr(row, column)), reverse=reverse)
    return known + [row for row in rows if figure_in(row, column) is None]
