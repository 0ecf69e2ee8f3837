"""The table editor: the open table's rows, how it was read, and what was changed in it."""

from gui.dialogs.table.dialog import TableDialog

__all__ = ["TableDialog"]
