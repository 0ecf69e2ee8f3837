"""Draws the report's plots in the window's thread, and hands the rest to a worker."""

from dataclasses import replace

from engine.base.progress import Progress
from engine.base.translation import tr
from engine.setups.views import PanelName, Views
from gui.base.theme import LIGHT, Theme
from gui.pictures.bitmaps import png_of
from gui.pictures.panel_state import PanelState
from gui.pictures.pictures import Drawing, Encoder, PictureRenderer
from gui.pictures.report.content import ReportContent
from gui.pictures.report.page import page_of
from gui.state.scene import Scene

_PLOT_SIZE = (480, 400)


def draw_report(content: ReportContent, scene: Scene, theme: Theme) -> Drawing[Encoder]:
    paper = replace(LIGHT, type_scale=theme.type_scale)  # a report may be printed
    width, height = map(paper.px, _PLOT_SIZE)
    images = []
    for caption, panel, views in _plots(content, scene):
        plain = replace(scene, views=views, pinned_runs=(), selected_row=None)
        with PictureRenderer(paper, panel, PanelState(), (width, height)) as renderer:
            images.append((caption, (yield from renderer.plot_image(plain))))

    def encode(_progress: Progress) -> bytes:
        return page_of(content, [(caption, png_of(image)) for caption, image in images])

    return encode


def _plots(content: ReportContent, scene: Scene) -> list[tuple[str, PanelName, Views]]:
    views = replace(scene.views, view="model", answers_hidden=False, by_hand=False, drawing=False)
    plots: list[tuple[str, PanelName, Views]] = [(tr("Fit"), "fit", views)]
    if len(scene.run.bowl.design.inputs) > 1 and views.fit != "predicted":
        plots.append((tr("Predicted against actual"), "fit", replace(views, fit="predicted")))
    plots += [
        (tr("Residuals"), "residuals", replace(views, residuals="fitted")),
        (tr("Normal Q–Q"), "residuals", replace(views, residuals="qq")),
    ]
    if content.validation is not None:
        views = replace(views, validation=content.validation, validation_paths=False)
        plots.append((tr("Cross-validation"), "validation", views))
    if content.validation in ("l1", "l2") and scene.run.bowl.is_penalised:
        plots.append((tr("Paths"), "validation", replace(views, validation_paths=True)))
    return plots
