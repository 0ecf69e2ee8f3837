"""Carries what the user does in the plots to the session: selecting, excluding and editing rows."""

from PySide6.QtCore import QObject

from engine.geometry.editable import editable_without_fit
from gui.panels.board import Board
from gui.panels.fit import FitPanel, Sketch
from gui.panels.panel import Panel
from gui.plot.row_picker import RowPicker
from gui.state.player import Player
from gui.state.session import Session


class PlotRequests(QObject):
    def __init__(self, board: Board, session: Session, player: Player) -> None:
        super().__init__(board)
        self._board, self._session, self._player = board, session, player
        self._fit: FitPanel | None = None
        board.panel_built.connect(self._connect)
        player.scene_changed.connect(self._show_sketch)

    def _connect(self, panel: Panel) -> None:
        for picker in panel.findChildren(RowPicker):
            picker.selected.connect(self._session.select_row)
            picker.exclusion_toggled.connect(self._toggle_exclusion)
        if isinstance(panel, FitPanel):
            self._fit = panel
            panel.editor.dragged.connect(self._drag)
            panel.editor.dropped.connect(self._drop)
            panel.editor.nudged.connect(self._nudge)
            panel.editor.added.connect(self._add)
            panel.editor.deleted.connect(self._delete)
            panel.hand_bar.descent_requested.connect(self._descend_from)
            self._show_sketch()

    def _show_sketch(self) -> None:
        if self._fit is None:
            return
        session, sketch = self._session, None
        has_no_fit = self._player.scene is None and not session.is_unopened
        if has_no_fit and (columns := editable_without_fit(session.data.table, session.settings)):
            excluded, selected = session.settings.exclude, session.selected_row
            sketch = Sketch(session.data.source, columns, excluded, selected, session.views)
        self._fit.show_sketch(sketch)

    def _toggle_exclusion(self, row: int) -> None:
        self._session.editor.toggle_excluded([row])

    def _drag(self, row: int, cells: dict[str, float]) -> None:
        self._hold_contours(True)
        self._session.editor.drag_point(row, cells)

    def _drop(self) -> None:
        self._session.editor.end_drag()
        self._hold_contours(False)

    def _hold_contours(self, is_held: bool) -> None:
        """So that the bowl is seen to move, and not its axes."""
        if any(panel.name == "contours" for panel in self._board.panels):
            self._board.contours.plots[0].hold_still(is_held)

    def _nudge(self, row: int, cells: dict[str, float]) -> None:
        self._session.editor.set_cells({row: cells}, gesture=f"nudge {row}")

    def _add(self, cells: dict[str, float], select: bool) -> None:
        row = self._session.editor.add_row(cells)
        if select:
            self._session.select_row(row)

    def _delete(self, row: int) -> None:
        self._session.editor.remove_rows([row])

    def _descend_from(self, theta: tuple[float, ...]) -> None:
        session = self._session
        descends = session.run is not None and session.run.plan.descends
        session.change(start=theta, solver=session.settings.solver if descends else "batch")
        session.change_views(by_hand=False)
        self._player.go_to(0)
        self._player.toggle()
