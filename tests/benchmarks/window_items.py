"""pyqtgraph's own items beside the marks that the plots paint, each changing in every frame."""

import time

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QApplication

from gui.app.application import application
from gui.base.theme import LIGHT
from gui.plot.legend import Key, Legend
from gui.plot.marks import Dots, Line
from gui.plot.plot import Plot

FRAMES = 300


def wave(count, frame):
    x = np.linspace(0.02, 0.98, count)
    return np.column_stack([x, 0.5 + 0.4 * np.sin(9 * x + frame / 20)])


def curves(plot, count):
    item = pg.PlotCurveItem(pen=pg.mkPen(LIGHT.run, width=2), antialias=True, skipFiniteCheck=True)
    item.setSegmentedLineMode("on")
    plot.addItem(item)
    return lambda k: item.setData(*wave(count, k).T), lambda k: [Line(wave(count, k), LIGHT.run)]


def scatters(plot, count):
    item = pg.ScatterPlotItem(size=6, pen=None, brush=LIGHT.data)
    plot.addItem(item)
    return (
        lambda k: item.setData(*wave(count, k).T),
        lambda k: [Dots(wave(count, k), LIGHT.data, 6)],
    )


def legends(plot, count):
    item, samples = plot.addLegend(), [pg.PlotDataItem(pen=LIGHT.run) for _ in range(count)]
    for sample in samples:
        item.addItem(sample, "exact")
    others = [Key("exact", LIGHT.run)] * (count - 1)
    return (
        lambda k: item.getLabel(samples[-1]).setText(f"step {k}"),
        lambda k: [Legend([*others, Key(f"step {k}", LIGHT.run)])],
    )


def handles(plot, count):
    items = [pg.TargetItem(size=12, symbol="o", pen=LIGHT.run) for _ in range(count)]
    for item in items:
        plot.addItem(item)

    def move(k):
        items[0].setPos(*wave(count, k)[0])

    for item, place in zip(items, wave(count, 0), strict=True):
        item.setPos(*place)
    return move, lambda k: [Dots(wave(count, k), LIGHT.run, 12, "ring")]


CASES = {
    "PlotCurveItem, {} points": (curves, (2, 160, 2000)),
    "ScatterPlotItem, {} points": (scatters, (7, 500, 1600)),
    "LegendItem, {} keys": (legends, (2, 8)),
    "TargetItem, {} handles": (handles, (1, 2, 7, 500)),
}


def compare(build, count):
    """The median processor time that the item, and the mark, add to a frame of an empty plot."""
    plots = with_item, with_mark, _empty = [Plot(LIGHT, "") for _ in range(3)]
    for plot in plots:
        plot.resize(520, 300)
        plot.show()
    change_item, marks_at = build(with_item, count)
    changes = change_item, lambda k: with_mark.moving.draw(marks_at(k)), lambda k: None
    seconds = np.zeros((FRAMES, 3))
    for k in range(FRAMES):
        for j, (plot, change) in enumerate(zip(plots, changes, strict=True)):
            began = time.thread_time()
            change(k)
            plot.scene().update()  # as in playback, where a line crosses the whole plot
            QApplication.processEvents()
            QApplication.processEvents()
            seconds[k, j] = time.thread_time() - began
    for plot in plots:
        plot.close()
    item, mark, nothing = np.median(seconds, axis=0)
    return item - nothing, mark - nothing


def measure():
    with application():
        return {
            title.format(f"{count:,}"): compare(build, count)
            for title, (build, counts) in CASES.items()
            for count in counts
        }
