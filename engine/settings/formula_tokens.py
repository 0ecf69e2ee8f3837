"""A formula's text, cut into names, numbers and signs."""

import re
from dataclasses import dataclass
from itertools import pairwise

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.settings.formula import BARE_NAME, quoted_name

MAX_CHARACTERS = 100_000
_TOKEN = re.compile(
    rf"""`(?P<quoted>(?:[^`\\]|\\.)*)`
    | Q\(\s*(?P<mark>["'])(?P<statsmodels>.*?)(?P=mark)\s*\)
    | (?P<name>{BARE_NAME.pattern})
    | (?P<number>[0-9]+\.?[0-9]*|\.[0-9]+)
    | (?P<sign>\*\*|\S)""",
    re.VERBOSE | re.DOTALL,
)
# As they come from a typeset page, from Python or from a Chinese keyboard.
_SAME_SIGNS = {"**": "^", "−": "-", "–": "-", "∼": "~", "˜": "~", "×": "*", "∗": "*"}
_SAME_SIGNS |= dict(zip("～＋－＊：（），", "~+-*:(),", strict=True))


@dataclass(frozen=True)
class Token:
    kind: str  # name, number, sign or end
    text: str
    start: int
    end: int


def tokens_of(text: str) -> list[Token]:
    """The last is of the kind `end`."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(tr("A formula has at most {most:,} characters.", most=MAX_CHARACTERS))
    return [*map(_token, _TOKEN.finditer(text)), Token("end", "", len(text), len(text))]


def rename_columns(formula: str, names: dict[str, str]) -> str:
    """The same formula with each old name in `names` replaced by its new one."""
    tokens = tokens_of(formula)
    for token, following in reversed(list(pairwise(tokens))):
        if token.kind == "name" and token.text in names and following.text != "(":
            formula = formula[: token.start] + quoted_name(names[token.text]) + formula[token.end :]
    return formula


def _token(found: re.Match[str]) -> Token:
    if found["quoted"] is not None:
        return Token("name", re.sub(r"\\(.)", r"\1", found["quoted"]), *found.span())
    if name := found["statsmodels"] or found["name"]:
        return Token("name", name, *found.span())
    if found["number"]:
        return Token("number", found["number"], *found.span())
    return Token("sign", _SAME_SIGNS.get(found[0], found[0]), *found.span())
