"""The solver, its learning rate and when it stops."""

from functools import partial

from engine.advice.gauge import gauge_of, reading
from engine.base.translation import tr
from engine.settings.settings import SOLVERS
from gui.base.theme import Theme
from gui.sidebar.alpha_gauge import AlphaGauge
from gui.sidebar.section import Section
from gui.state.session import Session
from gui.widgets.controls import Choice, toggle
from gui.widgets.fields import Field, whole_number
from gui.widgets.labels import Elided
from gui.widgets.layouts import column, holder, row

_FIRST_VALUES = {"steps": 1500, "epochs": 20, "tol": 0.001}


def _solver_tips() -> dict[str, str]:
    return {
        "batch": tr(
            "Every step reads all the rows. The usual choice under about 2,000 rows; here a step "
            "takes no longer with millions, so compare the rows read."
        ),
        "minibatch": tr(
            "Every step reads a few rows. The usual choice over about 2,000 rows, with 64 to 1,024 "
            "in a batch: far fewer rows are read to get close."
        ),
        "sgd": tr("Every step reads one row. Quick to get close, and noisy."),
        "normal": tr("No steps and no α: the minimum is solved for directly."),
    }


class SolverSection(Section):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self.solvers = {
            name: toggle(str(SOLVERS[name]), tip, partial(self.change, "solver", name), role="")
            for name, tip in _solver_tips().items()
        }
        tip = tr("The rows that each step reads.")
        self.batch_size = self.field("batch_size", tr("Batch size"), tip, whole_number)
        self._batch_row = holder(self.labelled(self.batch_size, wide=True))
        self.alpha = Field(tr("Learning rate α"), tr("Type any value, such as 0.01 or 9e-7."))
        self.alpha.entered.connect(partial(self.change, "alpha"))
        self.alpha.refused.connect(session.notified)
        self.auto = toggle(tr("Auto"), tr("Let α suit the data."), self._toggle_auto)
        self.gauge = AlphaGauge(theme)
        self.gauge.alpha_chosen.connect(partial(self.change, "alpha"))
        self.gauge.alpha_dragged.connect(partial(session.drag, "alpha"))
        self.reading = [Elided(colour=theme.muted, size=0.88) for _ in range(2)]
        rules = {
            None: tr("At the minimum"),
            "steps": tr("After N steps"),
            "epochs": tr("After N epochs"),
            "tol": tr("When |ΔJ| < ε"),
        }
        tip = tr("A count or a threshold can stop a run far from the minimum. The verdict says so.")
        self.stop = Choice(tr("Stop"), tip, rules.items())
        self.stop.chosen.connect(self._choose_rule)
        self.limits = {
            "steps": self.field("steps", tr("Steps"), tip, whole_number, "N"),
            "epochs": self.field(
                "epochs", tr("Epochs"), tr("An epoch reads every row once."), whole_number, "N"
            ),
            "tol": self.field("tol", tr("Threshold ε"), tip, placeholder="ε"),
        }
        alpha_row = self.labelled(self.alpha, self.auto, wide=True)
        readings = column(*self.reading, spacing=0)
        self.alpha_part = holder(column(alpha_row, self.gauge, -3, readings, spacing=5))
        self.stop_part = holder(self.labelled(self.stop, *self.limits.values()))
        batch, minibatch, stochastic, normal = self.solvers.values()
        pairs = row(column(batch, stochastic, spacing=5), column(minibatch, normal, spacing=5))
        self.solver_part = holder(column(pairs, 2, self._batch_row, spacing=5))
        self.assemble(tr("4  Solver"), self.solver_part, self.alpha_part, self.stop_part)

    def inputs(self) -> tuple[object, ...]:
        session, views = self.session, self.session.views
        return (
            session.settings,
            session.run and session.run.plan,
            views.controls,
            views.answers_hidden,
        )

    def refresh(self) -> None:
        settings, outcome = self.session.settings, self.session.outcome
        plan = outcome.run.plan if outcome else None
        solver = settings.solver or ("normal" if plan and plan.stands_in else "batch")
        for name, button in self.solvers.items():
            button.setChecked(name == solver)
        views = self.session.views
        self.solver_part.setVisible(views.shows_control("solver"))
        self.alpha_part.setVisible(solver != "normal" and views.shows_control("alpha"))
        self.stop_part.setVisible(solver != "normal" and views.shows_control("stop"))
        self._batch_row.setVisible(solver == "minibatch")
        self.auto.setChecked(settings.alpha is None and solver != "normal")
        if outcome and plan and plan.descends:
            gauge = gauge_of(plan, outcome.automatic_alpha)
            self.alpha.show_value(settings.alpha or plan.alpha)
            self.gauge.show_alpha(settings.alpha or plan.alpha, gauge, views.answers_hidden)
            lines = ("", "") if views.answers_hidden else reading(plan, gauge)
        else:
            self.alpha.show_value(settings.alpha)
            lines = "", ""
        for label, line in zip(self.reading, lines, strict=True):
            label.setText(line)
        rules = [name for name in self.limits if getattr(settings, name) is not None]
        self.stop.show_value(rules[0] if rules else None)
        for name, limit in self.limits.items():
            limit.setVisible(name in rules)
            limit.setFixedWidth(self.fontMetrics().horizontalAdvance(limit.text().zfill(4)) + 24)

    def _toggle_auto(self) -> None:
        run = self.session.run
        fixed = self.session.settings.alpha is None and run and run.plan.descends
        self.session.change(alpha=run.plan.alpha if run and fixed else None)

    def _choose_rule(self, rule: str | None) -> None:
        settings = self.session.settings
        kept = {rule: getattr(settings, rule) or _FIRST_VALUES[rule]} if rule else {}
        self.session.change(**(dict.fromkeys(_FIRST_VALUES) | kept))
