"""Every page fits its pane, has the same shape, and names controls that exist."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from engine.setups.lessons import lessons
from engine.setups.samples import SAMPLES
from resources import RESOURCES
from tests.lessons.support import GOAL_MOVES, LESSONS, PAGES

MOST_WORDS = 70
CONTROL_OF = {
    "Play": "playback",
    "Decay α": "banner",
    "Scaling": "scaling",
    "Solver": "solver",
    "Batch size": "solver",
    "Learning rate α": "alpha",
    "Stop": "stop",
    "Degree": "degree",
    "L1": "penalty",
    "L2": "penalty",
    "Seed": "more",
}


def in_bold(page):
    return set(re.findall(r"\*\*(.+?)\*\*", " ".join(page.texts)))


@cache
def strings_of_the_app() -> set[str]:
    paths = [path for part in ("engine", "gui") for path in (RESOURCES.parent / part).rglob("*.py")]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
    return {re.sub(r"^\d  ", "", text) for text in texts}  # sidebar headings are numbered


def test_the_lessons_are_listed_in_order():
    assert [int(path.name.split("-")[0]) for path in lessons()] == list(range(1, 14))


def test_every_page_has_a_check_and_every_goal_its_moves():
    sources = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert sorted(re.findall(r'^@checks\("(.+)"\)', sources, re.MULTILINE)) == sorted(PAGES)
    assert {place for place, page in PAGES.items() if page.question.kind == "goal"} == {*GOAL_MOVES}


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_is_a_few_pages_on_a_sample(lesson):
    setup = LESSONS[lesson]
    assert setup.data.origin in SAMPLES
    assert setup.stage == setup.pages[0].stage  # or it would not open on its first page
    assert 3 <= len(setup.pages) <= 6


@pytest.mark.parametrize("place", PAGES)
def test_a_page_is_short_and_ends_in_a_whole_question(place):
    page = PAGES[place]
    for text in page.texts:
        prose = re.sub(r"\$\$.+?\$\$", "", text)
        assert 0 < sum(any(map(str.isalnum, word)) for word in prose.split()) <= MOST_WORDS
        assert not re.search(r"[<|\[]", prose), "no HTML, tables, links or images"
    assert not any(pin.name for pin in page.page.stage.pins)


@pytest.mark.parametrize("place", PAGES)
def test_names_in_bold_are_the_windows_own(place):
    assert in_bold(PAGES[place]) - {"Try:", "L1", "L2"} - strings_of_the_app() == set()


@pytest.mark.parametrize("place", PAGES)
def test_a_page_shows_the_controls_that_it_names(place):
    page = PAGES[place]
    views, text = page.page.stage.views, " ".join(page.texts)
    needed = {CONTROL_OF[name] for name in in_bold(page) & CONTROL_OF.keys()}
    needed |= {
        control for word, control in (("→", "playback"), ("banner", "banner")) if word in text
    }
    assert needed <= set(views.controls)
    assert views.pointed_at in (None, *views.panels, *views.controls)
    if "playback" in needed:
        assert page.page.stage.step == 0


def test_no_choice_shares_its_translation_with_a_caption():
    choices = {choice for page in PAGES.values() for choice in page.question.choices}
    assert choices & strings_of_the_app() == set()
