from dataclasses import replace

import numpy as np
import pytest

from engine.advice.races import RACES
from engine.settings.settings import Settings
from engine.setups.setup import Pin, Setup, Stage
from gui.base.theme import DARK, LIGHT
from gui.plot.marks import Line
from tests.gui.driver import cells, marks, numbers


def race(user, title):
    user.pick(user.side.race.menu(), title)
    return cells(user.board.details.tabs["compare"].grid)[1:]


def test_a_pinned_run_stays_on_screen_and_can_be_returned_to(user):
    first = user.session.run
    user.click(user.side.pin)
    user.type(user.side.solver.alpha, "1")
    for plot in (user.board.contours.plots[0], user.board.cost.plot):
        assert len(marks(plot, Line, colour=LIGHT.pin_colours[0])[0].points) == first.last_step + 1
    tab = user.tab("compare")
    assert cells(tab.grid)[1][2:7] == ["0.3", "818", "5,726", "465,236", "converged"]
    tab.grid.selectRow(1)
    user.click(tab.use)
    assert user.session.settings == first.plan.settings
    tab.grid.selectRow(1)
    user.click(tab.unpin)
    assert not marks(user.board.cost.plot, Line, colour=LIGHT.pin_colours[0])


def test_the_ladder_runs_from_slow_to_diverged(user):
    rows = race(user, "ladder")
    assert [row[1] for row in rows] == ["α 0.01", "α 0.03", "α 0.1", "α 0.3", "α 1", "α 3"]
    assert [row[6] for row in rows] == ["converged"] * 5 + ["diverged"]
    user.press("Ctrl+Z")
    assert not user.scene.pinned_runs


def test_the_batch_modes_race_by_epoch_or_rows_read(user):
    user.sample("three features")
    assert [row[1] for row in race(user, "mini-batch")] == ["Batch", "Mini-batch 64", "Stochastic"]
    user.pick(user.board.cost.chooser.menu(), "rows read")
    curves = [marks(user.board.cost.plot, Line, colour=c)[0].points for c in LIGHT.pin_colours[:3]]
    assert [curve[4, 0] for curve in curves] == [800, 200, 4]


def test_every_update_rule_finishes_the_race(user):
    rows = race(user, "update rules")
    assert len(rows) == 6 and numbers(row[5] for row in rows) == pytest.approx(465_236, rel=1e-4)


def test_other_spaces_get_their_own_bowl_and_costs_in_the_targets_units(user):
    user.sample("4 + 3x")
    user.click(user.side.scaling.target_too)
    rows = race(user, "unscaled")
    first, second = (plot for plot in user.board.contours.plots if plot.isVisible())
    assert not marks(first, Line, colour=LIGHT.pin_colours[1]) and marks(
        second, Line, colour=LIGHT.pin_colours[1]
    )
    assert rows[0][5] == rows[1][5] and "target's units" in user.board.cost.plot.y_axis.text


def as_seen(colour, matrix):
    """In CIELAB, after Machado, Oliveira and Fernandes (2009)."""
    rgb = np.array([int(colour[k : k + 2], 16) for k in (1, 3, 5)]) / 255
    linear = np.clip(np.array(matrix) @ rgb**2.2, 0, 1)
    to_xyz = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]
    x, y, z = np.cbrt(to_xyz @ linear)
    return np.array([116 * y, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize(
    "matrix",
    [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],  # protanopia
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],  # deuteranopia
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],  # tritanopia
    ],
)
def test_run_colours_stay_apart_for_colour_blind_eyes(theme, matrix):
    seen = np.array([as_seen(colour, matrix) for colour in (theme.run, *theme.pin_colours)])
    gaps = np.linalg.norm(seen[:, None] - seen, axis=-1)
    assert gaps[np.triu_indices(len(seen), 1)].min() > 12


def test_a_pin_keeps_its_rows_when_the_file_is_read_again_and_undo_goes_back(user):
    path = user.open_text("x,y\n1,3\n2,5\n4,8\n7,9\n")
    user.click(user.side.pin)
    before = user.session.run.theta
    path.write_text("x,y\n1,3\n2,5\n4,8\n", "utf-8")
    user.press("Ctrl+R")
    user.click(user.side.pin)
    old, new = user.scene.pinned_runs
    assert [each.run.bowl.design.rows for each in (old, new)] == [4, 3]
    assert list(old.run.theta) == list(before)
    assert old.name.startswith("earlier data") and "earlier" not in new.name
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert user.scene.run.bowl.design.rows == 4
    assert user.scene.run.bowl.same_space(user.scene.pinned_runs[0].run.bowl)


