from PySide6.QtWidgets import QPushButton

from engine.settings.settings import Settings
from tests.gui.lessons.support import box, open_small_lesson


def test_the_verdict_is_hidden_until_the_learner_commits(user):
    open_small_lesson(user)
    assert "hidden" in user.banner and "Diverges" not in user.banner
    user.click(box(user).hint)
    assert box(user).remark.toPlainText() == "Think." and "Diverges" not in user.banner
    user.click(box(user).choices[0])
    assert "Diverges" in user.banner
    assert box(user).verdict.text() == "Not quite. Try again."
    assert not box(user).choices[0].isEnabled()
    user.click(box(user).choices[1])
    assert (box(user).verdict.text(), box(user).remark.toPlainText()) == ("Right.", "Too large.")


def test_an_answer_outlasts_paging_and_a_new_look_but_not_a_restart(user):
    open_small_lesson(user)
    user.click(box(user).choices[1])
    user.press("PgDown")
    assert user.session.views.answers_hidden
    user.press("PgUp")
    user.set_look("theme", "dark")
    assert "Diverges" in user.banner and box(user).verdict.text() == "Right."
    user.click(user.space.notes.reader.again)
    assert "hidden" in user.banner and box(user).choices[0].isEnabled()
    assert user.space.notes.reader.marks.results == ["solved", None, None]


def test_a_lesson_saved_after_an_answer_asks_the_next_learner_again(user):
    open_small_lesson(user)
    user.click(box(user).choices[1])
    user.press("Ctrl+S")
    user.give_path(path := user.folder / "shown.thetascope")
    user.open(path)
    assert "hidden" in user.banner


def test_what_is_no_number_is_no_answer(user):
    open_small_lesson(user)
    user.press("PgDown")
    user.type(box(user).number, "lots")
    assert "not a number" in box(user).verdict.text() and user.session.views.answers_hidden
    user.type(box(user).number, "5,511")
    assert box(user).verdict.text() == "Right: 5,511." and not user.session.views.answers_hidden


def test_giving_up_shows_the_answer_and_solving_it_later_counts(user):
    open_small_lesson(user)
    user.press("PgDown")
    user.click(box(user).give_up)
    reader = user.space.notes.reader
    assert box(user).verdict.text() == "The answer is 5,511." and reader.marks.results[1] == "shown"
    user.click(reader.again)
    user.type(box(user).number, "5510")
    user.click(reader.again)
    user.click(box(user).give_up)
    assert reader.marks.results[1] == "solved"


def test_a_goal_is_judged_as_the_learner_works(user):
    open_small_lesson(user)
    user.press("PgDown")
    user.press("PgDown")
    assert box(user).goal.text() == "Steps to converge: at most 30"
    assert box(user).standing.text() == f"Now: {user.session.run.last_step:,}"
    user.click(user.side.solver.solvers["normal"])
    assert box(user).standing.text() == "Change only this: Learning rate α."
    user.press("Ctrl+Z")
    user.type(user.side.solver.alpha, "3")
    assert box(user).standing.text() == "This run diverges." and box(user).verdict.isHidden()
    user.type(user.side.solver.alpha, "0.9")
    assert box(user).verdict.text() == "You did it."


def test_the_last_pages_run_does_not_meet_this_pages_goal(user):
    open_small_lesson(user)
    user.press("PgDown")
    user.session.adopt(Settings(alpha=0.9))
    user.settle()
    user.press("PgDown")
    assert user.window.course.attempt.result is None


def test_undo_turns_the_page_back_with_its_settings(user):
    open_small_lesson(user)
    user.press("PgDown")
    user.press("Ctrl+Z")
    assert (user.space.notes.reader.heading.text(), user.session.settings.alpha) == ("One", 2.1)


def test_the_keys_are_the_windows_again_after_a_typed_answer(user):
    open_small_lesson(user)
    user.press("PgDown")
    box(user).number.setFocus()
    user.type(box(user).number, "5511")
    user.press("Space", settle=False)
    assert user.player.playing and user.session.page == 1


def test_a_teachers_words_are_not_taken_for_the_apps_own(user):
    open_small_lesson(user)
    user.set_look("language", "zh_CN")
    assert box(user).choices[2].words.toPlainText() == "Cancel"


def test_closing_the_pane_on_a_question_shows_the_answers(user):
    open_small_lesson(user)
    buttons = user.space.notes.reader.findChildren(QPushButton)
    user.click(next(button for button in buttons if button.text() == "✕"))
    assert user.space.notes.isHidden() and "Diverges" in user.banner
