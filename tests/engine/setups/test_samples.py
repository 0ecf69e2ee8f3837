"""Setups name their sample, so its numbers may never change."""

from hashlib import sha256

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.setups.generators import Recipe
from engine.setups.samples import SAMPLES

AS_IN_VERSION_1 = {
    "seven-houses": "9721346596f22ebb",
    "line": "f044a9b50f1dff1e",
    "three-features": "5ab5805978d94f32",
    "area-bedrooms": "b4e472f8a218f29c",
    "wave": "ae796362cb3fb104",
    "boston": "3a62fd9caaba7f60",
}


def columns(key, **recipe):
    return [column.values for column in SAMPLES[key].table(Recipe(**recipe)).columns]


@pytest.mark.parametrize("key", AS_IN_VERSION_1)
def test_a_sample_has_the_numbers_that_it_always_had(key):
    assert sha256(np.array(columns(key), "<f8").tobytes()).hexdigest()[:16] == AS_IN_VERSION_1[key]


@pytest.mark.parametrize(("key", "tolerance"), [("three-features", 0.02), ("area-bedrooms", 0.05)])
@pytest.mark.parametrize("correlation", [0, 0.5, 0.9])
def test_the_features_have_the_correlation_asked_for(key, tolerance, correlation):
    first, second, *_ = columns(key, rows=20_000, correlation=correlation)
    assert np.corrcoef(first, second)[0, 1] == pytest.approx(correlation, abs=tolerance)


def test_noise_and_outliers_are_as_asked():
    x, y = columns("line", rows=20_000, noise=2.0, draw=7)
    assert np.std(y - 4 - 3 * x) == pytest.approx(2, rel=0.02)
    x, y = columns("line", noise=0.0, outliers=0.07)
    assert np.count_nonzero(np.abs(y - 4 - 3 * x) > 1) == 7


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_anscombes_sets_have_their_published_figures(number):
    x, y = columns("anscombe", set=number)
    figures = x.mean(), x.var(ddof=1), y.mean(), y.var(ddof=1), np.corrcoef(x, y)[0, 1]
    assert figures == pytest.approx([9, 11, 7.5, 4.125, 0.816], abs=0.003)


def test_only_what_a_sample_has_can_be_varied():
    with pytest.raises(InputError, match="no “correlation” to vary"):
        columns("line", correlation=0.5)
