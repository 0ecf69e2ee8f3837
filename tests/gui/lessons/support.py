"""A small lesson of the tests' own, and the moves of someone who takes or writes one."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from engine.settings.settings import Settings
from engine.setups.questions import Question
from engine.setups.setup import Page, Setup, Stage
from engine.setups.setup_file import write_setup
from engine.setups.source import load_data
from engine.setups.views import Views
from tests.gui.driver import LEFT

HIDDEN = Views(answers_hidden=True)
CHOICE = Question(
    "choice", "Will it?", ("Yes", "No", "Cancel"), 1, hint="Think.", explanation="Too large."
)
NUMBER = Question("number", "How much?", value=5511, tolerance=5, hint="Halve it.")
GOAL = Question("goal", "Hurry.", value=30, measure="steps", may_change=("alpha",))
PAGES = (
    Page("One", "First.", Stage(Settings(alpha=2.1), views=HIDDEN, step=0), question=CHOICE),
    Page("Two", "Second.", Stage(Settings(alpha=0.5), views=HIDDEN), question=NUMBER),
    Page("Three", "Third.", Stage(Settings(alpha=0.01)), question=GOAL),
)


def open_small_lesson(user):
    path = user.folder / "small.thetascope"
    write_setup(Setup(load_data("seven-houses"), PAGES[0].stage, "Small", pages=PAGES), path)
    user.open(path)
    return path


def box(user):
    return user.space.notes.reader.question


def lessons_menu(user):
    menu = user.window.menus.lessons
    menu.refill()
    return [action.text() for action in menu.actions()]


def type_keys(user, widget, text):
    """With no Enter at the end, as one leaves a box by clicking a button."""
    assert widget.isVisible()
    widget.setFocus()
    widget.selectAll()
    QTest.keyClicks(widget, text)
    user.settle()


def tick(user, check_box):
    assert check_box.isVisible()
    QTest.mouseClick(check_box, LEFT, pos=QPoint(6, check_box.height() // 2))
    user.settle()
