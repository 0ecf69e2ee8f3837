"""The panel of tabs. Each is built when it is first wanted."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.base.translation import Phrase, tr
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.panel import Panel
from gui.panels.tabs.compare import CompareTab
from gui.panels.tabs.model import ModelTab
from gui.panels.tabs.step import StepTab
from gui.panels.tabs.tab import Tab
from gui.state.scene import Scene
from gui.widgets.controls import toggle

TABS: dict[str, tuple[type[Tab], Phrase, Phrase]] = {
    "step": (StepTab, Phrase("Step"), Phrase("The arithmetic of this step.")),
    "model": (
        ModelTab,
        Phrase("Coefficients"),
        Phrase("The coefficients at this step, beside the exact ones."),
    ),
    "compare": (CompareTab, Phrase("Runs"), Phrase("The pinned runs, side by side.")),
}


class DetailsPanel(Panel):
    use_requested = Signal(int)
    unpin_requested = Signal(object)

    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__("details", tr("Details"), theme)
        self._workers = workers
        self.tabs: dict[str, Tab] = {}
        self.buttons = {
            name: toggle(str(title), str(tip), partial(self.request, tab=name))
            for name, (_, title, tip) in TABS.items()
        }
        self._stack = QStackedWidget()
        self._stack.addWidget(QWidget())
        self.assemble(list(self.buttons.values()), self._stack)
        self.buttons["compare"].hide()

    def clear(self) -> None:
        self._stack.setCurrentIndex(0)
        self.title.setText(tr("Details"))

    def draw(self, scene: Scene) -> None:
        shown = (
            "step" if scene.views.tab == "compare" and not scene.pinned_runs else scene.views.tab
        )
        self.buttons["compare"].setVisible(bool(scene.pinned_runs))
        for name, button in self.buttons.items():
            button.setChecked(name == shown)
        if shown == "compare" or not scene.run.plan.descends:
            self.title.setText(tr("Pinned runs") if shown == "compare" else tr("Exact fit"))
        elif shown == "step":
            self.title.setText(tr("Step {step:,} → {next:,}", step=scene.step, next=scene.step + 1))
        else:
            self.title.setText(tr("Step {step:,}", step=scene.step))
        tab = self.tabs.get(shown) or self._build(shown)
        self._stack.setCurrentWidget(tab)
        tab.draw(scene)

    def _build(self, name: str) -> Tab:
        tab = self.tabs[name] = TABS[name][0](self.theme, self._workers)
        tab.views_requested.connect(self.views_requested)
        if isinstance(tab, CompareTab):
            tab.use_requested.connect(self.use_requested)
            tab.unpin_requested.connect(self.unpin_requested)
        self._stack.addWidget(tab)
        return tab
