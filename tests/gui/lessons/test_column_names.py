"""The samples' columns are Chinese on screen, and keep their names wherever they are stored."""

import json

from engine.exports.formats import MODEL_FORMATS, export_model
from engine.model.model import model_of
from tests.gui.driver import cells


def test_a_samples_columns_are_chinese_on_screen_alone(user):
    user.sample("area and bedrooms")
    user.set_look("language", "zh_CN")
    user.session.change(formula="price ~ area + log(bedrooms)")
    user.settle()
    assert "价格 = " in user.banner and "× 面积" in user.banner and "log(卧室数)" in user.banner
    assert user.board.fit.plot.x_axis.text == "面积"
    assert [row[0] for row in cells(user.tab("model").grid)][1:] == ["面积", "log(卧室数)"]
    user.press("Ctrl+S")
    user.give_path(setup := user.folder / "a.thetascope")
    saved = json.loads(setup.read_text("utf-8"))
    assert saved["stage"]["settings"]["formula"] == "price ~ area + log(bedrooms)"
    run = user.session.run
    for suffix in (".json", ".py", ".m", ".csv"):
        assert suffix in MODEL_FORMATS
        export_model(model_of(run), path := user.folder / f"model{suffix}")
        text = path.read_text("utf-8")
        assert "bedrooms" in text and "卧室数" not in text, suffix


def test_a_users_own_columns_are_left_alone(user):
    user.set_look("language", "zh_CN")
    user.open_text("area,price\n1,3\n2,5\n4,8\n")
    assert "price = " in user.banner and "× area" in user.banner


def test_a_formula_is_typed_in_the_names_on_screen(user):
    user.set_look("language", "zh_CN")
    box = user.side.features.formula
    box.entered.emit("log(价格) ~ log(面积)")
    user.settle()
    assert user.session.settings.formula == "log(price) ~ log(area)"
    assert box.toPlainText() == "log(价格) ~ log(面积)"
