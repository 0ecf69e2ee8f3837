"""Formulas mean what they mean in R, and are never run."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.base.errors import InputError
from engine.settings.formula import Formula, Variable, in_order
from engine.settings.formula_parser import parse_formula
from engine.settings.formula_tokens import rename_columns


def parse(text):
    return parse_formula(text, str, lambda target: [n for n in "abcy" if n != target])


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("y~a*b", "y ~ a + b + a:b"),
        ("y ~ a:b + c + b:a + a", "y ~ c + a + a:b"),
        ("y ~ . - b", "y ~ a + c"),
        ("y ~ (a + b):c - 1", "y ~ a:c + c:b - 1"),
        ("y ~ 0 + a", "y ~ a - 1"),
        ("y ~ -1 + a + 1", "y ~ a"),
        ("y ~ .^2", "y ~ a + b + c + a:b + a:c + b:c"),
        ("y ~ a*b*c - a:b:c", "y ~ a + b + c + a:b + a:c + b:c"),
        ("y ~ a + a^2 + I(a**3)", "y ~ a + I(a^2) + I(a^3)"),
        ("y ~ poly(a, 2) + poly(b, degree=1, raw=TRUE)", "y ~ a + I(a^2) + b"),
        ("np.log(y) ~ np.sqrt(a) + C(b) + Q('c d')", "log(y) ~ sqrt(a) + factor(b) + `c d`"),
        ("y ~ I(1/a) + I(b^-2) + I(c^0.5)", "y ~ I(1/a) + I(I(1/b)^2) + sqrt(c)"),
        ("y ~ I(a*b) + I(a*a) + log(a)^2", "y ~ I(a^2) + I(log(a)^2) + a:b"),
        ("房价 ～ 面积 ＊ Lot.Area", "房价 ~ 面积 + Lot.Area + 面积:Lot.Area"),
        ("y ~ log + I + poly", "y ~ log + I + poly"),
    ],
)
def test_a_formula_means(text, meaning):
    assert parse(text).text() == meaning


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a + b", "then ~"),
        ("y ~", "ends too soon"),
        ("y ~ (a + b", "ends too soon"),
        ("y ~ floor area", "from “area” on"),
        ("y ~ I(a + b)", r"from “\+ b\)” on"),
        ("y ~ a^1.5", "whole number"),
        ("y ~ a^31", "whole number"),
        ("y ~ exp(a)", "no function “exp”"),
        ("y ~ __import__('os')", "no function “__import__”"),
        ("y ~ log(log(a))", "takes a column as it is"),
        ("factor(y) ~ a", "or its log or sqrt"),
        ("y ~ " + "(" * 5000 + "a", "at most 40 brackets"),
        ("y ~ " + "*".join(f"x{k}" for k in range(40)), "over 2,000 terms"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_formula_names_its_fault(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


NAMES = st.text("ab.1 `\\(~Q'房\n", min_size=1, max_size=4)
VARIABLES = st.builds(
    Variable, NAMES, st.sampled_from([None, "log", "sqrt", "reciprocal"]), st.integers(1, 3)
)


@given(NAMES, st.lists(st.lists(VARIABLES, min_size=1, max_size=3), min_size=1), st.booleans())
def test_any_formula_survives_being_written_out(target, effects, intercept):
    formula = Formula(Variable(target), in_order(map(tuple, effects)), intercept)
    again = parse(formula.text())
    assert (again.target, again.intercept) == (formula.target, intercept)
    assert set(map(frozenset, again.effects)) == set(map(frozenset, formula.effects))


@given(st.lists(st.sampled_from([*"a.+-*:^(),`~12/", "I(", "log(", "poly("]), max_size=9))
def test_any_text_gives_a_formula_or_a_message(parts):
    try:
        assert parse("y ~ " + " ".join(parts)).target == Variable("y")
    except InputError as refusal:
        assert str(refusal).endswith(".")


def test_renaming_keeps_the_rest_of_the_text():
    names = {"log": "floor area", "b": "a"}
    assert rename_columns("y~log(log)*`b` + bb", names) == "y~log(`floor area`)*a + bb"
