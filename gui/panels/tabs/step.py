"""The step inspector: the update rule, and this step's own numbers in it."""

from functools import partial

import numpy as np

from engine.base.numbers import show
from engine.base.translation import tr
from engine.descent.inspection import StepDetail
from engine.descent.plan import Plan
from engine.geometry.step_sums import gradient_sum, zeroed_count
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.tabs.matrices import Matrices
from gui.panels.tabs.tab import Tab
from gui.state.scene import Scene
from gui.widgets.formula import Formula
from gui.widgets.grid import Grid
from gui.widgets.grid_model import Cell, Heading
from gui.widgets.labels import Elided
from gui.widgets.layouts import column, row

_DIGITS = 5
_ERROR_TIMES_X = r"(h_θ(x^{(i)}) − y^{(i)}) x_j^{(i)}"


def formulas(plan: Plan, vectorised: bool) -> list[str]:
    bowl = plan.bowl
    if not plan.descends:
        if bowl.l1:
            return [_lasso_objective(has_l2=bool(bowl.l2))]
        return [r"θ = (X^TX + λI)^{−1} X^Ty" if bowl.l2 else r"θ = (X^TX)^{−1} X^Ty"]
    count = "b" if plan.stochastic else "m"
    if vectorised:
        gradient = rf"\frac{{1}}{{{count}}} X^T(Xθ − y)"
    elif plan.batch_size == 1:
        gradient = _ERROR_TIMES_X
    else:
        gradient = rf"\frac{{1}}{{{count}}} \sum_i {_ERROR_TIMES_X}"
    if bowl.l2:
        gradient += rf" + \frac{{{'λ_2' if bowl.l1 else 'λ'}}}{{m}} θ_j"
    lines = [f"g_j = {gradient}", plan.update.formula]
    if plan.settings.update_name == "plain":
        lines = [f"θ_j ← θ_j − α · {f'[ {gradient} ]' if bowl.l2 else gradient}"]
    if bowl.l1:
        rate = "α_j" if plan.settings.update_name == "adagrad" else "α"
        lines.append(f"θ_j ← sign(θ_j) · max(|θ_j| − {rate}{'λ_1' if bowl.l2 else 'λ'}/m, 0)")
    if plan.decay:
        lines = [line.replace("α", "α_t").replace("α_t_j", "α_j") for line in lines]
    return [line.replace("_j", "") for line in lines] if vectorised else lines


def _lasso_objective(has_l2: bool) -> str:
    penalty = r"λ_1 ‖θ‖_1 + \frac{λ_2}{2} ‖θ‖^2" if has_l2 else "λ ‖θ‖_1"
    return rf"θ = argmin [ \frac{{1}}{{2}} ‖Xθ − y‖^2 + {penalty} ]"


def _change_heading(plan: Plan) -> Heading:
    is_plain = plan.settings.update_name == "plain"
    return Heading("−α·∂J/∂θ" if is_plain else tr("change"), letters=5)


def _threshold_headings() -> list[Heading]:
    return [
        Heading(tr("stepped"), tr("Where the gradient step alone leads."), 5),
        Heading(tr("threshold"), tr("θ then moves this far toward 0, and never past it."), 5),
    ]


