"""What the report says, in words and numbers. This reads every row, so it runs in a worker."""

from contextlib import suppress
from dataclasses import dataclass

from engine.advice.advice import Advice, advise, advise_on_model
from engine.base.arrays import Ints
from engine.base.errors import InputError
from engine.base.numbers import show, typed
from engine.base.progress import Progress
from engine.base.translation import tr
from engine.commands.command_line import command_for
from engine.descent.run import Run
from engine.geometry.residuals import diagnose
from engine.geometry.validation_axis import usual_axis
from engine.model.equation import equation_text
from engine.problem.design import Design
from engine.settings.row_list import rows_text
from engine.settings.scalings import SCALINGS
from engine.setups.changes import data_remarks
from engine.setups.source import Data
from engine.validation.curves import Against, validation_curve
from gui.panels.model.figures import figures_of, remarks_on
from gui.panels.model.table_columns import TermRow, table_of
from gui.pictures.caption import exact_method
from gui.widgets.figures import Figure

_LONGEST_EQUATION = 15  # terms; the table has them all
Fact = tuple[str, list[str]]  # a name, and its lines


@dataclass(frozen=True)
class ReportContent:
    title: str
    advice: Advice
    is_sound: bool  # it arrived, and does not overfit
    equation: str
    figures: list[Figure]
    rows: list[TermRow]
    columns: list[str]
    remarks: list[str]
    data_facts: list[Fact]
    model_facts: list[Fact]
    unusual_rows: list[Fact]
    command: str | None
    validation: Against | None  # None where there is no curve to draw


def content_of(data: Data, run: Run, against: Against | None, progress: Progress) -> ReportContent:
    if run.verdict is None:
        raise InputError(tr("There is no finished run, and so no model."))
    if run.verdict == "diverged":
        raise InputError(
            tr("This run diverged, so it gives no model. Lower α, or take the exact fit.")
        )
    design, advice = run.bowl.design, advise_on_model(run, advise(run))
    rows, columns = table_of(run)
    is_short = len(design.terms) <= _LONGEST_EQUATION
    return ReportContent(
        title=tr(
            "A model of {target} in {table}", target=design.target.name, table=data.table.name
        ),
        advice=advice,
        is_sound=run.verdict != "stopped-early" and not advice.overfits,
        equation=equation_text(run.bowl, run.theta) if is_short else "",
        figures=figures_of(run, progress),
        rows=rows,
        columns=columns,
        remarks=remarks_on(run),
        data_facts=_data_facts(data, design),
        model_facts=_model_facts(run),
        unusual_rows=_unusual_rows(run, progress),
        command=command_for(data, run.plan.settings),
        validation=_validated(run, against or usual_axis(run), progress),
    )


def _data_facts(data: Data, design: Design) -> list[Fact]:
    table = data.table
    size = tr("{rows:,} rows, {columns:,} columns", rows=table.rows, columns=len(table.columns))
    facts = [(tr("Table"), [table.name, size]), (tr("Rows fitted"), [f"{design.rows:,}"])]
    if design.rows_held_out or design.rows_unscored:
        lines = [f"{design.rows_held_out:,}"]
        if design.rows_unscored:
            unseen = tr(
                "{count:,} more have an unseen category, and no score.", count=design.rows_unscored
            )
            lines.append(unseen)
        facts.append((tr("Rows held out"), lines))
    if design.rows_dropped:
        dropped = tr("{count:,}, for a missing value in:", count=design.rows_dropped)
        gaps = ", ".join(f"“{name}” ({count:,})" for name, count in design.gaps.items())
        facts.append((tr("Rows dropped"), [f"{dropped} {gaps}"]))
    if len(design.excluded):
        count, rows = len(design.excluded), _listed(design.excluded)
        facts.append((tr("Rows excluded"), [tr("{count:,} (row {rows})", count=count, rows=rows)]))
    filled = [f"“{name}”" for name, source in design.inputs.items() if source.has_gaps]
    facts += [
        (tr("Gaps filled in"), [", ".join(filled)] if filled else []),
        (tr("Left out"), [f"“{name}”: {reason}" for name, reason in design.left_out.items()]),
        (tr("Notes from reading"), [str(note) for note in table.notes]),
        (tr("Changes"), data_remarks(data)),
    ]
    return [(name, lines) for name, lines in facts if lines]


def _model_facts(run: Run) -> list[Fact]:
    plan, bowl, settings = run.plan, run.bowl, run.plan.settings
    solver = exact_method(run)
    if plan.descends:
        solver = tr(
            "gradient descent with α = {alpha}, {steps:,} steps of {rows:,} rows",
            alpha=typed(plan.alpha, 4),
            steps=run.last_step,
            rows=plan.batch_size,
        )
    facts = [
        (tr("Formula"), [bowl.design.formula.text()]),
        (tr("Scaling"), [str(SCALINGS[bowl.scaling].title)]),
        (tr("Solver"), [solver]),
    ]
    tunable = (
        (tr("Degree"), bowl.design.degree, 1, settings.degree),
        (tr("L1 penalty"), bowl.l1, 0, settings.l1),
        (tr("L2 penalty"), bowl.l2, 0, settings.l2),
    )
    for name, value, usual, asked in tunable:
        if asked == "cv":
            facts.append((name, [tr("{value}, chosen by cross-validation", value=typed(value))]))
        elif value != usual:
            facts.append((name, [typed(value)]))
    if settings.folds == "loo":
        facts.append((tr("Cross-validation"), [tr("leaving out one row at a time")]))
    elif settings.folds is not None:
        facts.append((tr("Cross-validation"), [tr("{count} folds", count=settings.folds)]))
    return facts


def _unusual_rows(run: Run, progress: Progress) -> list[Fact]:
    diagnosis, facts = diagnose(run.bowl, progress), []
    if diagnosis.outliers:
        pairs = sorted(diagnosis.outliers.items())
        listed = ", ".join(f"{row + 1} ({show(studentized, 3)})" for row, studentized in pairs)
        facts.append((tr("Outlying rows (studentized residual)"), [listed]))
    if len(diagnosis.influential):
        facts.append(
            (
                tr("Most influential rows"),
                [_listed(diagnosis.influential)],
            )
        )
    return facts


def _listed(rows: Ints) -> str:
    return rows_text(rows.tolist()).replace(",", ", ")


def _validated(run: Run, against: Against, progress: Progress) -> Against | None:
    """The curve is remembered, so its picture is then drawn without waiting."""
    with suppress(InputError):
        validation_curve(run.bowl, run.plan.settings, against, progress)
        return against
    return None
