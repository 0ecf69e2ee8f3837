"""One model with everything that an export can get wrong, and rows to try it on."""

import numpy as np
import pytest

from engine.descent.descent import fit
from engine.model.model import model_of
from engine.prediction.predictions import predict_typed
from engine.problem.terms import date_text
from engine.settings.settings import Settings
from tests.engine.support import table_of

HOSTILE = ["=1+1", "a<b", '"""', "it's", "class", "面积", "two\nlines", "<r>x</r>", "{0}%s\\", "@a"]
LEVELS = [*HOSTILE, "Aa", "aa", "a*", "4"]


@pytest.fixture(scope="session")
def awkward_table():
    random, m = np.random.default_rng(0), 280
    columns = {name: random.normal(size=m) for name in HOSTILE}
    columns["year"] = random.integers(1990, 2021, m)
    columns["day"] = 19_000 + random.integers(0, 4000, m) / 4
    columns["-kind\n'"] = LEVELS * (m // len(LEVELS))
    y = 500 + 20 * np.sin(columns["year"] / 5) + columns["day"] / 100 + random.normal(size=m)
    return table_of(columns | {'=y"""\n%}': y}, dates=("day",))


@pytest.fixture(scope="session", params=[{"degree": 5}, {"intercept": False}], ids=str)
def model(request, awkward_table):
    return model_of(fit(awkward_table, Settings(solver="normal", **request.param)))


@pytest.fixture(scope="session")
def cases(model, awkward_table):
    """For each level, a row as a person would give it and what the app predicts for it."""

    def given(column, row):
        value = float(column.values[row])
        if column.kind == "number":
            return value
        return date_text(value) if column.kind == "date" else column.show(value)

    rows = [{c.name: given(c, i) for c in awkward_table.columns[:-1]} for i in range(len(LEVELS))]
    typed = ({name: str(value) for name, value in row.items()} for row in rows)
    expected = [predict_typed(model, texts).values[0] for texts in typed]
    assert np.isfinite(expected).all()
    return rows, expected
