"""Reads an R formula. It is parsed and never evaluated, since setups are handed around.

Each method of the parser reads one level of the grammar, from the sign that binds least:

    sum          a + b - c
    crossing     a * b, which is a + b + a:b
    interaction  a:b
    power        x^2, the square; (a + b)^2, which is a * b
    atom         a name, a function of one, a dot, or a sum in brackets
"""

from collections.abc import Callable
from dataclasses import replace

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.settings.formula import MAX_DEGREE, MAX_TERMS, Effect, Formula, Variable, in_order
from engine.settings.formula_tokens import Token, tokens_of
from engine.settings.transforms import TARGET_TRANSFORMS, TRANSFORMS

_CATEGORY_FUNCTIONS = ("factor", "as.factor", "C")
_DEEPEST = 40  # brackets
_MOST_PAIRS = 50 * MAX_TERMS  # before those that repeat are merged


def parse_formula(
    text: str, column_named: Callable[[str], str], others: Callable[[str], list[str]]
) -> Formula:
    """`column_named` checks a name. `others` gives the columns that a dot means beside a target."""
    return _Parser(text, column_named, others).formula()


class _Parser:
    def __init__(
        self, text: str, column_named: Callable[[str], str], others: Callable[[str], list[str]]
    ) -> None:
        self._text, self._column_named, self._others = text, column_named, others
        self._tokens, self._place, self._depth = tokens_of(text), 0, 0
        self._target = Variable("")
        self._intercept = True

    def formula(self) -> Formula:
        if not any((token.kind, token.text) == ("sign", "~") for token in self._tokens):
            raise InputError(tr("A formula has the target, then ~, then the terms: y ~ x + z."))
        self._target = self._variable()
        self._expect("~")
        allowed = [Variable(self._target.column, name) for name in (None, *TARGET_TRANSFORMS)]
        if self._target not in allowed:
            raise InputError(tr("The target is a column, or its log or sqrt."))
        effects = self._sum()
        if self._next.kind != "end":
            raise self._unexpected()
        return Formula(self._target, in_order(effects), self._intercept)

    def _sum(self) -> list[Effect]:
        effects: list[Effect] = []
        sign = "-" if self._take("-") else "+"
        while sign:
            if self._next.kind == "number" and self._next.text in ("0", "1"):
                self._intercept = (sign, self._advance().text) in (("+", "1"), ("-", "0"))
            elif sign == "+":
                effects = _merged(effects + self._crossing())
            else:
                removed = set(map(frozenset, self._crossing()))
                effects = [effect for effect in effects if frozenset(effect) not in removed]
            sign = self._take("+") or self._take("-")
        return effects

    def _crossing(self) -> list[Effect]:
        effects = self._interaction()
        while self._take("*"):
            others = self._interaction()
            effects = _merged(effects + others + _products(effects, others))
        return effects

    def _interaction(self) -> list[Effect]:
        effects = self._power()
        while self._take(":"):
            effects = _products(effects, self._power())
        return effects

    def _power(self) -> list[Effect]:
        effects = self._atom()
        if not self._take("^"):
            return effects
        if len(effects) == 1 and len(effects[0]) == 1:
            return [(self._raised(effects[0][0]),)]
        crossed = effects
        for _ in range(self._whole_number() - 1):
            crossed = _merged(crossed + _products(crossed, effects))
        return crossed

    def _atom(self) -> list[Effect]:
        if self._take("."):
            return _merged([(Variable(name),) for name in self._others(self._target.column)])
        if self._take("("):
            effects = self._sum()
            self._expect(")")
            return effects
        if self._take_function("poly"):
            return self._polynomial()
        if self._take_function("I"):
            product = [self._arithmetic()]
            while self._take("*"):
                product.append(self._arithmetic())
            self._expect(")")
            return [_multiplied(product)]
        return [(self._variable(),)]

    def _polynomial(self) -> list[Effect]:
        variable = self._variable()
        self._expect(",")
        if self._take_name("degree"):
            self._expect("=")
        degree = self._whole_number()
        # R's raw = TRUE asks for plain powers, which these always are.
        if self._take(",") and not (
            self._take_name("raw") and self._take("=") and self._take_name("TRUE", "T")
        ):
            raise self._unexpected()
        self._expect(")")
        return [(_with_power(variable, power),) for power in range(1, degree + 1)]

    def _arithmetic(self) -> Variable:
        """One factor inside I(…), where ^ and / mean what they do in arithmetic."""
        if (self._next.kind, self._next.text) == ("number", "1"):
            self._advance()
            self._expect("/")
            variable = _under("reciprocal", self._variable())
        elif self._take_function("I") or self._take("("):
            variable = self._arithmetic()
            self._expect(")")
        else:
            variable = self._variable()
        return self._raised(variable) if self._take("^") else variable

    def _raised(self, variable: Variable) -> Variable:
        if self._next.text in ("0.5", ".5"):
            self._advance()
            return _under("sqrt", variable)
        if self._take("-"):
            variable = _under("reciprocal", variable)
        return _with_power(variable, self._whole_number())

    def _variable(self) -> Variable:
        if self._next.kind != "name":
            raise self._unexpected()
        name = self._advance().text
        if not self._take("("):
            return self._column(name)
        transform = name.removeprefix("np.").removeprefix("numpy.")
        if transform not in TRANSFORMS and name not in _CATEGORY_FUNCTIONS:
            raise InputError(
                tr(
                    "A formula has no function “{name}” here. It has log(x), sqrt(x), I(1/x), "
                    "I(x^2), poly(x, 3) and factor(x).",
                    name=name,
                )
            )
        inner = self._variable()
        self._expect(")")
        if transform in TRANSFORMS:
            return _under(transform, inner)
        return replace(_under(None, inner), as_category=True)

    def _column(self, name: str) -> Variable:
        if self._next.kind == "name":  # most likely the rest of a name with a blank in it
            raise self._unexpected()
        return Variable(self._column_named(name))

    def _whole_number(self) -> int:
        if self._next.kind != "number":
            raise self._unexpected()
        if not (value := float(self._advance().text)).is_integer() or value < 1:
            raise _bad_power()
        return int(min(value, MAX_DEGREE + 1))

    @property
    def _next(self) -> Token:
        return self._tokens[self._place]

    def _advance(self) -> Token:
        self._place += 1
        return self._tokens[self._place - 1]

    def _take(self, sign: str) -> str:
        """The sign, if it comes next; else nothing."""
        if (self._next.kind, self._next.text) != ("sign", sign):
            return ""
        self._depth += {"(": 1, ")": -1}.get(sign, 0)
        if self._depth > _DEEPEST:
            raise InputError(tr("A formula nests at most {most} brackets.", most=_DEEPEST))
        return self._advance().text

    def _take_name(self, *names: str) -> str:
        is_next = self._next.kind == "name" and self._next.text in names
        return self._advance().text if is_next else ""

    def _take_function(self, name: str) -> bool:
        is_call = self._next.text == name and self._tokens[self._place + 1].text == "("
        return bool(is_call and self._take_name(name) and self._take("("))

    def _expect(self, sign: str) -> None:
        if not self._take(sign):
            raise self._unexpected()

    def _unexpected(self) -> InputError:
        if self._next.kind == "end":
            return InputError(tr("The formula ends too soon: a term or a bracket is missing."))
        return InputError(
            tr(
                "The formula cannot be read from “{rest}” on. Terms are joined by +, -, : or *, "
                "and a name with blanks or signs goes in backticks: `floor area`.",
                rest=self._text[self._next.start :][:30],
            )
        )


