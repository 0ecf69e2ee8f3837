"""The Lessons menu: each lesson with the learner's progress, and the way into writing one."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from engine.base.translation import tr
from engine.setups.lessons import Outline, outlines
from gui.dialogs.basic import ask
from gui.lessons.course import Course
from gui.lessons.wording import in_language


def fill_lessons(course: Course, window: QWidget, menu: QMenu) -> None:
    progress = course.progress
    for number, (path, outline) in enumerate(outlines().items(), 1):
        key = f"&{number}" if number < 10 else str(number)
        text = f"{key}  {in_language(outline.title)}\t{_progress_in(outline, progress)}"
        menu.addAction(text.rstrip(), partial(course.resume, path))
    menu.addSeparator()
    if course.author.is_writing:
        menu.addAction(tr("Finish writing"), course.author.finish)
    elif course.page:
        menu.addAction(tr("Edit this lesson"), course.author.begin)
    else:
        menu.addAction(tr("Write a lesson from this scene"), course.author.begin)
    question = tr("Forget which questions have been answered, in every lesson?")
    forget = partial(ask, window, question, {tr("Forget"): course.forget_progress})
    menu.addAction(tr("Forget my progress…"), forget).setEnabled(bool(progress))


def _progress_in(outline: Outline, progress: dict[str, str]) -> str:
    """The questions solved, of all of them. Nothing for a lesson that was never begun."""
    results = [progress.get(key) for key in outline.question_keys]
    if not any(results):
        return ""
    solved = results.count("solved")
    return "✓" if solved == len(results) else f"{solved} / {len(results)}"
