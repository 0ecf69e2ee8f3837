import pytest

from tests.gui.driver import cells, numbers


def test_the_step_table_adds_up(user):
    user.type(user.side.solver.alpha, "1.45")
    user.go_to(6)
    tab = user.board.details.tabs["step"]
    assert cells(tab.grid)[0] == ["θ₀ intercept", "6,858.2", "−969.92", "1,406.4", "8,264.6"]
    assert tab.cost.text() == "J falls from 1,923,611 to 1,400,893."
    assert "overshoots" in tab.remark.text()


@pytest.mark.parametrize("solver", ["batch", "minibatch"])
def test_rows_and_matrices_give_the_kernels_gradient(user, solver):
    user.sample("three features")
    user.session.change(solver=solver, l2=30.0)
    user.go_to(3)
    tab = user.board.details.tabs["step"]
    gradient = numbers(row[2] for row in cells(tab.grid))
    user.click(tab.options["rows"])
    *shares, total = (numbers(row[-4:]) for row in cells(tab.grid))
    assert len(shares) == {"batch": 200, "minibatch": 8}[solver] + 1
    assert total == pytest.approx(gradient) and sum(shares) == pytest.approx(gradient, abs=2e-3)
    user.click(tab.options["matrix"])
    assert numbers(row[0] for row in tab.matrices.parts()[-1].cells) == pytest.approx(gradient)
