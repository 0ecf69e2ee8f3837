"""The table of views and panels. The board, the menus and the pictures all follow it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pkgutil import resolve_name

from engine.base.translation import Phrase
from engine.setups.views import PanelName, ViewName, Views
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.panel import Panel
from gui.state.scene import Scene


def _always(_scene: Scene | None) -> bool:
    return True


def _has_a_cost_curve(scene: Scene | None) -> bool:
    return scene is None or any(run.plan.descends for run in scene.runs)


def _has_a_finding(scene: Scene | None) -> bool:
    return scene is not None and scene.check.demonstration(0) is not None


@dataclass(frozen=True)
class PanelEntry:
    title: Phrase
    class_path: str  # imported when the panel is first shown, to keep the launch quick
    uses_workers: bool = True  # its class takes (theme, workers), and not the theme alone
    least_size: tuple[int, int] = (255, 185)  # in pixels at the usual type size
    has_content: Callable[[Scene | None], bool] = _always  # if not, it gives up its room

    def build(self, theme: Theme, workers: Workers) -> Panel:
        panel_class = resolve_name(self.class_path)
        panel: Panel = panel_class(theme, workers) if self.uses_workers else panel_class(theme)
        return panel


@dataclass(frozen=True)
class PanelRow:
    height: int  # its share of the board
    widths: dict[PanelName, int]  # each panel's share of the row


@dataclass(frozen=True)
class ViewEntry:
    title: Phrase
    question: Phrase
    rows: tuple[PanelRow, ...]
    has_playback: bool = False
    has_own_verdict: bool = False  # the banner would be mistaken for it
    shows_end_of_run: bool = False  # its panels are given finished runs only, at their last step
    dropped_last: tuple[PanelName, ...] = ()  # on a small board; the rest go in reading order

    @property
    def panels(self) -> list[PanelName]:
        return [name for row in self.rows for name in row.widths]


PANELS: dict[PanelName, PanelEntry] = {
    "fit": PanelEntry(Phrase("Fit"), "gui.panels.fit:FitPanel"),
    "contours": PanelEntry(
        Phrase("Cost contours"), "gui.panels.contours:ContourPanel", uses_workers=False
    ),
    "cost": PanelEntry(
        Phrase("Cost J(θ)"),
        "gui.panels.cost:CostPanel",
        uses_workers=False,
        has_content=_has_a_cost_curve,
    ),
    "details": PanelEntry(
        Phrase("Details"), "gui.panels.details:DetailsPanel", least_size=(340, 205)
    ),
    "residuals": PanelEntry(Phrase("Residuals"), "gui.panels.model.residuals:ResidualsPanel"),
    "predict": PanelEntry(
        Phrase("Predict"), "gui.panels.model.predict:PredictPanel", least_size=(215, 215)
    ),
    "coefficients": PanelEntry(
        Phrase("Coefficients"),
        "gui.panels.model.coefficients:CoefficientsPanel",
        least_size=(385, 205),
    ),
    "validation": PanelEntry(
        Phrase("Cross-validation"), "gui.panels.model.validation:ValidationPanel"
    ),
    "printed": PanelEntry(
        Phrase("Your output"),
        "gui.panels.check.printed:PrintedPanel",
        uses_workers=False,
        least_size=(255, 250),
    ),
    "verdict": PanelEntry(
        Phrase("Verdict"),
        "gui.panels.check.verdict:VerdictPanel",
        uses_workers=False,
        least_size=(385, 250),
    ),
    "paths": PanelEntry(
        Phrase("Paths"),
        "gui.panels.check.paths:PathsPanel",
        has_content=_has_a_finding,
        uses_workers=False,
    ),
    "arithmetic": PanelEntry(
        Phrase("The first wrong step"),
        "gui.panels.check.arithmetic:ArithmeticPanel",
        has_content=_has_a_finding,
        uses_workers=False,
        least_size=(380, 185),
    ),
}

VIEWS: dict[ViewName, ViewEntry] = {
    "descent": ViewEntry(
        Phrase("Descent"),
        Phrase("How does it get there?"),
        (PanelRow(54, {"fit": 1, "contours": 1}), PanelRow(46, {"cost": 1, "details": 1})),
        has_playback=True,
    ),
    "model": ViewEntry(
        Phrase("Model"),
        Phrase("What did I get, and how good is it?"),
        (
            PanelRow(50, {"fit": 41, "residuals": 33, "predict": 26}),
            PanelRow(50, {"coefficients": 62, "validation": 38}),
        ),
        shows_end_of_run=True,
        dropped_last=("fit", "coefficients"),
    ),
    "check": ViewEntry(
        Phrase("Check"),
        Phrase("Why does my own code print something else?"),
        (
            PanelRow(58, {"printed": 32, "verdict": 68}),
            PanelRow(42, {"paths": 54, "arithmetic": 46}),
        ),
        has_own_verdict=True,
    ),
}


def with_panel_alone(views: Views, panel: PanelName | None) -> Views:
    """The panel maximised, in the current view if that has it, and else in the one that does."""
    if panel is None or panel in VIEWS[views.view].panels:
        return replace(views, maximised=panel)
    view = next(name for name, entry in VIEWS.items() if panel in entry.panels)
    return replace(views, view=view, maximised=panel)
