"""Terms as expressions. Each export says how its language writes the few pieces."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from engine.model.equation import Equation
from engine.problem.terms import Factor, Input, Term
from engine.settings.transforms import TRANSFORMS, Function, inverse_of


@dataclass(frozen=True)
class Language:
    value: Callable[[Input], str]  # an input's number
    indicator: Callable[[Input, str], str]  # 1 where the input has that level, and else 0
    function: Callable[[Function], str]  # picks this language's way to write it
    times: str
    power: str  # with {base} and {power}
    centred: Callable[[str, Input, float], str]

    def term(self, term: Term, inputs: Mapping[str, Input]) -> str:
        return self.times.join(self.factor(each, inputs[each.column]) for each in term.factors)

    def factor(self, factor: Factor, source: Input) -> str:
        if factor.level is not None:
            return self.indicator(source, factor.level)
        base = self.value(source)
        if factor.transform is not None:
            base = self.function(TRANSFORMS[factor.transform].function).format(base)
        if factor.centre or source.kind == "date":
            base = self.centred(base, source, factor.centre)
        return base if factor.power == 1 else self.power.format(base=base, power=factor.power)

    def products(self, equation: Equation) -> Iterator[str]:
        """weight × term for each term, with every digit."""
        for term, weight in zip(equation.terms, equation.weights, strict=True):
            yield f"{weight!r}{self.times}{self.term(term, equation.by_name)}"

    def in_target_units(self, fitted: str, equation: Equation) -> str:
        inverse = inverse_of(equation.target_transform)
        return fitted if inverse is None else self.function(inverse).format(fitted)


def minus_centre(base: str, _source: Input, centre: float) -> str:
    return f"({base} {'+' if centre < 0 else '-'} {abs(centre)!r})"
