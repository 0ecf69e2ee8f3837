"""The equation that people read."""

import re

import numpy as np
import pytest

from engine.descent.descent import fit
from engine.model.equation import equation_text
from engine.settings.settings import Settings
from tests.engine.support import table_of

YEARS = np.arange(1990.0, 2021)
SALES = np.sin(YEARS / 7) + 0.01 * (YEARS % 3)


def text_at(degree):
    run = fit(table_of({"year": YEARS, "y": SALES}), Settings(degree=degree, solver="normal"))
    return equation_text(run.bowl, run.theta)


@pytest.mark.parametrize("degree", [2, 3])
def test_low_powers_are_multiplied_out_with_digits_enough_to_predict(degree):
    text = text_at(degree).replace(",", "").replace("−", "-").replace("- ", "-")
    weights = [float(number) for number in re.findall(r"-?\d[\d.]*(?:e-?\d+)?", text, re.ASCII)]
    wanted = np.polynomial.Polynomial.fit(YEARS, SALES, degree)(YEARS)
    assert np.polynomial.polynomial.polyval(YEARS, weights) == pytest.approx(wanted, abs=1e-3)


def test_high_powers_stay_centred():
    assert "(year − 2005)⁶" in text_at(6)
