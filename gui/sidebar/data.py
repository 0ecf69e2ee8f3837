"""Which table is open, and how to open another."""

from engine.base.translation import tr
from engine.setups.samples import SAMPLES
from engine.setups.source import Data
from gui.actions.opening import Opening
from gui.base.theme import Theme
from gui.sidebar.section import Section
from gui.state.session import Session
from gui.widgets.controls import Button, MenuButton
from gui.widgets.labels import Elided
from gui.widgets.layouts import column, row


def data_title(data: Data) -> str:
    return str(SAMPLES[data.origin].title) if isinstance(data.origin, str) else data.table.name


class DataSection(Section):
    def __init__(self, session: Session, theme: Theme, opening: Opening) -> None:
        super().__init__(session, theme)
        self.name, self.counts = Elided(), Elided(colour=theme.muted, size=0.9)
        self.notes = Elided(colour=theme.muted, size=0.9)
        tip = tr("A table, a model or a setup. You can also drop a file or paste cells.")
        self.open = Button(tr("Open…"), tip, opening.choose_file)
        self.samples = MenuButton(tr("Samples"), tr("Tables to try."), opening.fill_samples)
        tip = tr("See the rows, and how the file was read.")
        self.table = Button(tr("Table"), tip, opening.show_table)
        lines = column(self.name, self.counts, self.notes, spacing=0)
        self.assemble(tr("1  Data"), lines, row(self.open, self.samples, self.table))

    def refresh(self) -> None:
        data, run = self.session.data, self.session.run
        table = data.table
        counts = [
            tr("{rows:,} rows", rows=table.rows),
            tr("{columns:,} columns", columns=len(table.columns)),
        ]
        if run and run.bowl.design.table is table:
            dropped = run.bowl.design.rows_dropped
            counts.append(tr("{rows:,} dropped", rows=dropped) if dropped else tr("none dropped"))
        self.name.setText(data_title(data))
        self.counts.setText(" · ".join(counts))
        self.notes.setText(" ".join(map(str, table.notes)))
        self.notes.setVisible(bool(table.notes))
