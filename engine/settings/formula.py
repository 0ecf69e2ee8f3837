"""A model as R writes it: log(price) ~ area + region + area:region."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.settings.transforms import TRANSFORMS

MAX_DEGREE = 30
MAX_TERMS = 2_000
BARE_NAME = re.compile(r"(?:[^\W\d]|\.(?=[^\W\d]))[\w.]*")


@dataclass(frozen=True)
class Variable:
    """One way to use a column: x, log(x), I(x^2) or factor(x)."""

    column: str
    transform: str | None = None
    power: int = 1
    as_category: bool = False

    @property
    def is_plain(self) -> bool:
        return self == Variable(self.column)

    def text(self) -> str:
        name = quoted_name(self.column)
        if self.as_category:
            return f"factor({name})"
        if self.transform is not None:
            name = TRANSFORMS[self.transform].in_formula.format(name)
        return name if self.power == 1 else f"I({name}^{self.power})"


# One variable, or an interaction of several. With a category in it, it gives a term for each level.
Effect = tuple[Variable, ...]


@dataclass(frozen=True)
class Formula:
    target: Variable
    effects: tuple[Effect, ...]
    intercept: bool = True

    @property
    def columns(self) -> list[str]:
        """Those that the effects read, in order."""
        return list(dict.fromkeys(each.column for effect in self.effects for each in effect))

    @property
    def is_plain(self) -> bool:
        """It uses columns only as they are, so a target and a list of features say all of it."""
        plain = (len(effect) == 1 and effect[0].is_plain for effect in self.effects)
        return self.target.is_plain and all(plain)

    def has(self, effect: Effect) -> bool:
        return any(set(effect) == set(other) for other in self.effects)

    def with_effects(self, effects: Iterable[Effect]) -> "Formula":
        return replace(self, effects=in_order(effects))

    def text(self, others: Sequence[str] = ()) -> str:
        """`others` are the columns that a dot stands for. It is used where it saves words."""
        usual = dict.fromkeys((Variable(name),) for name in others)
        absent = [effect for effect in usual if effect not in self.effects]
        if len(usual) - 2 * len(absent) > 4:
            added = [effect_text(effect) for effect in self.effects if effect not in usual]
            right = " + ".join([" - ".join([".", *map(effect_text, absent)]), *added])
        else:
            right = " + ".join(map(effect_text, self.effects)) or "1"
        return f"{self.target.text()} ~ {right}" + ("" if self.intercept else " - 1")


def effect_text(effect: Effect) -> str:
    return ":".join(variable.text() for variable in effect)


def quoted_name(name: str) -> str:
    if BARE_NAME.fullmatch(name):
        return name
    return "`" + name.replace("\\", "\\\\").replace("`", "\\`") + "`"


def in_order(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """As R lists them: each once, single variables first, and a:b never also as b:a."""
    effects = list(effects)
    columns = dict.fromkeys(variable.column for effect in effects for variable in effect)
    places = {column: place for place, column in enumerate(columns)}

    def place_of(variable: Variable) -> tuple[int, str, int]:
        return places[variable.column], variable.transform or "", variable.power

    distinct = dict.fromkeys(tuple(sorted(set(effect), key=place_of)) for effect in effects)
    return tuple(sorted(distinct, key=len))
