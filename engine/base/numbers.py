"""Numbers written for people."""

import math

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


def show(value: float, digits: int = 4) -> str:
    """At least `digits` significant digits, with thousands marks and a true minus sign."""
    if not math.isfinite(value):
        return "—"
    if value == 0:
        return "0"
    exponent = math.floor(math.log10(abs(value)))
    if -5 < exponent < max(9, digits):
        text = f"{value:,.{max(0, digits - 1 - exponent)}f}"
        text = text.rstrip("0").rstrip(".") if "." in text else text
    else:
        mantissa, power = f"{value:.{digits - 1}e}".split("e")
        text = f"{float(mantissa):.{digits}g}e{int(power)}"
    return text.replace("-", "−")


def show_r2(r2: float, digits: int = 4) -> str:
    """With two digits beyond its nines, so that only a perfect fit reads as 1."""
    if 1e-12 < 1 - r2 < 1:
        digits = max(digits, 1 - math.floor(math.log10(1 - r2)))
    return show(r2, digits)


def typed(value: float, digits: int = 12) -> str:
    """As one would type it: 0.003, 9e-7."""
    mantissa, _, power = f"{value:.{digits}g}".partition("e")
    return f"{mantissa}e{int(power)}" if power else mantissa


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def signed_sum(parts: list[str], minus: str = "−") -> str:
    """a − b + c, from parts of which the negative ones start with `minus`."""
    rest = (f" {minus} {p[1:]}" if p.startswith(minus) else f" + {p}" for p in parts[1:])
    return parts[0] + "".join(rest)
