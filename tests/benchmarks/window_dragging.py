"""Frames while a point, the hand-fitted line or λ is dragged in the real window."""

import math
import time
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from engine.geometry.hand_fit import hand_fit, handle_places
from engine.reading.read import read_table
from tests.benchmarks.stopwatch import Stopwatch
from tests.benchmarks.support import numbers, table_of
from tests.benchmarks.window import HITTERS
from tests.gui.driver import LEFT, place_of

MOVES = 400


def measure_moves(watch, move):
    """The 95th percentile of the window's work for a frame, and the frames in a second."""
    marks = []

    def note(_scene):
        marks.append(watch.busy)

    watch.player.scene_changed.connect(note)
    began = time.perf_counter()
    for k in range(MOVES):
        watch.turn(partial(move, math.sin(k / 30) ** 2))
        watch.wait(0.004)
    rate = len(marks) / (time.perf_counter() - began)
    watch.player.scene_changed.disconnect(note)
    return float(np.percentile(np.diff(marks), 95)), rate


def measure_drag(watch, plot, point):
    surface, start = plot.viewport(), place_of(plot, point)
    QTest.mousePress(surface, LEFT, pos=start)
    found = measure_moves(
        watch, lambda share: QTest.mouseMove(surface, start + QPoint(-40, 90) * share)
    )
    QTest.mouseRelease(surface, LEFT, pos=start)
    watch.finish()
    return found


def point_and_line(rows):
    watch = Stopwatch()
    watch.finish()
    if rows > 7:
        watch.finish(partial(watch.show, table_of(*numbers(rows, 1))))
    watch.finish(partial(watch.player.go_to, None))
    session, fit = watch.session, watch.space.board.fit
    places = fit.editor.places
    point = measure_drag(watch, fit.plot, places[np.argsort(places[:, 1])[-2]])
    assert session.data.is_edited
    watch.finish(fit.by_hand.click)
    handle = handle_places(hand_fit(session.run.bowl, session.views))[1]
    line = measure_drag(watch, fit.plot, handle)
    assert session.views.hand_line is not None
    return [*point, *line]


def penalty(picture):
    watch = Stopwatch()
    watch.finish()
    watch.finish(partial(watch.show, read_table(HITTERS), target="Salary", l1=5000.0))
    views = {"constraint": picture == "diamond", "surface": picture == "surface"}
    view = "model" if picture == "Model view" else "descent"
    watch.finish(partial(watch.session.change_views, view=view, **views))
    watch.finish(partial(watch.player.go_to, None))
    slider = watch.space.sidebar.penalty.sliders["l1"]
    return measure_moves(watch, lambda share: slider.dragged.emit(0.45 + 0.45 * share))
