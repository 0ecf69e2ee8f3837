"""Terms, filling, penalties and validation, from the sidebar."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from gui.base.theme import LIGHT
from tests.engine.support import homes
from tests.gui.driver import LEFT, along

HOMES = pd.DataFrame(homes())


@pytest.fixture
def analyst(user):
    user.open_text(HOMES.to_csv(index=False))
    user.click(user.space.switcher.buttons["model"])
    return user


def place_in_list(user, name):
    listing = user.side.features.list
    names = [column.name for column in listing.features.columns]
    return listing.visualRect(listing.model().index(names.index(name)))


def use_menu(user, name, *entries):
    box = place_in_list(user, name)
    QTest.mouseClick(
        user.side.features.list.viewport(), LEFT, pos=QPoint(box.right() - 5, box.center().y())
    )
    (shown,) = [menu for menu in user.side.features.findChildren(QMenu) if menu.isVisible()]
    menu = shown
    for entry in entries[:-1]:
        menu = next(QMenu.menuInAction(each) for each in menu.actions() if entry in each.text())
    user.pick(menu, entries[-1])
    shown.close()


def type_formula(user, text):
    box = user.side.features.formula
    box.setFocus()
    box.setPlainText(text)
    QTest.keyClick(box, Qt.Key.Key_Return)
    user.settle()


def test_the_menu_builds_the_formula_that_the_box_shows(analyst):
    use_menu(analyst, "area", "Logarithm")
    use_menu(analyst, "rooms", "As a category")
    use_menu(analyst, "age", "Add a power", "age²")
    use_menu(analyst, "zone", "Multiply by", "log(area)")
    analyst.choose(analyst.side.features.target_scale, "log")
    text = "log(price) ~ log(area) + age + factor(rooms) + zone + lift + I(age^2) + log(area):zone"
    assert analyst.side.features.formula.toPlainText() == text
    in_python = text.replace("log", "np.log").replace("factor", "C").replace("^", "**")
    assert analyst.session.run.scores.r2 == pytest.approx(smf.ols(in_python, HOMES).fit().rsquared)
    analyst.press("Ctrl+Z")
    assert analyst.side.features.formula.toPlainText().startswith("price ~ log(area)")


def test_a_typed_formula_shows_in_the_list_and_unticking_takes_its_products(analyst):
    type_formula(analyst, "price ~ area * zone + sqrt(age) - 1")
    listed = analyst.side.features.list.features
    assert listed.ticked == {"area", "zone", "age"}
    assert [listed.aside(c) for c in listed.columns if c.name in ("area", "age")] == [
        "× zone",
        "sqrt(x)",
    ]
    assert not analyst.side.degree.intercept.isChecked()
    QTest.mouseClick(
        analyst.side.features.list.viewport(), LEFT, pos=place_in_list(analyst, "zone").center()
    )
    analyst.click(analyst.side.degree.intercept)
    assert analyst.side.features.formula.toPlainText() == "price ~ area + sqrt(age)"
    assert analyst.session.run.bowl.design.size == 3


def test_a_faulty_formula_stays_to_be_mended_and_changes_nothing(analyst):
    features, before = analyst.side.features, analyst.session.settings
    type_formula(analyst, "price ~ aera")
    assert (
        "no column “aera”" in features.formula_fault.text() and features.formula_fault.isVisible()
    )
    assert (features.formula.toPlainText(), analyst.session.settings) == ("price ~ aera", before)
    QTest.keyClick(features.formula, Qt.Key.Key_Escape)
    assert features.formula.toPlainText().startswith("price ~ .")
    assert not features.formula_fault.isVisible()


def test_names_and_functions_are_completed(analyst):
    box = analyst.side.features.formula
    box.setFocus()
    box.clear()
    for keys in ("PRI", " ~ lo", "are"):
        QTest.keyClicks(box, keys)
        QTest.keyClick(box.completer.popup(), Qt.Key.Key_Tab)
    QTest.keyClicks(box, ")")
    QTest.keyClick(box, Qt.Key.Key_Return)
    assert analyst.session.settings.formula == "price ~ log(area)"


def test_the_banner_names_the_gaps_and_one_click_fills_them(user):
    user.open_text(pd.DataFrame(homes(gaps=True)).to_csv(index=False))
    assert "Gaps cost" in user.banner and "“age”" in user.banner
    user.click(user.space.banner.cure_buttons[0])
    assert user.session.run.bowl.design.rows == 120 and user.side.features.fill.isChecked()


def test_a_likelier_target_is_suggested(user):
    user.open_text(HOMES[["price", "area", "age"]].to_csv(index=False))
    assert user.side.features.suggestion.text() == "Predict “price” instead?"
    user.click(user.side.features.suggestion)
    assert list(user.session.run.bowl.design.inputs) == ["area", "age"]
    assert not user.side.features.suggestion.isVisible()


def test_the_list_of_targets_says_why_a_yes_or_no_column_will_not_do(analyst):
    target = analyst.side.features.target
    assert target.itemText(target.values.index("lift")) == "lift: classification"
    analyst.choose(target, "lift")
    assert "which a line does badly" in analyst.space.toast.text()
    assert target.currentText() == "price"


def test_dragging_the_lasso_zeroes_the_slopes(analyst):
    slider = analyst.side.penalty.sliders["l1"]
    analyst.drag(slider, along(slider, 0.1), along(slider, 0.8))
    assert 0 < np.count_nonzero(analyst.session.run.theta[1:]) < 6
    analyst.drag(slider, along(slider, 0.8), along(slider, 1))
    assert np.count_nonzero(analyst.session.run.theta[1:]) <= 1


def test_best_chooses_by_cross_validation_and_the_banner_leads_with_that_error(user):
    user.sample("wave")
    user.click(user.space.switcher.buttons["model"])
    degree = user.side.degree.degree
    user.type(degree.field, "12")
    user.choose(user.side.validation.folds, "loo")
    assert user.banner.startswith("!  Overfits")
    user.click(degree.auto)
    run = user.session.run
    assert degree.field.text() == str(run.bowl.design.degree) != "12"
    assert user.banner.startswith(f"✓  Cross-validated RMSE {run.scores.cv_rmse:.4g}")
    user.click(degree.auto)
    assert user.session.settings.degree == run.bowl.design.degree


def test_each_view_shows_only_the_controls_that_it_uses(user):
    side = user.side
    parts = (side.solver.gauge, side.penalty, side.validation, side.features.formula)
    assert [part.isVisible() for part in parts] == [True, False, False, False]
    user.click(user.space.switcher.buttons["model"])
    assert [part.isVisible() for part in parts] == [False, True, True, True]
    user.session.change_views(view="descent", controls=("alpha", "penalty"), pointed_at="alpha")
    assert [part.isVisible() for part in parts] == [True, True, False, False]
    user.settle()
    part = side.solver.alpha_part
    left_of_it = part.mapTo(side, QPoint(-6, part.height() // 2))
    assert side.grab().toImage().pixelColor(left_of_it).name() == LIGHT.lit
    assert side.solver.title.text() == "Solver"


def test_hidden_answers_leave_no_verdict_or_limit(user):
    user.type(user.side.solver.alpha, "2.1")
    user.session.change_views(answers_hidden=True)
    user.settle()
    assert "Diverges" not in user.banner
    assert [line.text() for line in user.side.solver.reading] == ["", ""]


def test_the_correlation_leaves_out_excluded_rows(user):
    user.open_text("x,y\n1,52\n2,55\n3,61\n4,20\n5,72\n")
    user.session.editor.toggle_excluded([3])
    user.settle()
    listed, r = user.side.features.list.features, np.corrcoef([1, 2, 3, 5], [52, 55, 61, 72])[0, 1]
    assert listed.aside(listed.columns[0]) == f"r = {r:.2f}"
