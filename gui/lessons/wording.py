"""Which of a lesson's words are translated."""

from functools import cache

from engine.setups.lessons import lesson_sentences
from gui.base.language import translate


def in_language(text: str) -> str:
    """Only the app's own lessons are: a teacher's "No" must not become some control's caption."""
    return translate(text) if text in _own_sentences() else text


@cache
def _own_sentences() -> frozenset[str]:
    return frozenset(lesson_sentences())
