"""Every page fits its pane, has the same shape, and names controls that exist."""

import ast
import re
from functools import cache

import pytest

from engine.setups.lessons import lessons
from engine.setups.samples import SAMPLES
from resources import RESOURCES
from tests.lessons.support import LESSONS, PAGES

MOST_WORDS = 85


@cache
def strings_of_the_app() -> set[str]:
    paths = [path for part in ("engine", "gui") for path in (RESOURCES.parent / part).rglob("*.py")]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
    return {re.sub(r"^\d  ", "", text) for text in texts}  # sidebar headings are numbered


def test_nine_lessons_are_listed_in_order():
    assert [path.name.split("-")[0] for path in lessons()] == list("123456789")


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_is_a_few_pages_on_a_sample(lesson):
    setup = LESSONS[lesson]
    assert setup.data.origin in SAMPLES
    assert setup.stage == setup.pages[0].stage  # or it would not open on its first page
    assert 3 <= len(setup.pages) <= 5


@pytest.mark.parametrize("place", PAGES)
def test_a_page_is_short_and_says_what_to_try_and_notice(place):
    page = PAGES[place].page
    *scene, to_try, to_notice = page.text.split("\n\n")
    assert scene
    assert to_try.startswith("**Try:** ")
    assert to_notice.startswith("**Notice:** ")
    assert sum(any(map(str.isalnum, word)) for word in page.text.split()) <= MOST_WORDS
    assert not re.search(r"[<|\[]", page.text), "no HTML, tables, links or images"
    assert not any(pin.name for pin in page.stage.pins)


@pytest.mark.parametrize("place", PAGES)
def test_names_in_bold_are_the_windows_own(place):
    page = PAGES[place]
    bold = set(re.findall(r"\*\*(.+?)\*\*", page.page.text)) - {"Try:", "Notice:"}
    lines = {f"Line: {name}": "Line: {name}" for name in page.table.by_name}
    assert {lines.get(name, name) for name in bold} - strings_of_the_app() == set()


def test_pages_that_ask_to_play_step_or_drag_start_at_the_first_step():
    asks = re.compile(r"\*\*Play\*\*|→|[Dd]rag ")
    assert {each.page.stage.step for each in PAGES.values() if asks.search(each.page.text)} == {0}
