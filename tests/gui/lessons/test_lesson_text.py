import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QImage, QTextFormat

from gui.base.theme import LIGHT
from gui.lessons.lesson_text import LessonText
from gui.widgets.formula import formula_picture

PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"
PIECES = r"$ $$ { } ^ _ \frac \sqrt \hat \text{ \theta \nope \ x 2 价 * ` [a]( ) ![ <b>"


@pytest.fixture(scope="module")
def page(qapp):
    page = LessonText("", LIGHT)
    page.resize(260, 100)
    yield page
    page.deleteLater()


def shown(page, text):
    page.show_text(text)
    return page.toPlainText()


def test_formulas_become_pictures_and_money_stays_text(page):
    assert shown(page, "So $a_1 * b_2 * c$ is **it**.") == f"So {PICTURE} is it."
    assert shown(page, "From $5 to $6, or `$x$`, or \\$y$.") == "From $5 to $6, or $x$, or $y$."
    assert shown(page, "Thus $$x^2$$ holds.").split("\n") == ["Thus", PICTURE, "holds."]


def test_a_name_is_drawn_as_its_letter(page):
    def picture(source):
        return formula_picture(source, page.font(), 16, "black", 200, 1.0)

    assert picture(r"\theta_0") == picture("θ_0") != picture("θ^0")


def test_a_long_or_tall_formula_is_drawn_whole_within_the_pane(page):
    for source in ("x + " * 80 + "x", r"\frac{\frac{a^2}{b}}{\sqrt{\frac{c}{d_j}}}"):
        picture = formula_picture(source, page.font(), 16, "black", 200, 1.0)
        assert picture.width() <= 201
        edges = (0, picture.height() - 1)
        if picture.height() > 16:
            assert not any(picture.pixel(x, y) for x in range(picture.width()) for y in edges)


@given(st.lists(st.sampled_from([*PIECES.split(), " ", "\n"]), max_size=30).map("".join))
def test_no_text_is_an_error(page, text):
    for each in (text, f"${text}$", f"$${text}$$"):
        page.show_text(each)
        assert not page.grab().isNull() or not each


@pytest.mark.parametrize("piece", ["{", "^", r"\frac", "}", r"\sqrt{"])
def test_deep_nesting_is_no_error(page, piece):
    assert shown(page, f"${piece * (390 // len(piece))}x$") == PICTURE


def test_it_loads_nothing(page, tmp_path):
    red = QImage(60, 60, QImage.Format.Format_RGB32)
    red.fill(0xFF0000)
    red.save(str(path := tmp_path / "red.png"))
    page.show_text(rf"![a]({path}) ![b]({path.as_uri()}) $\includegraphics{{{path}}}$")
    image = page.grab().toImage()
    pixels = ((x, y) for x in range(image.width()) for y in range(image.height()))
    assert all(image.pixelColor(x, y).name() != "#ff0000" for x, y in pixels)


def test_chinese_is_never_slanted(page):
    def slanted(text):
        page.show_text(text)
        parts = page.document().begin().textFormats()
        return any(part.format.boolProperty(QTextFormat.Property.FontItalic) for part in parts)

    assert slanted("the *cost* of it") and not slanted("这就是*代价*了")
