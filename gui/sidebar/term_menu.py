"""The menu of one column in the feature list: transforms, powers and products."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QMenu

from engine.base.numbers import superscript
from engine.base.translation import tr
from engine.data.table import Column
from engine.problem.formula_edits import form_of, toggled, with_form
from engine.settings.formula import Effect, Formula, Variable
from engine.settings.transforms import TRANSFORMS, transform_label
from gui.widgets.controls import add_choice

_POWERS = (2, 3, 4, 5)


def fill_term_menu(
    menu: QMenu, column: Column, formula: Formula, adopt: Callable[[Formula], None]
) -> None:
    name, form = column.name, form_of(formula, column.name)

    def offer_form(text: str, offered: Variable) -> None:
        is_in_use = name in formula.columns and offered == form
        add_choice(menu, text, is_in_use, lambda: adopt(with_form(formula, offered)))

    def offer_effect(submenu: QMenu, text: str, effect: Effect) -> None:
        add_choice(submenu, text, formula.has(effect), lambda: adopt(toggled(formula, effect)))

    if column.kind == "number":
        offer_form(tr("As it is"), Variable(name))
        for key, transform in TRANSFORMS.items():
            offer_form(f"{transform.title}: {transform_label(key, name)}", Variable(name, key))
        offer_form(tr("As a category"), Variable(name, as_category=True))
        menu.addSeparator()
    if column.kind != "category" and not form.as_category:
        powers = menu.addMenu(tr("Add a power"))
        for power in _POWERS:
            offer_effect(powers, _label(form) + superscript(power), (replace(form, power=power),))
    products = menu.addMenu(tr("Multiply by"))
    for other in (form_of(formula, each) for each in formula.columns if each != name):
        offer_effect(products, _label(other), (form, other))
    products.setEnabled(not products.isEmpty())


def uses_in_words(formula: Formula) -> dict[str, str]:
    """For each column that is used other than just as it is, a few signs that say how."""
    signs: dict[str, dict[str, None]] = {}
    for effect in formula.effects:
        for variable in effect:
            own = signs.setdefault(variable.column, {})
            if variable.as_category:
                own[tr("category")] = None
            elif variable.transform is not None:
                own[transform_label(variable.transform, "x")] = None
            if variable.power > 1:
                own["x" + superscript(variable.power)] = None
            if others := [each.column for each in effect if each is not variable]:
                own["× " + " × ".join(others)] = None
    return {name: ", ".join(own) for name, own in signs.items() if own}


def _label(variable: Variable) -> str:
    return transform_label(variable.transform, variable.column)
