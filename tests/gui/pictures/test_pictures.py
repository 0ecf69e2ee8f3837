import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from engine.commands.dispatch import dispatch
from gui.app.render import render
from gui.base.theme import LIGHT
from gui.pictures.panel_state import PanelState
from gui.pictures.pictures import PictureRenderer, at_once


def words_in_picture(user, panel=None, size=None):
    with PictureRenderer(LIGHT, panel, PanelState(), size) as renderer:
        content = at_once(renderer.svg(user.scene))(None)
    return " ".join("".join(ElementTree.fromstring(content).itertext()).split())


def test_a_picture_grows_to_hold_its_table_or_counts_the_rows_left_out(user):
    user.sample("Boston")
    assert "θ₁₂ LSTAT" in words_in_picture(user)
    small = words_in_picture(user, "details", (600, 300))
    shown = sum(f"θ{digit} " in small for digit in "₀₁₂₃₄₅₆₇₈₉")
    assert shown > 2 and f"and {13 - shown} more rows" in small


def test_the_caption_gives_alpha_and_the_equation_on_screen(user):
    user.press("Home")
    assert "α = 0.3 · step 0 · price = 0" in words_in_picture(user, "cost")
    assert "step 818 · price = 1,772 + 28.777 × area" in words_in_picture(user, "residuals")


def test_plots_are_on_the_same_paper_as_on_screen(user):
    user.space.take_picture(user.window.exporting.save_picture, "cost")
    user.give_path(user.folder / "cost.png")
    with Image.open(user.folder / "cost.png") as picture:
        middle = np.asarray(picture.convert("RGB"))[300:700, 400:1000]
    assert np.median(middle, axis=(0, 1)).tolist() == [255, 255, 255]


def test_a_prediction_is_pictured_with_its_inputs(user):
    assert "area 321.4 predicted price 11,020.61" in words_in_picture(user, "predict")


@pytest.mark.parametrize(
    ("tab", "words"),
    [("model", "coefficient exact"), ("residuals", "fitted "), ("predict", "predicted ")],
)
def test_the_details_of_a_version_1_setup_are_still_its_tab(
    qapp, tmp_path, monkeypatch, tab, words
):
    setup = json.loads((Path(__file__).parents[2] / "fixtures/setup-v1.thetascope").read_bytes())
    setup["stage"] |= {"views": {"tab": tab}}
    (tmp_path / "old.thetascope").write_text(json.dumps(setup), "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")  # render sets it, so have it put back
    assert (
        dispatch(["render", "old.thetascope", "--panel", "details", "-o", "a.svg"], None, render)
        == 0
    )
    assert words in " ".join("".join(ElementTree.parse("a.svg").getroot().itertext()).split())
