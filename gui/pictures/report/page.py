"""The report as HTML. It is built as a tree, so users' text can never become markup."""

from base64 import b64encode
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from engine.base.translation import tr
from gui.panels.model.table_columns import COLUMNS, cell_text
from gui.pictures.report.content import Fact, ReportContent
from resources import RESOURCES

_LOADS_NOTHING = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def page_of(content: ReportContent, pictures: Sequence[tuple[str, bytes]]) -> bytes:
    """`pictures` are captions, each with a PNG."""
    page = Element("html")
    head, body = SubElement(page, "head"), SubElement(page, "body")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _LOADS_NOTHING})
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", content.title)
    _add(head, "style", (RESOURCES / "report.css").read_text("utf-8"))
    _add_summary(body, content)
    _add(body, "h2", tr("Data"))
    _add_facts(body, content.data_facts)
    _add(body, "h2", tr("Model"))
    _add_facts(body, content.model_facts)
    _add(body, "h2", tr("Plots"))
    _add_pictures(body, pictures)
    _add_facts(body, content.unusual_rows)
    _add(body, "h2", tr("Coefficients"))
    _add_table(body, content)
    _add(body, "h2", tr("To repeat this fit"))
    if content.command is None:
        _add(body, "p", tr("The table is in no file as it stands. Save a setup, which holds it."))
    else:
        _add(body, "pre", content.command)
    _add(body, "footer", tr("Made with Thetascope. Rows are numbered from 1, without the header."))
    return ("<!DOCTYPE html>\n" + tostring(page, "unicode", method="html")).encode(errors="replace")


def _add(parent: Element, tag: str, text: str = "", style: str = "", tip: str = "") -> Element:
    attributes = {name: value for name, value in (("class", style), ("title", tip)) if value}
    element = SubElement(parent, tag, attributes)
    element.text, element.tail = text, "\n"
    return element


def _add_summary(body: Element, content: ReportContent) -> None:
    _add(body, "h1", content.title)
    verdict = _add(body, "div", style="verdict good" if content.is_sound else "verdict warning")
    _add(verdict, "strong", content.advice.headline)
    for line in filter(None, (content.equation, content.advice.cause)):
        _add(verdict, "p", line)
    figures = _add(body, "div", style="figures")
    for figure in content.figures:
        tile = _add(figures, "div", style="unseen" if figure.stands_out else "", tip=figure.meaning)
        _add(tile, "small", figure.name)
        _add(tile, "strong", figure.text)
    if content.remarks:
        _add(body, "p", " ".join(content.remarks), "muted")


def _add_facts(body: Element, facts: list[Fact]) -> None:
    table = _add(body, "table", style="facts")
    for name, lines in facts:
        row = _add(table, "tr")
        _add(row, "th", name)
        cell = _add(row, "td")
        for line in lines:
            _add(cell, "div", line)


def _add_pictures(body: Element, pictures: Sequence[tuple[str, bytes]]) -> None:
    gallery = _add(body, "div", style="plots")
    for caption, png in pictures:
        figure = _add(gallery, "figure")
        _add(figure, "figcaption", caption)
        SubElement(
            figure, "img", alt=caption, src=f"data:image/png;base64,{b64encode(png).decode()}"
        )


def _add_table(body: Element, content: ReportContent) -> None:
    table = _add(body, "table", style="coefficients")
    headings = _add(_add(table, "thead"), "tr")
    _add(headings, "th", tr("term"))
    for column in content.columns:
        _add(headings, "th", str(COLUMNS[column].title), tip=str(COLUMNS[column].meaning))
    rows = _add(table, "tbody")
    for term in content.rows:
        row = _add(rows, "tr", style="muted" if term.value == 0 else "")
        _add(row, "td", term.term)
        for column in content.columns:
            _add(row, "td", cell_text(term, column))
