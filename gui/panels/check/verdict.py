"""The verdict in words, with the wrong and the right code."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from engine.base.translation import tr
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.panels.check.code import CodeBox, selectable
from gui.panels.check.page import Page
from gui.panels.check.printed import data_name
from gui.panels.panel import Panel
from gui.state.check_state import CheckState
from gui.state.scene import Scene
from gui.widgets.controls import Button, MenuButton, add_choice, toggle
from gui.widgets.labels import Text, as_caption
from gui.widgets.layouts import Part, holder, row

if TYPE_CHECKING:  # the checker is loaded when it is first used, in a worker
    from engine.check.findings import Finding
    from engine.check.mistakes.mistake import Mistake
    from engine.check.report import Report

_LANGUAGES = {"numpy": "NumPy", "matlab": "MATLAB"}
_EXAMPLES = "[-3.63029144  1.16636235]\n\ntheta =\n   1.0e+05 *\n    3.3430\n    1.0009\n    0.0367"


class VerdictPanel(Panel):
    check_requested = Signal(object)  # changes to the CheckRequest

    def __init__(self, theme: Theme) -> None:
        super().__init__("verdict", tr("Verdict"), theme)
        tip = tr("Pick a known mistake, and see what it does to the open data.")
        self.watch = MenuButton(tr("Watch a mistake"), tip, self._fill_menu, "toolMenu")
        self.languages = {
            key: toggle(
                name,
                tr("Show the code in {language}.", language=name),
                partial(self._choose_language, key),
            )
            for key, name in _LANGUAGES.items()
        }
        self.page = Page(tr("Verdict"))
        self.assemble([*self.languages.values(), self.watch], self.page)
        self._inputs = ChangeDetector()

    def clear(self) -> None:
        self._inputs.changed()
        self.page.show_parts(
            [self._text(tr("These settings give no run to check against."), self.theme.muted)]
        )

    def draw(self, scene: Scene) -> None:
        state, views = scene.check, scene.views
        self.title.setText(tr("Checking…") if state.is_running else tr("Verdict"))
        place = state.chosen(views.check_finding)
        findings = state.examination.report.findings if state.examination else ()
        for key, button in self.languages.items():
            button.setChecked(key == views.check_language)
        table = data_name(scene)
        if not self._inputs.changed(
            state.examination, state.refusal, place, views.check_language, table
        ):
            return
        for button in self.languages.values():
            button.setVisible(bool(findings))
        if state.refusal:
            self.page.show_parts([self._text(state.refusal, self.theme.bad)])
        elif state.examination is None:
            self.page.show_parts(self._introduction(table))
        else:
            self.page.show_parts(self._answer(state, state.examination.report, place))

    def _text(
        self, text: str, colour: str | None = None, size: float = 1.0, bold: bool = False
    ) -> Text:
        return selectable(Text(text, colour, bold, size, wrap=True))

    def _introduction(self, table: str) -> list[Part]:
        steps = [
            tr("1. Open the data that your code read. “{name}” is open now.", name=table),
            tr(
                "2. On the left, set the α, steps and scaling that it was meant to use, if "
                "you know them."
            ),
            tr("3. Paste what it printed."),
        ]
        how = tr(
            "Thetascope replays right code and each known mistake until one prints your numbers. "
            "It never needs your code."
        )
        return [
            10,
            self._text(
                tr("Does your own gradient descent print other numbers?"), size=1.3, bold=True
            ),
            4,
            *(self._text(step, size=1.05) for step in steps),
            8,
            self._text(how, self.theme.muted),
            8,
            CodeBox(
                tr("Paste it just as it is, like these"), _EXAMPLES, self.theme.muted, self.theme
            ),
        ]

    def _answer(self, state: CheckState, report: "Report", place: int) -> list[Part]:
        theme, is_watching = self.theme, not report.printout.parts
        colour = {"correct": theme.good, "mistake": theme.bad, "unexplained": theme.warning}[
            report.verdict
        ]
        parts: list[Part] = []
        if report.findings:
            finding = report.findings[place]
            parts += [self._text(finding.title, colour, 1.3, bold=True)]
            if len(report.findings) > 1:
                assert state.examination is not None
                parts.append(self._ties(report, len(state.examination.demonstrations), place))
            parts += [self._text(f"{finding.explanation} {finding.fix}"), *self._code(finding)]
        else:
            parts.append(self._text(str(report.headline), colour, 1.3, bold=True))
        parts.append(self._comparison(report, tr("with it") if is_watching else tr("your code")))
        parts += [self._text(str(note)) for note in report.notes]
        if report.suspects:
            parts.append(
                self._text("\n".join(f"•  {each.summary}" for each in report.suspects), theme.muted)
            )
        if (first := report.first_steps) is not None:
            parts.append(self._text("\n".join([str(first.request), *first.lines])))
        if is_watching and state.request.has_numbers:
            back = partial(self.check_requested.emit, {"mistake": ""})
            parts.append(row(Button(tr("Back to my numbers"), "", back), None))
        return parts

    def _ties(self, report: "Report", count: int, place: int) -> QWidget:
        buttons = []
        for k, finding in enumerate(report.findings[:count]):
            button = toggle(str(k + 1), finding.summary, partial(self._choose_finding, k), "")
            button.setChecked(k == place)
            button.setAutoExclusive(True)
            button.setFixedSize(self.theme.px(28), self.theme.px(24))
            buttons.append(button)
        return holder(
            row(
                Text(str(report.headline), self.theme.warning, bold=True),
                4,
                *buttons,
                None,
                spacing=3,
            )
        )

    def _code(self, finding: "Finding") -> list[Part]:
        if not finding.kinds:
            return []
        language, theme = self.views.check_language, self.theme
        wrong = CodeBox(tr("Wrong"), getattr(finding.wrong_code, language), theme.bad, theme)
        right = CodeBox(tr("Right"), getattr(finding.right_code, language), theme.good, theme)
        return [wrong, right]

    def _comparison(self, report: "Report", theirs: str) -> QWidget:
        grid, muted = QGridLayout(), self.theme.muted
        grid.setContentsMargins(0, 2, 0, 2)
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(1)
        grid.addWidget(Text(theirs, muted, size=0.92), 0, 1)
        grid.addWidget(Text(tr("right code"), muted, size=0.92), 0, 2)
        for line, (name, printed, right) in enumerate(report.comparisons, 1):
            grid.addWidget(selectable(Text(str(name), muted)), line, 0)
            grid.addWidget(self._text(printed), line, 1)
            grid.addWidget(self._text(right), line, 2)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(2, 1)
        return holder(grid)

    def _choose_language(self, language: str) -> None:
        self.request(check_language=language)

    def _choose_finding(self, place: int) -> None:
        self.request(check_finding=place)

    def _fill_menu(self, menu: QMenu) -> None:
        from engine.check.mistakes.catalogue import catalogue

        if self.scene is None:
            return
        design, watched = self.scene.run.bowl.design, self.scene.check.request.mistake
        by_kind: dict[str, dict[str, Mistake]] = {}
        for mistake in catalogue(design.size, int(design.intercept)):
            by_kind.setdefault(str(mistake.kind.title), {}).setdefault(str(mistake.words), mistake)
        for title, mistakes in by_kind.items():
            submenu = menu.addMenu(as_caption(title)) if len(mistakes) > 1 else None
            for words, mistake in mistakes.items():
                choose = partial(self.check_requested.emit, {"mistake": mistake.key})
                add_choice(
                    submenu or menu, words if submenu else title, mistake.key == watched, choose
                )
        if watched:
            menu.addSeparator()
            menu.addAction(tr("Stop watching"), partial(self.check_requested.emit, {"mistake": ""}))
