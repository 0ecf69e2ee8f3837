"""Waits while a model is built, the data edited and code checked."""

from functools import partial
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
from PySide6.QtWidgets import QFileDialog

from engine.data.table import Column, Table
from tests.benchmarks.stopwatch import Stopwatch
from tests.benchmarks.support import numbers, table_of


def sales_table(rows):
    """Eight numbers, one of them with gaps, and categories of 12 and 6 levels."""
    X, y = numbers(rows, 8)
    chance = np.random.default_rng(1)
    X[chance.random(rows) < 0.03, 0] = np.nan
    categories = [
        Column(
            name, chance.integers(0, count, rows) * 1.0, "category", tuple("abcdefghijkl"[:count])
        )
        for name, count in (("region", 12), ("kind", 6))
    ]
    return Table("sales", (*categories, *table_of(X, y).columns))


def modelling(rows):
    watch = Stopwatch()
    session, found = watch.session, {}
    watch.finish()
    watch.finish(partial(watch.show, sales_table(rows)))

    def time(title, action, *arguments, **keywords):
        found[title] = watch.finish(partial(action, *arguments, **keywords))
        assert session.refusal is None, session.refusal

    def save_report():
        chooser = next(d for d in watch.window.findChildren(QFileDialog) if d.isVisible())
        chooser.close()
        chooser.fileSelected.emit(str(Path(mkdtemp()) / "report.html"))

    time("Open the Model view", session.change_views, view="model")
    time("Fill missing values", session.change, missing="fill")
    time("Best ridge penalty", session.change, l2="cv")
    time("Best lasso penalty", session.change, l2=0.0, l1="cv")
    watch.finish(partial(session.change, l1=0.0))
    time("Validation curve by rows", session.change_views, validation="rows")
    time("Validation curve by degree", session.change_views, validation="degree")
    watch.finish(partial(session.change_views, validation=None))
    watch.finish(watch.window.exporting.save_report)
    time("Save the report", save_report)
    time("Edit a cell", session.editor.set_cells, {5: {"x1": 40.0}})
    time("Remove a row", session.editor.remove_rows, [7])
    time("Undo that", session.undo)
    time("Exclude a row", session.editor.toggle_excluded, [9])
    time("Add `region:kind`, 81 terms", session.change, formula="y ~ . + region:kind")
    time("Take the target's logarithm", session.change, formula="log(y) ~ .")
    return found


def checking(rows, features):
    """The learner's loop sums the gradient over the rows, and forgets to divide by their count."""
    watch, (X, y) = Stopwatch(), numbers(rows, features)
    scaled = np.column_stack([np.ones(rows), (X - X.mean(0)) / X.std(0)])
    alpha, theta = 0.1 / rows, np.zeros(features + 1)
    for _ in range(20):
        theta -= alpha * scaled.T @ (scaled @ theta - y)
    watch.finish()
    watch.finish(partial(watch.show, table_of(X, y), scaling="zscore", alpha=alpha, steps=20))
    watch.finish(partial(watch.session.change_views, view="check"))
    return {
        title: watch.finish(partial(watch.session.change_check, output=str(printed)))
        for title, printed in (
            ("Name a mistake", theta),
            ("Find no explanation", theta[::-1] * 1.7),
        )
    }
