"""The changes to a model that the feature list offers. Each is an edit of its formula."""

from dataclasses import replace
from typing import Any

from engine.data.table import Table
from engine.problem.selection import default_features
from engine.settings.formula import Effect, Formula, Variable
from engine.settings.settings import Settings


def formula_text(table: Table, settings: Settings, formula: Formula) -> str:
    with_intercept = replace(settings, intercept=True)
    return formula.text(default_features(table, formula.target.column, with_intercept))


def changes_for(table: Table, settings: Settings, formula: Formula) -> dict[str, Any]:
    """To the settings, so that they describe this model in the plainest way."""
    if not formula.is_plain:
        text = formula_text(table, settings, formula)
        return {"formula": text, "target": None, "features": None, "intercept": True}
    return {
        "formula": None,
        "target": formula.target.column,
        "features": tuple(formula.columns),
        "intercept": formula.intercept,
    }


def with_columns(table: Table, formula: Formula, names: set[str]) -> Formula:
    """A column that goes takes its products with it. One that comes is used as it is."""
    kept = [effect for effect in formula.effects if all(each.column in names for each in effect)]
    lacking = names - set(replace(formula, effects=tuple(kept)).columns)
    effects = kept + [(form_of(formula, name),) for name in lacking]
    places = {name: place for place, name in enumerate(table.by_name)}
    return formula.with_effects(sorted(effects, key=lambda effect: places[effect[0].column]))


def with_target(table: Table, formula: Formula, name: str) -> Formula:
    others = with_columns(table, formula, set(formula.columns) - {name})
    return replace(others, target=Variable(name))


def form_of(formula: Formula, column: str) -> Variable:
    """How the column is used, powers aside."""
    used = (each for effect in formula.effects for each in effect if each.column == column)
    return replace(next(used, Variable(column)), power=1)


def with_form(formula: Formula, form: Variable) -> Formula:
    """The column takes this form wherever it stands, as log(x) in place of x."""

    def changed(variable: Variable) -> Variable:
        if variable.column != form.column:
            return variable
        return form if form.as_category else replace(form, power=variable.power)

    effects = [tuple(map(changed, effect)) for effect in formula.effects]
    return formula.with_effects(effects if form.column in formula.columns else [*effects, (form,)])


def toggled(formula: Formula, effect: Effect) -> Formula:
    """Without the effect if it has it. Else with it, and with its columns if they are new."""
    if formula.has(effect):
        return formula.with_effects(other for other in formula.effects if set(other) != set(effect))
    new = [(replace(each, power=1),) for each in effect if each.column not in formula.columns]
    return formula.with_effects([*formula.effects, *new, effect])