def _under(transform: str | None, variable: Variable) -> Variable:
    if not variable.is_plain:
        raise InputError(
            tr("A function takes a column as it is, and not {inner}.", inner=variable.text())
        )
    return replace(variable, transform=transform)


def _with_power(variable: Variable, power: int) -> Variable:
    if variable.power * power > MAX_DEGREE:
        raise _bad_power()
    return replace(variable, power=variable.power * power)


def _multiplied(variables: list[Variable]) -> Effect:
    """In arithmetic x * x is the square, whereas the interaction x:x is only x."""
    powers: dict[Variable, int] = {}
    for variable in variables:
        base = replace(variable, power=1)
        powers[base] = powers.get(base, 0) + variable.power
    return tuple(_with_power(base, power) for base, power in powers.items())


def _products(left: list[Effect], right: list[Effect]) -> list[Effect]:
    if len(left) * len(right) > _MOST_PAIRS:
        raise _too_many()
    return _merged([tuple(dict.fromkeys(a + b)) for a in left for b in right])


def _merged(effects: list[Effect]) -> list[Effect]:
    distinct: dict[frozenset[Variable], Effect] = {}
    for effect in effects:
        distinct.setdefault(frozenset(effect), effect)
    if len(distinct) > MAX_TERMS:
        raise _too_many()
    return list(distinct.values())


def _too_many() -> InputError:
    return InputError(
        tr("The formula has over {most:,} terms, which is the limit.", most=MAX_TERMS)
    )


def _bad_power() -> InputError:
    return InputError(tr("A power is a whole number from 1 to {most}.", most=MAX_DEGREE))
