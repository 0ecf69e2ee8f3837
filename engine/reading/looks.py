"""What a single cell looks like, before its column has had a say."""

import re
from functools import lru_cache
from typing import Literal

from engine.reading.dates import spell_date
from engine.reading.missing import is_missing
from engine.reading.numerals import plain, spell_number

Look = Literal["missing", "value", "word"]
_SAME_DIGITS = str.maketrans("123456789", "1" * 9)
# Patterns for the labels of summary rows, in lower case.
TOTAL = (
    r"totals?|sum|summe|gesamt|insgesamt|ergebnis|totale|totaal|totalt|somme|suma|soma|razem"
    r"|итого?|всего|合计|合計|总计|總計|汇总|匯總|集計|합계"
)
SUBTOTAL = r"sub[- ]?totals?|zwischensumme|sous-total|小[计計]"
GRAND = r"grand |overall total|gesamt(?:summe|ergebnis)|total g[eé]n[eé]ral|общий итог"
STATISTIC = (
    r"mean|average|avg|median|min(?:imum)?|max(?:imum)?|count|sd|std\.? ?(?:dev)?|stdev|variance"
    r"|standard deviation|mittelwert|durchschnitt|moyenne|promedio|média|media|среднее|平均值?"
)
_SUMMARY = re.compile(rf"(?:{GRAND})?(?:{SUBTOTAL}|{TOTAL}|{STATISTIC})|totals? \w+")


def look(cell: str) -> Look:
    """A value is a number, a time or a date."""
    cell = cell.strip()
    return _look(cell.translate(_SAME_DIGITS)) if len(cell) < 100 else "word"


@lru_cache(maxsize=4096)
def _look(cell: str) -> Look:
    if is_missing(cell):
        return "missing"
    text = plain(cell)
    return "value" if spell_number(text) or spell_date(text) else "word"


def is_plain_number(cell: str) -> bool:
    """Neither a date, a time nor a number with letters, such as the name `1st`."""
    numeral = spell_number(plain(cell.strip().translate(_SAME_DIGITS)))
    return numeral is not None and not numeral.unit[:1].isalpha()


def filled(cells: list[str]) -> list[str]:
    return [text for cell in cells if (text := cell.strip())]


def is_summary(cells: list[str]) -> bool:
    """Whether a row starts with a label such as “Total” or “Mean”."""
    label = next(iter(filled(cells)), "").lower().rstrip(":： ")
    return _SUMMARY.fullmatch(label) is not None


def is_remark(cells: list[str]) -> bool:
    """A comment, a code fence or a ruled line, as opposed to `#N/A` or `#12 High Street,3`."""
    first = cells[0].lstrip() if cells else ""
    if first.startswith(("#", "//")) and not is_missing(first):
        return first[1:2] in ("", " ", "#", "/") or "value" not in map(look, cells[1:])
    if first.startswith("%"):  # as MATLAB comments, but also as the name “% fat”
        return len(filled(cells)) == 1
    if first[:1] in ("", "-", "=", "+", ":", "`", "_"):
        texts = filled(cells)
        ruled = all(len(text) > 2 and not text.strip("-=+:|_ ") for text in texts)
        return first.startswith("```") or (bool(texts) and ruled)
    return False
