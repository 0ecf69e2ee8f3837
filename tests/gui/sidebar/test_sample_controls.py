import numpy as np
import pytest

from tests.gui.driver import along


def column(user, name):
    return user.session.data.table.column(name).values


def test_a_generated_sample_is_varied_by_sliders_and_boxes(user):
    assert user.side.data.vary.isHidden()
    user.sample("three features")
    first, round_bowl = column(user, "y"), user.session.run.bowl.condition
    user.click(user.side.data.vary)
    controls = user.side.data.sample_controls
    slider = controls.sliders["correlation"]
    user.drag(slider, along(slider, 0.1), along(slider, 1))
    assert controls.fields["correlation"].text() == "0.99"
    assert user.session.run.bowl.condition > 100 * round_bowl
    user.type(controls.fields["rows"], "1,000")
    user.type(controls.fields["outliers"], "5")
    assert (len(column(user, "y")), user.session.data.recipe.outliers) == (1000, 0.05)
    before = column(user, "y")
    user.click(controls.new_draw)
    assert not np.array_equal(column(user, "y"), before)
    user.press("Ctrl+Z")
    assert np.array_equal(column(user, "y"), before)
    user.type(controls.fields["rows"], "2")
    assert (
        "from 3 to 100,000" in user.space.toast.text() and controls.fields["rows"].text() == "1000"
    )
    user.click(controls.reset)
    assert np.array_equal(column(user, "y"), first)


def test_anscombes_sets_are_a_click_apart(user):
    user.sample("Anscombe")
    tops = []
    for button in user.side.data.sets:
        user.click(button)
        bowl = user.session.run.bowl
        assert bowl.unscaled(bowl.optimum) == pytest.approx([3, 0.5], abs=0.003)
        tops.append(column(user, "y").max())
    assert tops == [10.84, 9.26, 12.74, 12.5] and "Anscombe, 1973" in user.side.data.notes.text()
