"""Keeps a finished run for each pin, working out the missing ones in a worker."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.base.errors import InputError
from engine.data.table import Table
from engine.descent.descent import fit
from engine.descent.run import Run
from engine.problem.bowl import Bowl
from engine.settings.settings import Settings
from gui.base.workers import Job, Workers

Results = dict[Settings, Run | InputError]


def _run_all(table: Table, wanted: list[Settings], reuse: Bowl | None, job: Job) -> Results:
    results: Results = {}
    for settings in wanted:
        try:
            run = fit(table, settings, job.progress, reuse)
        except InputError as error:
            results = results | {settings: error}
        else:
            results, reuse = results | {settings: run}, run.bowl
        job.publish(results)
    return results


class PinFitter(QObject):
    grew = Signal()
    refused = Signal(object, str)  # settings that give no run on this table, and why

    def __init__(self, workers: Workers) -> None:
        super().__init__(workers)
        self._workers = workers
        self.runs: dict[Settings, Run] = {}
        self._awaited: tuple[Table, set[Settings]] | None = None

    def keep(self, table: Table, wanted: list[Settings], at_hand: Run | None) -> None:
        known = [*self.runs.values(), *([at_hand] if at_hand and at_hand.verdict else [])]
        usable = {run.plan.settings: run for run in known if run.bowl.design.table is table}
        self.runs = {settings: usable[settings] for settings in wanted if settings in usable}
        if self._awaited == (table, set(wanted)) and self._workers.is_busy("pins"):
            return
        self._awaited = table, set(wanted)
        self._workers.cancel("pins")
        if missing := [settings for settings in wanted if settings not in usable]:
            work = partial(_run_all, table, missing, at_hand.bowl if at_hand else None)
            self._workers.start("pins", work, self._take)

    def _take(self, results: Results) -> None:
        self.runs = self.runs | {s: run for s, run in results.items() if isinstance(run, Run)}
        self.grew.emit()
        for settings, result in results.items():
            if isinstance(result, InputError):
                self.refused.emit(settings, str(result))
