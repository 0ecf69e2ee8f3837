import base64
import io
import shlex
from html.parser import HTMLParser

import numpy as np
import pytest
from PIL import Image

from engine.commands.dispatch import dispatch
from gui.app.render import render
from tests.gui.driver import numbers

NAME = "<script src=//x>&amp;"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.sources, self.rows, self.text = set(), [], [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]
        if tag == "tr":
            self.rows.append([])
        self.is_in_row = tag in ("td", "th", "div")

    def handle_data(self, text):
        self.text += text
        if self.rows and text.strip() and self.is_in_row:
            self.rows[-1].append(text)

    def row(self, name):
        return next(cells for first, *cells in self.rows if first == name)


@pytest.fixture
def table(user):
    ys = [2.1, 3.9, 6.2, 7.8, "", 12.1, 40, 16.2, 17.9]
    lines = [f"{NAME},y", *(f"{x},{y}" for x, y in enumerate(ys, 1))]
    return user.open_text("\n".join(lines))


def saved_report(user):
    user.press("Ctrl+Shift+E")
    user.give_path(user.folder / "report.html")
    return Page(user.folder / "report.html")


def test_it_holds_the_data_the_table_and_the_plots_and_loads_nothing(user, table):
    user.session.change(exclude=(6,))
    user.set_look("theme", "dark")
    user.go_to(1)
    page = saved_report(user)
    assert "script" not in page.tags and "url(" not in page.text
    assert page.row("Rows fitted") == ["7"] and page.row("Rows excluded") == ["1 (row 7)"]
    assert page.row("Rows dropped") == ["1, for a missing value in: “y” (1)"]
    slope = np.polyfit([1, 2, 3, 4, 6, 8, 9], [2.1, 3.9, 6.2, 7.8, 12.1, 16.2, 17.9], 1)[0]
    assert numbers(page.row(NAME)[:1]) == pytest.approx([slope], rel=1e-4)
    assert len(page.sources) == len(set(page.sources)) == 4
    for source in page.sources:
        kind, content = source.split(",")
        pixels = np.asarray(Image.open(io.BytesIO(base64.b64decode(content))))
        assert kind == "data:image/png;base64" and np.median(pixels) == 255 and pixels.std() > 8


def test_its_command_repeats_it(user, table, monkeypatch):
    user.session.change(degree=2, l2=0.5)
    user.settle()
    page = saved_report(user)
    command = next(line for line in page.text.splitlines() if line.startswith("thetascope fit"))
    monkeypatch.chdir(user.folder)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")  # render sets it, so have it put back
    assert dispatch(["render", *shlex.split(command)[2:], "-o", "again.html"], None, render) == 0
    assert Page(user.folder / "again.html").rows == page.rows


def test_an_edit_is_stated_and_no_command_is_promised(user, table):
    user.session.editor.set_cells({6: {"y": 14.0}})
    user.settle()
    page = saved_report(user)
    assert "changed from 40 to 14" in page.row("Changes")[0] and "thetascope fit" not in page.text


def test_a_diverged_run_has_no_report(user):
    user.session.change(alpha=9.0)
    user.settle()
    user.press("Ctrl+Shift+E")
    assert "diverged" in user.answer("OK")
