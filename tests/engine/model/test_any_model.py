"""Any formula and settings on any small table give a usable model, or a message."""

import runpy

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.advice.advice import advise
from engine.base.errors import InputError
from engine.descent.descent import fit
from engine.exports.formats import MODEL_FORMATS, export_model
from engine.model.coefficient_table import coefficient_rows
from engine.model.model import model_of
from engine.model.model_file import read_model
from engine.settings.settings import Settings
from engine.validation.curves import validation_curve
from tests.engine.support import homes, predict_rows, table_of

VARIABLES = st.sampled_from(
    [
        *("area", "age", "zone", "lift", "factor(rooms)", "twice", "flat"),
        *("log(area)", "sqrt(age)", "I(1/age)", "I(area^2)", "poly(age, 2)"),
    ]
)
EFFECTS = st.builds(str.join, st.sampled_from(":*"), st.lists(VARIABLES, min_size=1, max_size=2))
SETTINGS = st.builds(
    Settings,
    formula=st.builds(
        "{} ~ {}{}".format,
        st.sampled_from(["price", "log(price)", "sqrt(price)"]),
        st.lists(EFFECTS, min_size=1, max_size=3).map(" + ".join),
        st.sampled_from(["", "", " - 1"]),
    ),
    missing=st.sampled_from(["drop", "fill"]),
    degree=st.sampled_from([1, 1, 2, "cv"]),
    l1=st.sampled_from([0, 0, 0.5, "cv"]),
    l2=st.sampled_from([0, 0, 2.0]),
    cv=st.sampled_from([None, 3, "loo"]),
    holdout=st.sampled_from([0, 0.3]),
    scaling=st.sampled_from([None, "minmax", "none"]),
    scale_target=st.booleans(),
    solver=st.just("normal"),
)


@settings(max_examples=60)
@given(SETTINGS, st.sampled_from([3, 6, 12, 40]), st.integers(0, 99))
def test_any_model_can_be_judged_saved_and_used(tmp_path_factory, chosen, rows, seed):
    columns = homes(rows, gaps=True, seed=seed)
    columns = {"twice": 2 * columns["area"], "flat": np.full(rows, 3.0)} | columns
    try:
        run = fit(table_of(columns), chosen)
    except InputError as refusal:
        assert str(refusal).endswith(".")
        return
    design, model = run.bowl.design, model_of(run)
    assert advise(run).headline and coefficient_rows(run.bowl, run.theta)
    for against in ("l1", "l2", "degree", "rows")[seed % 4 :][: 1 if design.rows > 4 else 0]:
        assert np.isfinite(validation_curve(run.bowl, chosen, against).validation).all()

    folder = tmp_path_factory.getbasetemp()
    for suffix in MODEL_FORMATS:
        export_model(model, folder / f"drawn{suffix}")
    assert read_model(folder / "drawn.json") == model
    training = design.table_rows(np.arange(design.rows))
    rows_given = {name: values[training] for name, values in columns.items()}
    predicted = np.array([each.values[0] for each in predict_rows(model, rows_given)])
    rmse = np.sqrt(np.mean((predicted - rows_given["price"]) ** 2))
    assert rmse == pytest.approx(run.scores.rmse, rel=1e-5, abs=1e-4)
    first_row = {name: values[0] for name, values in rows_given.items()}
    exported = runpy.run_path(str(folder / "drawn.py"))["predict"](first_row)
    assert exported == pytest.approx(predicted[0], rel=1e-6)
