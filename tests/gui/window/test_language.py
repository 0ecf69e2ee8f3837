"""The Chinese translation is whole, and no English reaches the screen around it."""

import ast
import html
import re
from collections import Counter
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QDialog,
    QMenu,
    QTableView,
    QTextBrowser,
    QWidget,
)

from engine.base.translation import tr
from gui.base.language import apply_language, translate
from gui.dialogs.export import ExportDialog
from gui.dialogs.predictions import ModelDialog, PredictionsDialog
from gui.dialogs.table import TableDialog
from gui.dialogs.unreadable import UnreadableDialog
from gui.plot.legend import Legend
from gui.plot.marks import Label
from gui.plot.plot import Plot
from gui.widgets.controls import LiveMenu
from gui.widgets.labels import Elided
from gui.widgets.markdown import Markdown
from resources import RESOURCES
from resources.translations.__main__ import lesson_sentences

CATALOGUE = RESOURCES / "translations" / "thetascope_zh_CN.ts"
NAMES = """
    Thetascope Qt for Python pyqtgraph NumPy pandas Numba English
    Adam AdaGrad RMSProp Nesterov RMSE MAE VIF QR max min Lasso AIC BIC
    log sqrt factor poly none
    JSON CSV GIF MATLAB Octave LaTeX Markdown json csv py xlsx xls ods
    Ctrl Alt Shift Del Enter Esc Home End Tab Page Up Down PgUp PgDown
"""
ENCODINGS = "utf cp gb big"
MARKUP = r"</?(qt|br)>|\\[a-z]+|\^T"  # of tips, and of formulas
TEXT_PROPERTIES = """
    text title windowTitle placeholderText toolTip accessibleName accessibleDescription
"""
HOUSES = "编号,面积,房龄,城区,备用,价格\n" + "".join(
    f"{i + 1},{50 + i * 37 % 90},{i * 7 % 23 if i != 5 else ''},{'东西南'[i % 3]},1,"
    f"{100 + 3 * (i * 37 % 90) + i * 11 % 17}\n"
    for i in range(40)
)


@pytest.fixture(scope="module")
def calls():
    """The file and first argument of every call of tr or Phrase."""
    root = RESOURCES.parent
    paths = {*root.glob("engine/**/*.py"), *root.glob("gui/**/*.py")} - {
        root / "engine/base/translation.py"
    }
    return [
        (path.relative_to(root).as_posix(), node.args[0])
        for path in sorted(paths)
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "Phrase")
    ]


@pytest.fixture(scope="module")
def written():
    messages = ElementTree.parse(CATALOGUE).iter("message")
    return {each.findtext("source"): each.findtext("translation") for each in messages}


@pytest.fixture(scope="module")
def compiled(qapp):
    translator = QTranslator()
    assert translator.load(str(CATALOGUE.with_suffix(".qm")))
    return lambda source: translator.translate("", source)


@pytest.fixture
def chinese(qapp):
    apply_language("zh_CN")
    yield
    apply_language("en")


@pytest.fixture
def reader(user):
    """Someone at the Chinese window, with a table whose every word is Chinese."""
    user.set_look("language", "zh_CN")
    user.open_text(HOUSES, "房价.csv")
    user.press("End")
    assert user.session.run.verdict == "converged"
    return user


def fields(text):
    return Counter(part[1:] for part in Formatter().parse(text) if part[1] is not None)


def digits(text):
    return set(re.findall(r"[0-9]+(?:[.,][0-9]+)*", text))


def listed(view):
    model = view.model()
    columns = range(model.columnCount() if isinstance(view, QTableView) else 1)
    for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
        for j in columns:
            yield model.headerData(j, Qt.Orientation.Horizontal, role)
            yield from (model.index(i, j).data(role) for i in range(model.rowCount()))


def drawn(plot):
    yield from (plot.getAxis(side).text for side in ("left", "bottom"))
    for mark in plot.marks():
        if isinstance(mark, Label):
            yield mark.text
        elif isinstance(mark, Legend):
            yield from (key.text for key in mark.keys)


def entries(menu):
    if isinstance(menu, LiveMenu):
        menu.refill()
    for action in menu.actions():
        yield action.text()
        if submenu := QMenu.menuInAction(action):
            yield from entries(submenu)


def texts(widget):
    yield from map(widget.property, TEXT_PROPERTIES.split())
    if isinstance(widget, Elided):
        yield widget.text()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QTextBrowser):
        yield widget.toPlainText()
    elif isinstance(widget, Plot):
        yield from drawn(widget)
    elif isinstance(widget, QAbstractItemView) and widget.accessibleName():
        yield from listed(widget)
    elif isinstance(widget, QMenu):
        yield from entries(widget)


def english(user, root=None, allowed=""):
    """Every text in the window, shown or hidden, that holds an English word."""
    root, names = root or user.window, {*NAMES.split(), *allowed.split()}
    found = set()
    for widget in (root, *root.findChildren(QWidget)):
        for text in texts(widget):
            if isinstance(text, str):
                plain = html.unescape(re.sub(MARKUP, " ", text.replace(str(user.folder), "")))
                if set(re.findall("[A-Za-z]{2,}", plain)) - names:
                    found.add(plain)
    return found


