"""Keeps a finished run for each pin, working out the missing ones in a worker."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.base.errors import InputError
from engine.data.table import Table
from engine.descent.descent import fit
from engine.descent.run import Run
from engine.settings.settings import Settings
from engine.setups.setup import Pin
from engine.setups.source import Data
from gui.base.workers import Job, Workers

Results = dict[Pin, Run | InputError]


def _run_all(tables: dict[Pin, Table], last: Run | None, job: Job) -> Results:
    results: Results = {}
    for pin, table in tables.items():
        reuse = last.bowl if last and last.bowl.design.table is table else None
        try:
            last = fit(table, pin.settings, job.progress, reuse)
        except InputError as error:
            results = results | {pin: error}
        else:
            results = results | {pin: last}
        job.publish(results)
    return results


class PinFitter(QObject):
    grew = Signal()
    refused = Signal(object, str)  # a pin that gives no run, and why

    def __init__(self, workers: Workers) -> None:
        super().__init__(workers)
        self._workers = workers
        self.runs: dict[Pin, Run] = {}
        self._awaited: set[Pin] = set()

    def keep(self, pins: tuple[Pin, ...], data: Data, at_hand: Run | None) -> None:
        """Every pin must name its data."""
        known = [*self.runs.values(), *([at_hand] if at_hand and at_hand.verdict else [])]
        usable: dict[tuple[Table, Settings], Run]
        usable = {(run.bowl.design.table, run.plan.settings): run for run in known}
        self.runs = {pin: run for pin, run in self.runs.items() if pin in pins}
        if self._awaited == set(pins) and self._workers.is_busy("pins"):
            return
        self._awaited = set(pins)
        self._workers.cancel("pins")
        tables = {pin: data.at(pin.data).table for pin in pins if pin not in self.runs}
        for pin, table in list(tables.items()):
            if run := usable.get((table, pin.settings)):
                self.runs[pin] = run
                del tables[pin]
        if tables:
            self._workers.start("pins", partial(_run_all, tables, at_hand), self._take)

    def _take(self, results: Results) -> None:
        self.runs = self.runs | {pin: run for pin, run in results.items() if isinstance(run, Run)}
        self.grew.emit()
        for pin, result in results.items():
            if isinstance(result, InputError):
                self.refused.emit(pin, str(result))
