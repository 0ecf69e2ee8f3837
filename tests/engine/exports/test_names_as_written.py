"""The reader tidies blanks and line breaks. People go on using the file's own spelling."""

import csv
import runpy
import shutil
import subprocess

import pytest

from engine.descent.descent import fit
from engine.exports.formats import export_model
from engine.model.model import model_of
from engine.settings.settings import Settings
from engine.setups.source import load_data

TEXT = '"floor\narea", zone ,y\n1,"old\ntown",3\n2,new,15\n4,"old\ntown",9\n7,new,25\n'


@pytest.fixture
def model(tmp_path):
    (tmp_path / "table.csv").write_text(TEXT)
    table = load_data(tmp_path / "table.csv").table
    return model_of(fit(table, Settings(features=("floor\narea", " zone "), solver="normal")))


def test_the_python_export_takes_the_files_own_rows(model, tmp_path):
    export_model(model, tmp_path / "model.py")
    predict = runpy.run_path(str(tmp_path / "model.py"))["predict"]
    with (tmp_path / "table.csv").open(newline="") as file:
        assert list(map(predict, csv.DictReader(file))) == pytest.approx([3, 15, 9, 25])


@pytest.mark.skipif(not shutil.which("octave"), reason="GNU Octave is not installed")
def test_the_octave_export_takes_a_level_with_its_line_break(model, tmp_path):
    export_model(model, tmp_path / "model.m")
    call = "disp(model({4, ['old', char(10), 'town']}))"
    command = ["octave", "--no-gui", "--norc", "--quiet", "--eval", call]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert float(done.stdout) == pytest.approx(9)