class StepTab(Tab):
    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__(theme, workers)
        self.formula = Formula(theme)
        self.grid = Grid(theme, tr("The numbers of this step"))
        self.matrices = Matrices(theme)
        self.cost, self.remark = Elided(), Elided(colour=theme.muted, size=0.92)
        option = partial(self.add_option, "step_detail")
        options = row(
            option("summary", tr("Each θ"), tr("Every gradient is taken first; then all θ move.")),
            option("rows", tr("Row by row"), tr("Each row's prediction, error and share.")),
            option("matrix", tr("As matrices"), tr("The same sum as one matrix product.")),
            None,
            spacing=2,
        )
        body = column(self.grid, self.matrices)
        notes = column(self.cost, self.remark, spacing=1, margins=(4, 0, 0, 0))
        self.setLayout(
            column(self.formula, body, notes, options, spacing=3, margins=(5, 0, 5, 2), grow=body)
        )

    def draw(self, scene: Scene) -> None:
        plan, detail = scene.run.plan, scene.detail
        depth = scene.views.step_detail if plan.descends else "summary"
        self.show_option(depth)
        for button in self.options.values():
            button.setVisible(plan.descends)
        self.formula.show_lines(formulas(plan, vectorised=depth == "matrix"))
        self.grid.setVisible(depth != "matrix")
        self.matrices.setVisible(depth == "matrix")
        self.cost.setVisible(depth == "summary")
        self.matrices.show_step(detail if depth == "matrix" else None)
        if depth == "rows" and detail:
            self._fill_rows(detail, scene.selected_row)
        else:
            self._fill_summary(scene)
        self._describe(scene, depth)

    def _describe(self, scene: Scene, depth: str) -> None:
        plan, detail = scene.run.plan, scene.detail
        before = float(plan.bowl.cost(scene.theta))
        if detail is None:
            self.cost.setText(f"J = {show(before, 7)}")
            solved = tr("No steps: the gradient is set to 0 and solved for θ, by QR.")
            if plan.bowl.l1:
                solved = tr("No steps: the lasso's optimum is found directly, one θ at a time.")
            self.remark.setText("" if plan.descends else solved)
            return
        after = float(plan.bowl.cost(detail.next_theta))
        costs = {"before": show(before, 7), "after": show(after, 7)}
        if costs["before"] == costs["after"]:
            self.cost.setText(tr("J stays at {before}.", **costs))
        elif after < before:
            self.cost.setText(tr("J falls from {before} to {after}.", **costs))
        else:
            self.cost.setText(tr("J rises from {before} to {after}.", **costs))
        notes = [detail.remark()]
        if scene.run.verdict and scene.step == scene.run.last_step:
            notes = [tr("The run ends here. This is the step that would come next.")]
        if plan.bowl.l1 and (zeroed := zeroed_count(detail)):
            notes.insert(0, tr("The threshold holds {count} θ at exactly 0.", count=zeroed))
        if plan.decay:
            notes.append(tr("α is now {alpha}.", alpha=show(plan.alpha_at(scene.step))))
        if depth != "summary" and len(detail.batch.rows) < detail.batch_size:
            shown = len(detail.batch.rows)
            notes = [
                tr("The first {shown:,} of {size:,} rows.", shown=shown, size=detail.batch_size)
            ]
        self.remark.setText(" ".join(filter(None, notes)))

    def _fill_summary(self, scene: Scene) -> None:
        plan, detail = scene.run.plan, scene.detail
        design = plan.bowl.design
        headings = [
            Heading("", letters=9, left=True),
            Heading(tr("θ now") if plan.descends else "θ", letters=5),
            Heading("∂J/∂θ", tr("The gradient: how fast J grows with this θ."), 5),
        ]
        columns = [scene.theta, detail.gradient if detail else plan.bowl.gradient(scene.theta)]
        if plan.descends:
            further = _threshold_headings() if plan.bowl.l1 else [_change_heading(plan)]
            headings += [*further, Heading(tr("θ next"), letters=5)]
            if detail is None:
                columns = [scene.theta]
            elif plan.bowl.l1:
                columns += [detail.before_threshold, detail.shrinkage, detail.next_theta]
            else:
                columns += [detail.change, detail.next_theta]

        def cell(j: int, place: int) -> Cell | str:
            if place == 0:
                return f"{design.symbol(j)} {design.label(j)}"
            if place > len(columns):
                return "…"
            return Cell(
                show(columns[place - 1][j], _DIGITS),
                bold=plan.descends and place == len(headings) - 1,
            )

        self.grid.fill(headings, design.size, cell)

    def _fill_rows(self, detail: StepDetail, selected_row: int | None) -> None:
        design, work, muted = detail.run.bowl.design, detail.row_work, self.theme.muted
        symbols = [design.symbol(j).removeprefix("θ") for j in range(design.size)]
        share = tr("The row's share of the gradient g: error × x, over the rows in the step.")
        headings = [
            Heading(tr("row"), letters=6, left=True),
            *(Heading(f"x{s}", design.label(j), 1) for j, s in enumerate(symbols)),
            Heading("hθ(x)", tr("The prediction."), 4),
            Heading("y", design.target_label, 4),
            Heading(tr("error"), "hθ(x) − y", 4),
            *(Heading(tr("to g{j}", j=s), share, 4) for s in symbols),
        ]
        numbers = np.column_stack([work.X, work.predictions, work.y, work.errors, work.shares])
        gradient = gradient_sum(detail)
        parts = {tr("L2"): gradient.penalty, tr("the rest"): gradient.unlisted}
        closing = [(name, part) for name, part in parts.items() if part is not None]
        closing.append((tr("sum = g"), gradient.total))

        def cell(i: int, place: int) -> Cell | str:
            if i >= len(numbers):
                name, shares = closing[i - len(numbers)]
                j = place - len(headings) + design.size
                text = name if place == 0 else show(shares[j], _DIGITS) if j >= 0 else ""
                return Cell(text, bold=True)
            is_selected = bool(detail.batch.rows[i] == selected_row)
            if place == 0:
                return Cell(f"{detail.batch.rows[i] + 1:,}", muted, bold=is_selected)
            digits = 4 if place <= design.size else _DIGITS
            return Cell(show(numbers[i, place - 1], digits), bold=is_selected)

        self.grid.fill(headings, len(numbers) + len(closing), cell)
