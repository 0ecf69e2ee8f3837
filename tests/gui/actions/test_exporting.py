import json
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from gui.base.theme import LIGHT
from gui.dialogs.export import ExportDialog
from gui.dialogs.predictions import ModelDialog
from tests.gui.panels.support import model_panel


def export(user, name, kind=".json", which=None):
    user.press("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    if which:
        getattr(dialog, which).click()
    user.choose(dialog.kind, kind)
    user.click(dialog.save)
    user.give_path(user.folder / name)
    return user.folder / name


def test_export_takes_the_end_unless_the_step_on_screen_is_picked(user):
    user.go_to(4)
    end = json.loads(export(user, "end.json").read_text("utf-8"))
    assert (end["step"], end["verdict"]) == (818, "converged")
    early = json.loads(export(user, "early.json", which="on_screen").read_text("utf-8"))
    assert (early["step"], early["verdict"]) == (4, "stopped-early")
    assert early["theta"] == user.scene.theta.tolist()


def test_a_saved_model_reopens_and_predicts_without_the_data(user):
    path = export(user, "houses.json")
    user.sample("Boston")
    user.open(path)
    predictor = user.dialog(ModelDialog).predictor
    user.type(predictor.form.boxes["area"], "300")
    assert predictor.answer.text() == "10,404.79"


def test_a_diverged_run_exports_only_the_exact_fit_or_its_history(user):
    user.type(user.side.solver.alpha, "3")
    user.press("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    assert not dialog.end.isEnabled() and dialog.on_screen.isHidden()
    user.click(dialog.as_text)
    assert QApplication.clipboard().text().startswith("price = 1771.8")
    assert (
        export(user, "run.csv", "history").read_text("utf-8").splitlines()[-1].endswith("diverged")
    )


def test_a_name_without_a_suffix_gets_the_formats(user):
    export(user, "predictor", ".py")
    assert "def predict" in (user.folder / "predictor.py").read_text("utf-8")


def test_the_input_file_is_never_overwritten(user):
    path = user.open_text("x,y\n1,3\n2,5\n4,9\n")
    export(user, path.name, ".csv")
    assert "is an input" in user.answer("OK") and path.read_text("utf-8").startswith("x,y")


def test_a_damaged_model_is_named(user):
    run = user.session.run
    user.open_text('{"format": "thetascope-model", "version": 1}', "damaged.json")
    assert "damaged" in user.answer("OK") and user.session.run is run


def test_pictures(user):
    user.go_to(6)
    for name in ("panels.png", "panels.svg", "panels.pdf"):
        user.press("Ctrl+Shift+S")
        user.give_path(user.folder / name)
    with Image.open(user.folder / "panels.png") as picture:
        colours = {"#{:02x}{:02x}{:02x}".format(*rgb) for _, rgb in picture.getcolors(10**6)}
    assert {LIGHT.run, LIGHT.data, LIGHT.good} <= colours
    svg = ElementTree.parse(user.folder / "panels.svg").getroot()
    assert "Step 6 → 7" in "".join(svg.itertext()) and not svg.findall(".//{*}image")
    assert (user.folder / "panels.pdf").read_bytes().startswith(b"%PDF")
    user.press("Ctrl+2")
    user.press("Ctrl+Shift+C")
    assert QApplication.clipboard().image().width() == 1440


def test_the_run_as_a_gif(user):
    user.session.change(steps=8)
    user.settle()
    user.space.take_picture(user.window.exporting.save_film, "contours")
    user.give_path(user.folder / "run.gif")
    with Image.open(user.folder / "run.gif") as film:
        assert film.n_frames == 9
        assert film.convert("RGB").getpixel((360, 20)) == (255, 255, 255)
    assert user.dialog(QMessageBox) is None


@pytest.mark.parametrize(
    ("suffix", "command"),
    [
        (".svg", ["rsvg-convert", "-o", "seen.png", "drawn.svg"]),
        (".pdf", ["pdftoppm", "-png", "-singlefile", "drawn.pdf", "seen"]),
    ],
)
def test_another_program_sees_in_a_vector_picture_what_the_png_shows(user, suffix, command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    user.sample("Boston")
    user.go_to(20)
    for name in ("drawn.png", "drawn" + suffix):
        user.press("Ctrl+Shift+S")
        user.give_path(user.folder / name)
    subprocess.run(command, cwd=user.folder, check=True)

    def blurred(name):
        with Image.open(user.folder / name) as picture:
            return np.asarray(picture.convert("RGB").resize((55, 34)), float)

    assert np.abs(blurred("seen.png") - blurred("drawn.png")).max() < 35


def test_a_picture_keeps_the_zoom_and_what_was_typed(user):
    user.press("End")
    user.type(model_panel(user, "predict").predictor.form.boxes["area"], "300")
    user.board.fit.plot.zoom_to(np.array([331.0, 0]), np.array([339.0, 9]))
    user.press("Ctrl+Shift+S")
    user.give_path(user.folder / "panels.svg")
    words = "".join(ElementTree.parse(user.folder / "panels.svg").getroot().itertext()).split()
    assert "10,404.79" in words and "334" in words


def test_a_setup_is_offered_its_own_name_again(user):
    def offered():
        user.press("Ctrl+S")
        chooser = user.dialog(QFileDialog)
        chooser.reject()
        return Path(chooser.selectedFiles()[0]).stem

    user.press("Ctrl+S")
    user.give_path(user.folder / "week 3.thetascope")
    assert offered() == "week 3"
    user.open_text("x,y\n1,2\n3,5\n")
    assert offered() == "table"
    user.open(user.folder / "week 3.thetascope")
    assert offered() == "week 3"
