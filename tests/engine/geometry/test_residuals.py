import numpy as np
import pytest
import statsmodels.api as sm

from engine.geometry.residuals import diagnose, influence
from engine.problem.bowl import build_bowl
from engine.settings.settings import Settings
from tests.engine.support import table_of

RANDOM = np.random.default_rng(3)
X = RANDOM.normal(size=(60, 4))
X[:, 3] = np.arange(60) == 7  # as a category with one member
Y = 3 * X[:, 0] - 2 * X[:, 1] + RANDOM.normal(size=60) + 9 * (np.arange(60) == 20)


def bowl_for(**settings):
    table = table_of(dict(zip("abcdy", [*X.T, Y], strict=True)))
    return build_bowl(table, Settings(target="y", features=tuple("abcd"), **settings))


@pytest.mark.filterwarnings("ignore:The design matrix is rank-deficient")  # without row 7
@pytest.mark.parametrize(("l1", "kept"), [(0, [0, 1, 2, 3]), (30, [0, 1])])
def test_influence_is_that_of_least_squares_on_the_terms_kept(l1, kept):
    bowl = bowl_for(l1=l1)
    assert np.flatnonzero(bowl.optimum[1:]).tolist() == kept
    others = np.arange(60) != 7
    with np.errstate(all="ignore"):
        known = sm.OLS(Y, sm.add_constant(X[:, kept])).fit().get_influence()
        wanted = known.cooks_distance[0], known.resid_studentized_external
    for found, expected in zip(influence(bowl), wanted, strict=True):
        assert found[others] == pytest.approx(expected[others])


@pytest.mark.parametrize("penalty", [{}, {"l1": 0.5}, {"l2": 0.01}, {"l2": 5.0}])
def test_only_the_planted_row_is_an_outlier(penalty):
    assert list(diagnose(bowl_for(**penalty)).outliers) == [20]
