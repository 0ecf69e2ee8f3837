import random
from functools import partial

import pytest

from engine.setups.setup_file import read_setup, write_setup
from tests.gui.lessons.support import PAGES, box, open_small_lesson, tick, type_keys


def begin(user, entry="Write a lesson"):
    user.pick(user.window.menus.lessons, entry)
    return user.space.notes.lesson_editor


@pytest.fixture
def editor(user):
    open_small_lesson(user)
    return begin(user, "Edit this lesson")


def titles(user):
    return [page.title for page in user.session.lesson.pages]


def test_a_lesson_is_written_saved_and_taken_in_the_window(user):
    editor = begin(user)
    type_keys(user, editor.lesson_title, "Rates")
    type_keys(user, editor.title, "Look")
    type_keys(user, editor.text, r"Here $\alpha$ is small.")
    user.click(editor.add)
    type_keys(user, editor.title, "Guess")
    user.type(user.side.solver.alpha, "2.1")
    user.go_to(3)
    user.click(editor.tab_buttons["scene"])
    tick(user, editor.scene.panels.boxes["details"])
    tick(user, editor.scene.controls.boxes["features"])
    user.choose(editor.scene.pointer, "alpha")
    user.click(editor.tab_buttons["question"])
    question = editor.question
    user.choose(question.kind, "choice")
    type_keys(user, question.prompt, "Will it converge?")
    type_keys(user, question.choices[0], "Yes")
    type_keys(user, question.choices[1], "No")
    user.click(question.rights[1])
    type_keys(user, question.explanation, "It overshoots.")
    assert "Diverges" in user.banner  # the author sees what the learner will not
    user.click(editor.save)
    user.give_path(path := user.folder / "rates.thetascope")
    assert not user.session.has_unsaved_work

    user.sample("Boston")
    user.open(path)
    reader = user.space.notes.reader
    assert (reader.lesson.text(), reader.heading.text()) == ("Rates", "Look")
    assert user.session.settings.alpha is None
    user.click(reader.next)
    assert (user.session.settings.alpha, user.scene.step) == (2.1, 3)
    assert "details" not in [panel.name for panel in user.board.panels]
    assert not user.side.features.isVisible()
    assert user.side.content.ringed is user.side.solver.alpha_part
    assert "hidden" in user.banner
    user.click(box(user).choices[1])
    assert box(user).remark.toPlainText() == "It overshoots." and "Diverges" in user.banner


def test_what_a_learner_tried_does_not_enter_the_page(user):
    open_small_lesson(user)
    user.type(user.side.solver.alpha, "0.4")
    begin(user, "Edit this lesson")
    assert user.session.lesson.pages[0].stage == PAGES[0].stage


def test_pages_are_moved_and_deleted_and_all_of_it_undone(user, editor):
    opened = user.session.lesson
    user.click(editor.later)
    assert (titles(user), user.session.settings.alpha) == (["Two", "One", "Three"], 2.1)
    user.click(editor.delete)
    assert (titles(user), user.session.settings.alpha) == (["Two", "Three"], 0.01)
    assert user.session.unsaved_work() == ["the lesson"]
    user.press("Ctrl+Z")
    assert (editor.title.text(), user.session.settings.alpha) == ("One", 2.1)
    user.press("Ctrl+Z")
    assert user.session.lesson == opened and not user.session.has_unsaved_work
    user.press("Ctrl+Y")
    user.press("Ctrl+Y")
    assert titles(user) == ["Two", "Three"]


def test_typing_settings_and_panels_each_undo_in_one_step(user, editor):
    opened = user.session.lesson
    type_keys(user, editor.title, "Another title")
    user.type(user.side.solver.alpha, "0.2")
    user.click(editor.tab_buttons["scene"])
    tick(user, editor.scene.panels.boxes["cost"])
    user.space.setFocus()
    for _ in range(3):
        assert user.session.lesson != opened
        user.press("Ctrl+Z")
    assert user.session.lesson == opened and len(user.board.panels) == 4


