"""Every question of every lesson, answered wrongly and then rightly in the window."""

import pytest

from engine.setups.lessons import lessons
from tests.gui.lessons.support import box, lessons_menu
from tests.lessons.support import GOAL_MOVES, LESSONS


def answer(user, place, question, rightly):
    if question.kind == "choice":
        wrong = [each for each in range(len(question.choices)) if each != question.right_choice]
        for choice in [question.right_choice] if rightly else wrong:
            user.click(box(user).choices[choice])
    elif question.kind == "number":
        miss = 0 if rightly else question.tolerance + 1
        user.type(box(user).number, str(question.value + miss))
    else:
        changes = GOAL_MOVES[place][rightly]
        change = user.session.change_views if "hand_line" in changes else user.session.change
        change(**changes)
        user.settle()


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_from_start_to_end(user, lesson):
    course, pages = user.window.course, LESSONS[lesson].pages
    user.pick(user.window.menus.lessons, LESSONS[lesson].title)
    for number, page in enumerate(pages, 1):
        place, question, views = f"{lesson}.{number}", page.question, page.stage.views
        assert user.space.notes.reader.heading.text() == page.title
        assert user.session.views == views and user.session.settings == page.stage.settings
        assert box(user).verdict.isHidden() and box(user).remark.isHidden(), place
        answer(user, place, question, rightly=False)
        assert course.attempt.result is None, place
        if question.kind != "goal":
            assert box(user).verdict.text() == "Not quite. Try again."
            assert not user.session.views.answers_hidden
        answer(user, place, question, rightly=True)
        assert course.attempt.result == "solved", place
        assert box(user).remark.isVisible() and not user.session.views.answers_hidden
        assert {panel.name for panel in user.board.panels} <= set(views.panels), place
        assert user.window.size().toTuple() == (1366, 736)
        if number < len(pages):
            user.press("PgDown")
    assert lessons_menu(user)[lesson - 1].endswith("✓")

    user.pick(user.window.menus.lessons, "Edit this lesson")
    for page in range(len(pages)):
        user.choose(user.space.notes.lesson_editor.pages, page)
    user.click(user.space.notes.lesson_editor.done)
    assert not user.session.has_unsaved_work  # looking through the editor changed nothing


def test_the_last_page_leads_to_the_next_lesson(user):
    first, second, *_ = lessons().values()
    user.pick(user.window.menus.lessons, first)
    for _ in user.session.lesson.pages:
        user.click(user.space.notes.reader.next)
    assert user.space.notes.reader.lesson.text() == second


def test_progress_outlasts_the_window_until_it_is_forgotten(user):
    title, question = LESSONS[1].title, LESSONS[1].pages[0].question
    user.pick(user.window.menus.lessons, title)
    user.click(box(user).choices[question.right_choice])
    user.close()
    user.__init__(user.folder)  # the next launch
    assert [entry.partition("\t")[2] for entry in lessons_menu(user)[:2]] == ["1 / 6", ""]
    user.pick(user.window.menus.lessons, title)
    assert user.session.page == 1
    user.pick(user.window.menus.lessons, "Forget my progress")
    user.answer("Forget")
    assert lessons_menu(user)[0] == f"&1  {title}"
