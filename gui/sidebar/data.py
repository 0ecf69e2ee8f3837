"""Which table is open, and how to open another."""

from functools import partial

from PySide6.QtWidgets import QMenu

from engine.base.translation import tr
from engine.setups.changes import copy_remark, data_title
from engine.setups.samples import SAMPLES
from gui.actions.opening import Opening
from gui.base.theme import Theme
from gui.sidebar.sample_controls import SampleControls
from gui.sidebar.section import Section
from gui.state.session import Session
from gui.widgets.controls import Button, MenuButton, toggle
from gui.widgets.labels import Elided, Text
from gui.widgets.layouts import column, holder, row


class DataSection(Section):
    def __init__(self, session: Session, theme: Theme, opening: Opening) -> None:
        super().__init__(session, theme)
        self._opening = opening
        self.name, self.counts = Elided(), Elided(colour=theme.muted, size=0.9)
        self.notes = Elided(colour=theme.muted, size=0.9)
        self.copy = Text(size=0.9, wrap=True)
        tip = tr("The same analysis on the file as it is now. Pinned runs keep the copy.")
        self.use_file = Button(tr("Use today's file"), tip, opening.reload)
        tip = tr("A table, a model or a setup. You can also drop a file or paste cells.")
        self.open = Button(tr("Open…"), tip, opening.choose_file)
        self.samples = MenuButton(tr("Samples"), tr("Tables to try."), self._fill_samples)
        tip = tr("See and edit the rows, and how the file was read.")
        self.table = Button(tr("Table"), tip, opening.show_table)
        tip = tr("How this table differs from the one that was opened.")
        self.changes = Button(tr("Changes…"), tip, opening.show_changes, "tool")
        tip = tr("Change the rows, the noise and the outliers of this sample.")
        self.vary = toggle(tr("Vary"), tip, self.refresh)
        self.sample_controls: SampleControls | None = None  # built when first shown
        self.sets = [
            toggle(str(number), tr("One of the four sets."), partial(self._choose_set, number), "")
            for number in range(1, 5)
        ]
        self._sets = holder(row(*self.sets))
        self._varying = column(self._sets)
        lines = column(self.name, self.counts, self.notes, self.copy, spacing=0)
        buttons = row(self.open, self.samples, self.table)
        aside = row(None, self.changes, self.vary, spacing=2)
        self.assemble(tr("1  Data"), lines, self.use_file, buttons, self._varying, aside=aside)

    def refresh(self) -> None:
        data = self.session.data
        self.name.setText(data_title(data))
        self.counts.setText(" · ".join(self._counts()))
        self.notes.setText(" ".join(map(str, data.table.notes)))
        self.notes.setVisible(bool(data.table.notes))
        self.changes.setVisible(data.is_edited)
        has_changed = data.copy_of is not None and data.copy_of.has_changed
        self.copy.setText(copy_remark(data) or "")
        self.copy.set_colour(self.theme.warning if has_changed else self.theme.muted)
        self.copy.setVisible(data.copy_of is not None)
        self.use_file.setVisible(has_changed)
        self._show_sample_controls()

    def _counts(self) -> list[str]:
        table, run = self.session.data.table, self.session.run
        counts = [
            tr("one row") if table.rows == 1 else tr("{rows:,} rows", rows=table.rows),
            tr("{columns:,} columns", columns=len(table.columns)),
        ]
        if run and run.bowl.design.table is table:
            dropped, excluded = run.bowl.design.rows_dropped, len(run.bowl.design.excluded)
            if dropped:
                counts.append(tr("{rows:,} dropped", rows=dropped))
            if excluded:
                counts.append(tr("{rows:,} excluded", rows=excluded))
            if not dropped and not excluded:
                counts.append(tr("none dropped"))
        return counts

    def _show_sample_controls(self) -> None:
        data = self.session.data
        values = SAMPLES[data.origin].values_of(data.recipe) if isinstance(data.origin, str) else {}
        self._sets.setVisible("set" in values)
        for number, button in enumerate(self.sets, 1):
            button.setChecked(number == values.get("set"))
        self.vary.setVisible("rows" in values)
        is_shown = "rows" in values and self.vary.isChecked()
        if is_shown and self.sample_controls is None:
            self.sample_controls = SampleControls(self.session, self.theme)
            self._varying.addWidget(self.sample_controls)
        if self.sample_controls is not None:
            self.sample_controls.setVisible(is_shown)
            if is_shown:
                self.sample_controls.refresh()

    def _choose_set(self, number: int) -> None:
        self.session.editor.vary_sample(set=number)
        self.refresh()

    def _fill_samples(self, menu: QMenu) -> None:
        self._opening.fill_samples(menu)
        menu.addSeparator()
        menu.addAction(tr("New table"), self._opening.new_table)
