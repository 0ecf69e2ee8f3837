"""The command in a report repeats its fit."""

import shlex

import pytest

from engine.commands.arguments import load_setup, parse_arguments
from engine.commands.command_line import command_for
from engine.data.read_options import Pasted, ReadOptions
from engine.settings.settings import Settings
from engine.setups.source import load_data

OPTIONS = ReadOptions(cell_range="A1:D20", types={"rooms": "category"}, missing_codes=("-999",))


@pytest.mark.parametrize(
    "settings",
    [
        Settings(formula="log(price) ~ `area` * region", l1="cv", cv="loo", exclude=(1, 2, 7)),
        Settings(target="area", features=("price", "rooms"), intercept=False, start=(-1.5, 2e-9)),
        Settings(missing="fill", scale_target=True, holdout=0.1, degree=2, steps=10**11),
    ],
)
@pytest.mark.parametrize("origin", ["houses.csv", "seven-houses", "wave"])
def test_the_command_gives_the_same_data_and_settings(settings, origin, folder):
    data = load_data(folder / origin, OPTIONS) if "." in origin else load_data(origin)
    setup = load_setup(parse_arguments(shlex.split(command_for(data, settings))[1:]))
    assert (setup.stage.settings, setup.data.options) == (settings, data.options)
    assert str(folder) not in command_for(data, settings)


def test_pasted_cells_have_no_command():
    assert command_for(load_data(Pasted("cells", "x\ty\n1\t2\n3\t5\n")), Settings()) is None


def test_a_file_that_has_changed_since_has_no_command(folder):
    data = load_data(folder / "houses.csv")
    (folder / "houses.csv").write_text("x,y\n1,2\n3,5\n", "utf-8")
    assert command_for(data, Settings()) is None