def test_a_pin_that_cannot_run_is_dropped_and_named(user):
    pins = Pin("", Settings(degree=9)), Pin("", Settings(degree=2))
    user.session.open(Setup(user.session.data, Stage(pins=pins)))
    user.settle()
    assert [each.run.plan.settings.degree for each in user.scene.pinned_runs] == [2]
    assert "more terms than rows" in user.space.toast.text()


def test_a_race_of_seven_takes_the_place_of_a_pin(user, monkeypatch):
    def seven(plan):
        return [replace(plan.settings, alpha=(k + 1) / 10) for k in range(7)]

    monkeypatch.setitem(RACES, "updates", replace(RACES["updates"], entrants=seven))
    user.click(user.side.pin)
    user.session.race("updates")
    user.settle()
    assert [each.place for each in user.scene.pinned_runs] == list(range(7))
    assert "Undo brings them back" in user.space.toast.text()


def test_a_race_replaces_the_last_race_and_keeps_ones_own_pin(user):
    user.type(user.side.solver.alpha, "1.2")
    user.click(user.side.pin)
    race(user, "ladder")
    assert [row[2] for row in race(user, "unscaled")] == ["1.2", "0.3", "3e-6"]


def test_runs_are_named_by_what_differs_even_where_one_has_the_default(user):
    for l2 in (0.0, 5.0):
        user.session.change(l2=l2)
        user.settle()
        user.click(user.side.pin)
    assert [pinned.name for pinned in user.scene.pinned_runs] == ["L2 = 0", "L2 = 5"]


def test_a_lone_pin_is_named_by_how_it_differs_from_the_run(user):
    user.click(user.side.pin)
    user.session.change(degree=2)
    user.settle()
    assert user.scene.pinned_runs[0].name == "degree 1"


def test_runs_of_other_models_say_what_their_figures_are_of(user):
    rows = (f"{k},{k * k % 7 if k % 2 else ''},{k + k % 3 + 1}" for k in range(1, 41))
    user.open_text("\n".join(["x,z,y", *rows]))
    user.session.change(formula="y ~ x", cv=5)
    user.settle()
    user.click(user.side.pin)
    user.session.change(formula="log(y) ~ x + z + I(x^2) + sqrt(x) + log(x)")
    user.settle()
    own, pinned = cells(user.tab("compare").grid)
    assert pinned[1] == "y ~ x" and pinned[3] != own[3]
    assert own[2].endswith("on 20 rows") and pinned[2].endswith("on 40 rows")
    assert own[6].endswith("(log(y))") and pinned[6].endswith("(y)")


def test_a_pin_on_earlier_rows_follows_a_rename(user):
    user.click(user.side.pin)
    user.session.editor.remove_rows([0])
    user.session.editor.rename_column("price", "cost")
    user.settle()
    design = user.scene.pinned_runs[0].run.bowl.design
    assert (design.rows, design.target.name) == (7, "cost")


def test_a_reload_that_loses_a_feature_keeps_the_target_and_says_so(user):
    path = user.open_text("y,a,b\n1,3,1\n2,5,0\n4,8,7\n7,9,2\n")
    user.session.change(target="y", features=("a", "b"))
    path.write_text("y,a,c\n1,3,1\n2,5,0\n4,8,7\n7,9,2\n", "utf-8")
    user.press("Ctrl+R")
    assert user.scene.run.bowl.design.formula.text() == "y ~ a"
    assert "no longer has “b”" in user.space.toast.text()


def test_a_pin_is_on_todays_data_again_when_a_cell_gets_its_value_back(user):
    for price in (7000.0, None, 9000.0, 7000.0):
        if price is None:
            user.click(user.side.pin)
        else:
            user.session.editor.set_cells({0: {"price": price}})
        user.settle()
    assert not user.scene.pinned_runs[0].has_other_data
