"""The fit panel's menu of what to draw."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from engine.base.translation import tr
from engine.data.column_names import shown
from engine.geometry.fit_views import AgainstFeature, ByRow, FitView, PredictedAgainstActual
from engine.geometry.groups import grouping_columns
from engine.model.statistics import supports_inference
from gui.state.scene import Scene
from gui.widgets.controls import add_choice

_MOST_LISTED = 8  # more features go into a menu of their own


def fill_fit_menu(
    menu: QMenu, scene: Scene, view: FitView, can_add: bool, request: Callable[..., None]
) -> None:
    views, design = scene.views, scene.run.bowl.design
    show = partial(request, by_hand=False)
    is_line, is_by_row = isinstance(view, AgainstFeature), isinstance(view, ByRow)
    lines = menu if len(design.inputs) <= _MOST_LISTED else menu.addMenu(tr("Line against"))
    for name, source in design.inputs.items():
        title = shown(source.name)
        choose = partial(request, fit="line", fit_feature=name)
        add_choice(lines, tr("Line: {name}", name=title), is_line and view.x_label == title, choose)
    is_chosen, choose = isinstance(view, PredictedAgainstActual), partial(show, fit="predicted")
    add_choice(menu, tr("Predicted against actual"), is_chosen, choose)
    for text, joined in ((tr("By row"), False), (tr("By row, as two lines"), True)):
        choose = partial(show, fit="rows", row_lines=joined)
        add_choice(menu, text, is_by_row and views.row_lines == joined, choose)
    menu.addSeparator()
    if names := grouping_columns(design):
        colours = menu.addMenu(tr("Colour by"))
        is_plain = views.colour_by not in names
        add_choice(colours, tr("Nothing"), is_plain, partial(request, colour_by=None))
        for name in names:
            add_choice(
                colours,
                shown(design.table.by_name[name].name),
                views.colour_by == name,
                partial(request, colour_by=name),
            )

    def add_switch(text: str, field: str, is_possible: bool) -> None:
        is_on = getattr(views, field)
        add_choice(menu, text, is_on and is_possible, partial(request, **{field: not is_on}))
        menu.actions()[-1].setEnabled(is_possible)

    has_bands = is_line and supports_inference(scene.run.bowl)
    add_switch(tr("95% confidence band"), "confidence_band", has_bands)
    add_switch(tr("95% prediction band"), "prediction_band", has_bands)
    add_switch(tr("Errors as squares"), "squares", not (is_by_row and views.row_lines))
    if len(design.excluded):
        add_switch(tr("The fit with the excluded rows"), "with_excluded", is_line)
    if can_add and views.view == "descent":
        menu.addSeparator()
        add_switch(tr("Add points"), "drawing", True)
