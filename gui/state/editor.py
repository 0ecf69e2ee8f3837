"""Changes to the open table, for the plots and the table editor. Rows count from 0."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import tr
from engine.data.edits import Value
from engine.data.table import Kind
from engine.setups import editing
from engine.setups.source import Data, DataVersion, sample_data
from engine.setups.typed_cells import paste_cells
from gui.base.workers import Job
from gui.state.throttle import FrameThrottle

if TYPE_CHECKING:
    from gui.state.session import Session

_MOST_COPIED_CELLS = 2_000_000  # adding or removing a row copies them all


class Editor:
    """Each change is one step of Undo. One that is refused is announced, and changes nothing."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._moves = FrameThrottle(session, must_wait=session.is_catching_up)
        self._drags = 0

    @property
    def is_behind(self) -> bool:
        return self._moves.is_waiting

    def drag_point(self, row: int, values: Mapping[str, float]) -> None:
        """Call it at every move of the mouse. All calls up to `end_drag` undo as one."""
        self._moves.ask(partial(self._move_point, row, values))

    def end_drag(self) -> None:
        self._moves.flush()
        self._drags += 1

    def set_cells(self, cells: editing.Cells, gesture: str | None = None) -> None:
        """Calls with the same `gesture` in quick succession, as from a held key, undo as one."""
        if max(cells, default=0) >= self._session.data.table.rows and self._is_large():
            self._edit_in_worker(lambda data, _progress: editing.set_cells(data, cells))
        else:
            self._edit(lambda data: editing.set_cells(data, cells), gesture)

    def paste(self, text: str, rows: Sequence[int], place: int) -> None:
        """A block of cells, into `rows` and then new ones, from the column at `place` on."""
        self._edit_in_worker(lambda data, progress: paste_cells(data, text, rows, place, progress))

    def add_row(self, values: Mapping[str, Value]) -> int:
        """At the end, with the other columns empty. Returns its number."""
        self._moves.flush()
        row = self._session.data.table.rows
        self.set_cells({row: values})
        return row

    def remove_rows(self, rows: Iterable[int]) -> None:
        if self._is_large():
            self._edit_in_worker(lambda data, _progress: editing.remove_rows(data, rows))
        else:
            self._edit(lambda data: editing.remove_rows(data, rows))

    def toggle_excluded(self, rows: Iterable[int]) -> None:
        """Leaves them out of the fit; or takes them back in, if they were all left out."""
        self._moves.flush()
        session = self._session
        chosen = {int(row) for row in rows if row < session.data.table.rows}
        excluded = set(session.settings.exclude)
        excluded = excluded - chosen if chosen <= excluded else excluded | chosen
        session.refit_with(replace(session.settings, exclude=tuple(sorted(excluded))))

    def rename_column(self, old: str, new: str) -> None:
        self._edit(lambda data: editing.rename_column(data, old, new))

    def add_column(self, name: str, kind: Kind) -> None:
        self._edit(lambda data: editing.add_column(data, name, kind))

    def revert(self) -> None:
        self._edit(lambda data: data.source)

    def vary_sample(self, **changes: Any) -> None:
        """Takes fields of a Recipe, as often as a slider gives them."""
        self._moves.ask(partial(self._vary_sample, changes))

    def has_at_hand(self, version: DataVersion, or_else_later: Callable[[], object]) -> bool:
        """If its table is slow to make, a worker makes it, and then `or_else_later` is called."""
        data = self._session.data
        if not (self._is_large() and data.must_copy_for(version)):
            return True

        def work(_job: Job) -> Data:
            made = data.at(version)
            made.summarise_columns()
            return made

        def go_on(_held: Data) -> None:
            or_else_later()

        self._session.workers.start("edit", work, go_on, queue=True)
        return False

    def _vary_sample(self, changes: dict[str, Any]) -> None:
        def varied(data: Data) -> Data:
            recipe = replace(data.recipe, **changes)
            if not isinstance(data.origin, str) or recipe == data.recipe:
                return data
            return sample_data(data.origin, recipe)

        was_edited = self._session.data.is_edited
        is_slid = changes.keys().isdisjoint({"draw", "set"})
        self._edit(varied, " ".join(changes) if is_slid else None)
        if was_edited and not self._session.data.is_edited:
            self._session.notified.emit(
                tr("These are new rows, without your changes. Undo brings those back.")
            )

    def _move_point(self, row: int, values: Mapping[str, float]) -> None:
        if row < self._session.data.table.rows:  # an Undo in mid-drag may have taken it away
            gesture = f"point {row}, drag {self._drags}"
            self._edit(lambda data: editing.set_cells(data, {row: values}), gesture, held=True)

    def _is_large(self) -> bool:
        table = self._session.data.table
        return table.rows * len(table.columns) > _MOST_COPIED_CELLS

    def _edit_in_worker(self, change: Callable[[Data, Progress], Data]) -> None:
        self._moves.flush()
        session, before = self._session, self._session.data

        def work(job: Job) -> Data:
            data = change(before, job.progress)
            data.summarise_columns()
            return data

        def take(data: Data) -> None:
            if session.data is before:
                session.edit_data(data)
            elif session.data.source is before.source:
                session.notified.emit(tr("The table changed in the meantime. Please try again."))

        session.workers.start(
            "edit", work, take, lambda error: session.notified.emit(str(error)), queue=True
        )

    def _edit(
        self, change: Callable[[Data], Data], gesture: str | None = None, held: bool = False
    ) -> None:
        self._moves.flush()
        session = self._session
        try:
            data = change(session.data)
        except InputError as error:
            session.notified.emit(str(error))
        else:
            session.edit_data(data, gesture, held)