def english_in_dialog(user, kind=QDialog, allowed=""):
    dialog = user.dialog(kind)
    found = english(user, dialog, allowed)
    dialog.reject()
    user.settle()
    return found


def test_only_literals_are_translated(calls):
    computed = [path for path, first in calls if not isinstance(first, ast.Constant)]
    assert computed == [
        "engine/setups/stored_table.py"
    ]  # it revives the sentences that a setup stores


def test_every_sentence_has_a_translation(calls, compiled):
    literals = [first.value for _, first in calls if isinstance(first, ast.Constant)]
    assert [each for each in literals + lesson_sentences() if not compiled(each)] == []


def test_the_compiled_catalogue_is_the_written_one(written, compiled):
    assert {source: compiled(source) or "" for source in written} == written


@pytest.mark.parametrize("kept", [fields, digits])
def test_a_translation_keeps_the_fields_and_numbers(written, kept):
    assert [source for source, text in written.items() if kept(source) != kept(text)] == []


def test_no_english_in_the_tabs_and_views(reader):
    reader.click(reader.side.more.fold)
    reader.session.change(solver="minibatch", batch_size=8, holdout=0.2, epochs=3)
    reader.go_to(2)
    for views in (
        {"tab": "step", "step_detail": "summary"},
        {"step_detail": "rows", "fit": "predicted", "cost_quantity": "excess"},
        {"step_detail": "matrix", "fit": "rows", "cost_quantity": "theta"},
        {"tab": "model", "plane": "extremes", "cost_axis": "epochs"},
        {"surface": True, "cost_axis": "rows"},
        {"view": "model"},
        {"residuals": "qq"},
    ):
        reader.session.change_views(**views)
        reader.settle()
        assert english(reader) == set(), views


def test_no_english_whatever_the_verdict(reader):
    for changes, verdict in (
        ({"alpha": 30.0}, "diverged"),
        ({"alpha": 0.001, "steps": 5}, "stopped-early"),
        ({"alpha": None, "steps": None, "solver": "normal"}, "converged"),
    ):
        reader.session.change(**changes)
        reader.settle()
        assert reader.session.run.verdict == verdict
        assert english(reader) == set(), changes


def test_no_english_among_pinned_runs(reader):
    for race in ("batches", "updates", "scaling"):
        reader.session.unpin(None)
        reader.session.race(race)
        reader.settle()
        reader.tab("compare")
        assert reader.session.pins and english(reader) == set(), race


def test_no_english_in_the_stop_rule_of_a_pinned_run(reader):
    reader.session.change(steps=5)
    reader.settle()
    reader.click(reader.side.pin)
    reader.tab("compare")
    assert english(reader) == set()


def test_no_english_in_the_dialogs(reader):
    reader.press("Ctrl+T")
    assert english_in_dialog(reader, TableDialog, ENCODINGS) == set()
    for entry in ("Keys", "About Thetascope"):
        reader.window.menus.entries[translate(entry)].trigger()
        assert english_in_dialog(reader) == set()
    reader.open_text("甲,乙\n", "空表.csv")
    assert english_in_dialog(reader, UnreadableDialog, ENCODINGS) == set()
    reader.session.pin()
    reader.window.close()
    assert english_in_dialog(reader) == set()


def test_no_english_from_export_to_prediction(reader):
    reader.press("Ctrl+E")
    dialog = reader.dialog(ExportDialog)
    assert english(reader, dialog) == set()
    reader.click(dialog.save)
    reader.give_path(reader.folder / "模型.json")
    reader.open(reader.folder / "模型.json")
    reader.click(reader.dialog(ModelDialog).predictor.from_file)
    reader.give_path(reader.folder / "房价.csv")
    assert english_in_dialog(reader, PredictionsDialog) == set()
    assert english_in_dialog(reader, ModelDialog) == set()


def test_the_switch_translates_the_verdict_on_screen(user):
    user.type(user.side.solver.alpha, "3")
    before = user.banner
    assert "Diverges" in before and english(user)
    user.set_look("language", "zh_CN")
    assert "发散" in user.banner and "超过了上限" in user.banner
    user.set_look("language", "en")
    assert user.banner == before


@pytest.mark.parametrize(("locale", "word"), [("zh_CN", "播放"), ("de_DE", "Play")])
def test_system_follows_the_locale(chinese, monkeypatch, locale, word):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    apply_language("en" if locale == "zh_CN" else "zh_CN")
    apply_language("system")
    assert tr("Play") == word


def test_no_lesson_shows_the_stars_of_its_markdown(chinese):
    page = Markdown("")
    for source in lesson_sentences():
        for text in (source, translate(source)):
            page.show_text(text)
            assert "*" not in page.toPlainText().replace("J*", "J")  # the symbol of the least cost


def test_lessons_name_controls_by_their_captions(written):
    for source in lesson_sentences():
        names, bold = (re.findall(r"\*\*(.+?)\*\*", text) for text in (source, written[source]))
        assert len(names) == len(bold), source
        assert {written[name] for name in names if name in written} <= set(bold), source


def test_switching_language_with_a_refusal_on_screen(user):
    user.session.change(features=())
    user.settle()
    user.set_look("language", "zh_CN")
    assert "特征" in user.banner
