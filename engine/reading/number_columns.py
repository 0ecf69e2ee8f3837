"""Settle what a column's numbers mean: their decimal mark, their unit, and which cells stray."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import Phrase, tr
from engine.data.read_options import AmbiguousError, DecimalMark
from engine.reading.notes import listing, quoted
from engine.reading.numerals import CURRENCY
from engine.reading.scans import MISSING, WORD, Form, NumberScan

# With these, a bare number in the same column is on another scale.
_SCALE = re.compile(r"[%‰kKMB]|bn|mn|Mio|million|thousand|lakh|Cr|[千万亿]")


def is_numeric(scan: NumberScan) -> bool:
    """A few stray words don't make a category, but `1, 2, 3, 4 or more` is one."""
    forms = scan.forms()
    strays = sum(forms[form] for form in _stray_forms(forms))
    numbers = forms.total() - forms[MISSING] - strays
    if strays <= min(1, numbers):
        return True
    if strays >= numbers:
        return False
    if strays <= max(2, numbers // 50):
        return True
    sample = scan.values[:10_000]
    return len(np.unique(sample[~np.isnan(sample)])) > min(12, numbers // 2)


def sure_marks(scan: NumberScan) -> set[DecimalMark]:
    """The decimal marks that cells such as `2,5` and `1,234.5` prove."""
    forms = scan.forms()
    strays = _stray_forms(forms)
    return {form.mark for form in forms if form.mark and form.sure and form not in strays}


def file_marks(scans: Iterable[NumberScan]) -> set[DecimalMark]:
    return set().union(*map(sure_marks, scans))


def settle_numbers(
    name: str,
    scan: NumberScan,
    chosen: DecimalMark | None,
    in_file: set[DecimalMark],
    separator: str | None,
) -> tuple[Floats, list[Phrase]]:
    forms, values = scan.forms(), scan.values
    strays = _stray_forms(forms)
    notes = []
    if unsure := [form for form in forms if not form.sure and form not in strays]:
        mark = _decimal_mark(name, scan, unsure, chosen, in_file, separator)
        if grouped := [form for form in unsure if form.mark != mark]:
            rows = scan.rows_with(grouped)
            scale = 100 if grouped[0].unit == "%" else 1
            values[rows] = np.rint(values[rows] * (1000 * scale)) / scale
            notes.append(
                Phrase(
                    "In “{name}”, {example} was read as having a thousands mark.",
                    name=name,
                    example=quoted(scan.examples[grouped[0]][0].text),
                )
            )
    if len(sure_marks(scan)) > 1:
        notes.append(Phrase("“{name}” has both decimal points and decimal commas.", name=name))
    if (unit := _unit(forms)) == "%":
        notes.append(Phrase("“{name}” is in percent, so 50% was read as 0.5.", name=name))
    elif unit:
        notes.append(Phrase("“{name}” was read without its unit {unit}.", name=name, unit=unit))
    if strays:
        values[scan.rows_with(strays)] = np.nan
        count = sum(forms[form] for form in strays)
        examples = sorted(e for form in strays for e in scan.examples[form] if e.row < len(values))
        notes.append(
            Phrase(
                "In “{name}”, cells that are not numbers like the rest count as missing: "
                "{texts} on line {lines}.",
                name=name,
                texts=listing([quoted(example.text) for example in examples], count),
                lines=listing([example.line for example in examples], count),
            )
        )
    return values, notes


def _unit(forms: Counter[Form]) -> str:
    units: Counter[str] = Counter()
    for form, count in forms.items():
        if form.kind == "number":
            units[form.unit] += count
    bare = units.pop("", 0)
    unit, count = max(units.items(), key=lambda item: item[1], default=("", 0))
    return unit if count >= bare or CURRENCY.fullmatch(unit) else ""


def _stray_forms(forms: Counter[Form]) -> list[Form]:
    unit = _unit(forms)
    is_scaled = _SCALE.fullmatch(CURRENCY.sub("", unit))
    accepted = {_singular(unit)} if is_scaled else {_singular(unit), ""}
    return [
        form
        for form in forms
        if form == WORD or (form != MISSING and _singular(form.unit) not in accepted)
    ]


def _singular(unit: str) -> str:
    """`1 year` and `2 Years` share a unit, but `m` and `ms`, or `mW` and `MW`, do not."""
    return unit.lower().removesuffix("s") if len(unit) > 2 else unit


def _decimal_mark(
    name: str,
    scan: NumberScan,
    unsure: list[Form],
    chosen: DecimalMark | None,
    in_file: set[DecimalMark],
    separator: str | None,
) -> DecimalMark:
    """The column's own proof comes first, then the user's word, then the other columns."""
    own = sure_marks(scan)
    for marks in (own, {chosen} if chosen else set(), in_file):
        if len(marks) == 1:
            return next(iter(marks))
    # A bare 1.234 is a decimal, except where semicolons suggest a country of decimal commas.
    plain_points = all(form.mark == "." and not CURRENCY.search(form.unit) for form in unsure)
    if plain_points and not in_file and separator != ";":
        return "."
    line, text, row = scan.examples[unsure[0]][0]
    as_decimal, as_thousands = f"{scan.values[row]:.15g}", f"{scan.values[row] * 1000:.12g}"
    point, comma = as_decimal, as_thousands
    if unsure[0].mark == ",":
        point, comma = comma, point
    raise AmbiguousError(
        tr(
            "In “{name}”, “{text}” on line {line} could be {point} or {comma}. "
            "Give the decimal mark: --decimal . for the first, or --decimal , for the second.",
            name=name,
            text=text,
            line=line,
            point=point,
            comma=comma,
        ),
        "decimal",
        {
            ".": tr("Decimal point: “{text}” is {value}", text=text, value=point),
            ",": tr("Decimal comma: “{text}” is {value}", text=text, value=comma),
        },
    )
