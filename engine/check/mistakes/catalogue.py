"""Every known mistake. Where several print the same numbers, the earlier one is named first."""

from functools import cache

from engine.check.mistakes import loop, preparation, results, update
from engine.check.mistakes.mistake import Mistake


@cache
def catalogue(n: int, ones: int) -> tuple[Mistake, ...]:
    """The mistakes that can be made with n parameters, `ones` of which is the intercept."""
    return (
        *update.order_of_updates(n),
        *update.gradient_factors(n),
        *update.components(n, ones),
        *loop.loops(),
        *loop.broadcasting(),
        *loop.step_counts(),
        *preparation.data_mistakes(n, ones),
        *preparation.scalings(n - ones, ones),
        *results.predictions(n - ones),
        *results.costs(),
    )
