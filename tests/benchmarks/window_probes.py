"""The measurements that are made in the real window."""

import math
import os
import time
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QFileDialog

from engine.setups.samples import SAMPLES
from gui.dialogs.export import ExportDialog
from tests.benchmarks import window_dragging, window_items, window_modelling
from tests.benchmarks.stopwatch import Stopwatch, megabytes
from tests.benchmarks.support import numbers, table_of
from tests.gui.driver import LEFT, along, place_of


def first_run():
    watch = Stopwatch()
    watch.until(lambda: not watch.session.is_unopened)
    _, stall = watch.finish()
    return time.monotonic() - float(os.environ["BEGAN"]), stall


def contours():
    watch, table = Stopwatch(), table_of(*numbers(10**6, 1))
    watch.finish()
    plot = watch.space.board.contours.plots[0]
    seconds, _ = watch.until(
        lambda: plot.plane.bowl.design.table is table, partial(watch.show, table)
    )
    watch.finish()
    return {"seconds": seconds, "megabytes": megabytes()}


def three_panels():
    watch = Stopwatch()
    watch.finish()
    watch.finish(partial(watch.show, table_of(*numbers(500, 1)), scaling="minmax"))
    board, taken = watch.space.board, []
    board.details.hide()
    for step in range(1, 101):
        watch.wait(0.04)
        began = watch.busy
        watch.turn(partial(watch.player.go_to, step))
        watch.turn()
        taken.append(watch.busy - began)
    return {"seconds": float(np.median(taken)), "size": board.size().toTuple()}


def items():
    return window_items.measure()


def point_and_line(rows):
    return window_dragging.point_and_line(int(rows))


def penalty(picture):
    return window_dragging.penalty(picture)


def modelling(rows):
    return window_modelling.modelling(int(rows))


def checking(rows, features):
    return window_modelling.checking(int(rows), int(features))


def set_scene(watch, name):
    watch.finish()
    if name == "million":
        watch.show(table_of(*numbers(10**6, 13)))
    elif name == "noisy":
        watch.show(SAMPLES["line"].table(), solver="sgd", alpha=0.03, steps=10**7)
    elif name in ("boston", "surface", "rows"):
        watch.show(SAMPLES["boston"].table())
    watch.finish()
    if name == "compared":
        watch.session.race("updates")
        watch.session.pin()
    detail = "rows" if name == "rows" else "summary"
    watch.finish(partial(watch.session.change_views, surface=name == "surface", step_detail=detail))


def frames(scene):
    """A frame is all that the window's thread does from one scene to the next."""
    watch, marks = Stopwatch(), []
    set_scene(watch, scene)
    watch.player.scene_changed.connect(lambda _: marks.append(watch.busy))

    def percentile(action):
        marks.clear()
        action()
        return float(np.percentile(np.diff(marks), 95))

    def play():
        watch.player.speed = 3.0
        watch.player.go_to(0)
        watch.player.toggle()
        watch.until(lambda: not watch.player.playing)

    def drag(widget, place_at):
        QTest.mousePress(widget, LEFT, pos=place_at(0))
        for k in range(240):
            place = place_at(math.sin(k / 30) ** 2)
            watch.turn(partial(QTest.mouseMove, widget, place))
            watch.wait(0.008)
            if scene == "surface" and widget.parent() in watch.space.board.contours.plots:
                marks.append(watch.busy)  # turning it makes no new scene
        QTest.mouseRelease(widget, LEFT, pos=place)
        watch.finish()

    timeline, gauge = watch.space.transport.timeline, watch.space.sidebar.solver.gauge
    found = [percentile(play), percentile(partial(drag, timeline, partial(along, timeline)))]
    watch.finish(partial(watch.player.go_to, None))
    found.append(percentile(partial(drag, gauge, lambda share: along(gauge, 0.35 + 0.35 * share))))
    watch.finish(watch.session.undo)
    plot = watch.space.board.contours.plots[0]
    start = place_of(plot, plot.plane.project(watch.session.run.plan.start) * (scene != "surface"))
    wander = partial(drag, plot.viewport(), lambda share: start + QPoint(60, 25) * share)
    return [*found, percentile(wander)]


def waits(path, everything):
    watch, folder = Stopwatch(), Path(mkdtemp())
    window, session = watch.window, watch.session
    watch.finish()
    found = {"open and fit": watch.finish(partial(window.opening.open_path, Path(path)))}
    watch.finish(partial(watch.player.go_to, None))
    if everything == "0":
        return found

    def answer(name):
        chooser = next(d for d in window.findChildren(QFileDialog) if d.isVisible())
        chooser.close()
        chooser.fileSelected.emit(str(folder / name))

    def export(kind, name):
        watch.finish(window.exporting.export_model)
        dialog = window.findChild(ExportDialog)
        dialog.kind.show_value(kind)
        return save(dialog.save.click, name)

    def save(ask, name):
        watch.finish(ask)
        return watch.finish(partial(answer, name))

    found["Model view"] = watch.finish(partial(session.change_views, view="model"))
    found["row by row"] = watch.finish(
        partial(session.change_views, view="descent", step_detail="rows")
    )
    found["3-D view"] = watch.finish(partial(session.change_views, surface=True))
    found["table view"] = watch.finish(window.opening.show_table)
    watch.finish(window.findChild(QDialog).close)
    for kind in (".json", ".py", ".m", ".xlsx", ".csv"):
        found[f"export {kind}"] = export(kind, f"model{kind}")
    found["export the history"] = export("history", "history.csv")
    found["save a setup"] = save(window.exporting.save_setup, "work.thetascope")
    for suffix in (".png", ".svg", ".pdf"):
        found[f"picture {suffix}"] = save(
            partial(window.workspace.take_picture, window.exporting.save_picture), f"a{suffix}"
        )
    found["GIF"] = save(
        partial(window.workspace.take_picture, window.exporting.save_film), "run.gif"
    )
    found["another scaling"] = watch.finish(partial(session.change, scaling="zscore-sample"))
    found["stochastic, one epoch"] = watch.finish(partial(session.change, solver="sgd", epochs=1))
    session.change(epochs=10**6)
    watch.wait(0.5)
    found["cancel a run"] = _cancel(watch, "run")
    window.opening.open_path(Path(path))
    watch.wait(0.3)
    return found | {"cancel a load": _cancel(watch, "load")}


def _cancel(watch, lane):
    """Until the worker itself is free again."""
    freed = []

    def cancel():
        watch.session.cancel(lane)
        watch.window.workers.start(lane, lambda _job: None, freed.append)

    return watch.until(lambda: freed, cancel)


def memory(path):
    watch = Stopwatch()
    watch.finish()
    watch.finish(partial(watch.window.opening.open_path, _small_file()))
    base = megabytes("VmRSS")
    seconds, _ = watch.finish(partial(watch.window.opening.open_path, Path(path)))
    watch.finish(partial(watch.session.change, solver="sgd", epochs=1))
    peak = megabytes() - base
    for k in range(200):
        watch.finish(partial(watch.session.change, alpha=1e-4 * (k + 1), epochs=None, steps=10**5))
    watch.finish(partial(watch.player.go_to, None))
    watch.wait(1)
    loop, used = QEventLoop(), time.process_time()
    QTimer.singleShot(3000, loop.quit)
    loop.exec()
    idle = (time.process_time() - used) / 3
    return {"seconds": seconds, "peak": peak, "later": megabytes("VmRSS") - base, "idle": idle}


def _small_file():
    path = Path(mkdtemp()) / "small.csv"
    path.write_text("x,y\n1,3\n2,5\n4,8\n")
    return path
