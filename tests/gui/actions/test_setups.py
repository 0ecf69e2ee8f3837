import numpy as np
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from engine.setups.lessons import lessons
from engine.setups.setup_file import read_setup
from gui.widgets.markdown import Markdown
from tests.gui.lessons.support import open_small_lesson


def write_note(user, text):
    user.press("Ctrl+L")
    QTest.keyClicks(user.space.notes.reader.editor, text)
    user.space.setFocus()


def test_a_setup_brings_back_everything(user):
    path = user.open_text("x;y\n1;3,5\n2;5\n4;9\n7;14\n")
    user.click(user.side.pin)
    user.click(user.side.solver.solvers["sgd"])
    user.click(user.board.contours.surface)
    user.go_to(11)
    write_note(user, "Look at **this**")
    before = user.scene
    user.press("Ctrl+S")
    user.give_path(user.folder / "class")
    path.unlink()
    user.sample("Boston")
    user.open(user.folder / "class.thetascope")
    assert (user.scene.step, user.scene.views) == (11, before.views)
    assert np.array_equal(user.scene.theta, before.theta) and len(user.scene.pinned_runs) == 1
    assert user.space.notes.reader.text.toPlainText() == "Look at this"


def test_closing_or_opening_asks_before_losing_pins(user):
    user.click(user.side.pin)
    user.pick(user.side.data.samples.menu(), "Boston")
    assert "not been saved" in user.answer("Cancel")
    user.press("Ctrl+Q")
    user.answer("Cancel")
    assert user.window.isVisible() and len(user.session.pins) == 1
    user.press("Ctrl+Q")
    user.answer("Save")
    user.give_path(user.folder / "kept.thetascope")
    user.wait_until(user.window.isHidden)
    assert len(read_setup(user.folder / "kept.thetascope").stage.pins) == 1


def test_closing_asks_before_losing_a_note(user):
    write_note(user, "remember")
    user.press("Ctrl+Q")
    user.answer("Discard")
    user.wait_until(user.window.isHidden)
    assert user.window.preferences.geometry.size() > 0


def test_a_note_loads_nothing_from_outside(qtbot, tmp_path):
    red = QImage(60, 60, QImage.Format.Format_RGB32)
    red.fill(0xFF0000)
    red.save(str(picture := tmp_path / "red.png"))
    qtbot.addWidget(note := Markdown("note"))
    note.show_text(f"![a]({picture}) ![b]({picture.as_uri()}) <img src='{picture}'> a<b")
    shown = note.grab().toImage()
    assert all(shown.pixelColor(x, y).name() != "#ff0000" for x in range(200) for y in range(60))
    assert "<img" in note.toPlainText()


def test_a_lesson_saved_midway_reopens_at_its_page(user):
    user.open(next(iter(lessons())))
    user.press("PgDown")
    user.type(user.side.solver.alpha, "0.123")
    user.press("Ctrl+S")
    user.give_path(user.folder / "midway.thetascope")
    user.sample("Boston")
    user.open(user.folder / "midway.thetascope")
    assert (
        user.space.notes.reader.again.text().startswith("2 /")
        and user.scene.run.plan.alpha == 0.123
    )


def test_turning_a_page_keeps_the_control_in_use_on_screen(user):
    open_small_lesson(user)
    user.click(user.side.more.fold)
    user.wait_until(lambda: not user.side.more.seed.visibleRegion().isEmpty())
    user.press("PgDown")
    assert not user.side.more.seed.visibleRegion().isEmpty()
    user.sample("Boston")
    assert user.side.data.visibleRegion().boundingRect() == user.side.data.rect()