def test_undoing_a_turn_of_the_page_mixes_no_scenes(user, editor):
    user.choose(editor.pages, 1)
    user.press("Ctrl+Z")
    assert not user.session.has_unsaved_work


def test_each_page_keeps_its_own_rows_and_pins(user):
    editor = begin(user)
    user.click(editor.add)
    user.click(user.side.pin)
    user.session.editor.remove_rows([6])
    user.settle()
    user.press("Ctrl+S")
    user.give_path(path := user.folder / "rows.thetascope")
    saved = read_setup(path)
    first, second = saved.at_page(0), saved.at_page(1)
    assert (saved.page, saved.data.table.rows, second.data.table.rows) == (0, 7, 6)
    assert (len(first.stage.pins), len(second.stage.pins)) == (0, 1)
    user.choose(editor.pages, 0)
    assert not user.session.pins and not user.session.has_unsaved_work


def test_closing_asks_before_losing_a_lesson(user):
    begin(user)
    user.press("Ctrl+Q")
    assert "the lesson" in user.answer("Cancel")


def test_deleting_the_only_page_ends_the_lesson(user):
    user.click(begin(user).delete)
    assert user.space.notes.isHidden() and not user.session.has_unsaved_work


def test_escape_in_the_editor_keeps_the_pages_choices(user, editor):
    user.click(editor.tab_buttons["scene"])
    user.click(editor.scene.all_or_none)
    user.click(editor.tab_buttons["text"])
    type_keys(user, editor.text, "x")
    user.press("Esc")
    assert user.session.lesson.pages[0].stage.views.controls == ()


def test_an_unreadable_number_leaves_the_answer_as_it_was(user, editor):
    user.choose(editor.pages, 1)
    user.click(editor.tab_buttons["question"])
    type_keys(user, editor.question.value, "12x")
    assert "not a number" in editor.question.fault.text()
    type_keys(user, editor.question.tolerance, "-1")
    assert user.session.lesson.pages[1].question == PAGES[1].question


def test_the_author_is_told_of_a_goal_that_is_met_from_the_start(user, editor):
    user.choose(editor.pages, 2)
    user.click(editor.tab_buttons["question"])
    user.type(user.side.solver.alpha, "0.9")
    assert "already meets" in editor.question.fault.text()
    assert not user.window.course.progress


def test_the_author_is_told_when_the_step_gives_the_answer_away(user, editor):
    user.click(editor.tab_buttons["question"])
    assert editor.question.fault.isHidden()
    user.press("End")
    assert "whole run" in editor.question.fault.text()


def test_writing_goes_on_in_another_look(user, editor):
    type_keys(user, editor.title, "Kept")
    user.set_look("theme", "dark")
    editor = user.space.notes.lesson_editor
    assert editor.isVisible() and editor.title.text() == "Kept"


def test_any_mix_of_edits_can_be_saved_and_wholly_undone(user, editor):
    session, author, chance = user.session, user.window.course.author, random.Random(3)
    opened, path = session.lesson, user.folder / "mixed.thetascope"
    moves = [
        author.add_page,
        lambda: len(session.lesson.pages) > 1 and author.delete_page(),
        partial(author.move_page, 1),
        partial(user.window.course.turn, -1),
        lambda: session.change(alpha=chance.choice([0.1, 0.7, 3.0])),
        lambda: session.change_views(view=chance.choice(["descent", "model", "check"])),
        lambda: session.editor.set_cells({0: {"price": chance.random()}}),
        lambda: author.change_page("text", text=str(chance.random())),
        lambda: user.player.go_to(chance.randrange(5)),
        session.pin,
        session.undo,
        session.redo,
    ]
    for _ in range(80):
        chance.choice(moves)()
        user.settle()
        stage = author.page.stage
        assert (stage.settings, len(stage.pins)) == (session.settings, len(session.pins))
        assert (stage.views.view, author.page.data) == (session.views.view, session.data.version)
    write_setup(session.snapshot_to_save(None), path)
    saved = read_setup(path)
    assert [page.text for page in saved.pages] == [page.text for page in session.lesson.pages]
    while session.history.past:
        session.undo()
    assert session.lesson == opened
