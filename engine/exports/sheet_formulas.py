"""The workbook's formulas. On the Predict sheet, B holds what is typed and E the number in use."""

from dataclasses import dataclass

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.levels import folded, keeps_case
from engine.exports.coefficients import Cell
from engine.exports.expressions import Language
from engine.model.equation import Equation
from engine.problem.terms import GAP, Factor, Input, Term

FIRST_INPUT = 6  # rows are numbered as on the sheets
_FIRST_TERM = 3  # below the intercept
_SERIAL_OF_1970 = 25569  # spreadsheets count days from the end of 1899
_LONGEST_FORMULA = 8192


@dataclass(frozen=True)
class _Shape:
    """Terms that differ only in their levels share one formula."""

    numbers: tuple[Factor, ...]
    categories: tuple[str, ...]


class SheetFormulas:
    def __init__(self, equation: Equation) -> None:
        self._equation = equation
        self._rows = {source.name: row for row, source in enumerate(equation.inputs, FIRST_INPUT)}
        self._groups: dict[_Shape, list[tuple[Term, float]]] = {}
        for term, weight in zip(equation.terms, equation.weights, strict=True):
            self._groups.setdefault(self._shape(term), []).append((term, weight))
        self._language = Language(
            value=lambda source: f"E{self._rows[source.name]}",
            indicator=lambda source, _gap: f"ISBLANK(B{self._rows[source.name]})",
            function=lambda function: function.spreadsheet,
            times="*",
            power="{base}^{power}",
            centred=lambda base, source, centre: f"({base}-({on_sheet(source, centre):.17G}))",
        )

    def term_rows(self) -> list[list[Cell]]:
        """For the Terms sheet: each term, its weight, and the number of each of its levels."""
        inputs = self._equation.by_name
        return [
            [term.label(inputs), weight, *(_level_number(inputs[f.column], f) for f in levels)]
            for group in self._groups.values()
            for term, weight in group
            for levels in [self._levels(term)]
        ]

    def level_rows(self) -> list[list[Cell]]:
        """For the Levels sheet: column, level, its number, and its spelling without case."""
        return [
            [source.name, level, number, None if keeps_case(level) else folded(level)]
            for source in self._equation.inputs
            for number, level in enumerate(source.levels, 1)
        ]

    def level_range(self, source: Input, column: str) -> str:
        earlier = self._equation.inputs[: self._rows[source.name] - FIRST_INPUT]
        first = 2 + sum(len(each.levels) for each in earlier)
        return f"Levels!${column}${first}:${column}${first + len(source.levels) - 1}"

    def value_in_use(self, source: Input) -> str:
        """A number, or a level's number; 0 is the level of a gap."""
        cell = f"B{self._rows[source.name]}"
        if not source.levels:
            fill = f"{on_sheet(source, source.typical):.17G}" if source.fills else "NA()"
            return f"=IF(ISNUMBER({cell}),{cell},IF(ISBLANK({cell}),{fill},NA()))"
        fill = str(source.levels.index(source.typical_level) + 1) if source.fills else "NA()"
        levels, numbers, loose = (self.level_range(source, column) for column in "BCD")
        tidy = f'TRIM(SUBSTITUTE({cell},CHAR(10)," "))'
        # EXACT, unlike the lookup functions, heeds case and knows no wildcards.
        matches = [
            f"EXACT({levels},{cell})",
            f'(EXACT({levels},{tidy})+EXACT({levels}&".0",{tidy})>0)',
            f'({loose}<>"")*(EXACT({loose},LOWER({tidy}))+EXACT({loose}&".",LOWER({tidy})))',
        ]
        formula = fill
        for match in reversed(matches):
            formula = f"IF(SUMPRODUCT(--({match}))=1,SUMPRODUCT({match}*{numbers}),{formula})"
        return f'=IF({tidy}="",{0 if source.has_gaps else fill},{formula})'

    def note(self, source: Input) -> str:
        cell = f"B{self._rows[source.name]}"
        filled = '"filled in"' if source.fills else '""'
        if source.levels:
            count = f'SUMPRODUCT(--({self.level_range(source, "B")}={cell}&""))'
            return f'=IF({count}=0,{filled},"")'
        low, high = on_sheet(source, source.low), on_sheet(source, source.high)
        outside = f'IF(OR({cell}<{low:.17G},{cell}>{high:.17G}),"outside the training range","")'
        return f"=IF(ISNUMBER({cell}),{outside},{filled})"

    def shares(self) -> dict[str, str]:
        """What each input adds. A product counts under the first of its inputs."""
        parts: dict[str, list[str]] = {name: [] for name in self._rows}
        first = _FIRST_TERM
        for shape, group in self._groups.items():
            last = first + len(group) - 1
            chosen = [f"Terms!$B${first}:$B${last}"]
            for place, name in enumerate(shape.categories):
                column = _column_letters(2 + place)
                chosen.append(f"(Terms!${column}${first}:${column}${last}=E{self._rows[name]})")
            product = [
                f"SUMPRODUCT({'*'.join(chosen)})" if shape.categories else f"Terms!$B${first}"
            ]
            if shape.numbers:
                product.append(self._language.term(Term(shape.numbers), self._equation.by_name))
            parts[group[0][0].columns[0]].append("*".join(product))
            first = last + 1
        shares = {name: "=" + ("+".join(products) or "0") for name, products in parts.items()}
        if max(map(len, shares.values())) > _LONGEST_FORMULA:
            raise InputError(
                tr("This model has too many products for a workbook. Choose another format.")
            )
        return shares

    def prediction(self) -> str:
        total = f"Terms!$B$2+SUM(C{FIRST_INPUT}:C{max(self._rows.values())})"
        return "=" + self._language.in_target_units(f"({total})", self._equation)

    def _levels(self, term: Term) -> list[Factor]:
        return [f for f in term.factors if self._equation.by_name[f.column].levels]

    def _shape(self, term: Term) -> _Shape:
        levels = self._levels(term)
        numbers = tuple(factor for factor in term.factors if factor not in levels)
        return _Shape(numbers, tuple(factor.column for factor in levels))


def on_sheet(source: Input, value: float) -> float:
    return value + _SERIAL_OF_1970 if source.kind == "date" else value


def _level_number(source: Input, factor: Factor) -> int:
    return 0 if factor.level == GAP else source.levels.index(factor.level or GAP) + 1


def _column_letters(index: int) -> str:
    from xlsxwriter.utility import xl_col_to_name

    return str(xl_col_to_name(index))
