import sys

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from gui.widgets import keys
from gui.widgets.controls import Button


def test_no_menu_is_empty_before_it_is_shown(user):
    """macOS would hide it."""
    menus = user.window.menus.findChildren(QMenu)
    assert len(menus) > 6 and not [
        menu.title() for menu in menus if menu.title() and menu.isEmpty()
    ]


def test_ctrl_y_redoes(user):
    user.type(user.side.solver.alpha, "1.2")
    user.press("Ctrl+Z")
    user.press("Ctrl+Y")
    assert user.session.settings.alpha == 1.2


def test_on_macos_no_shortcut_is_one_of_the_systems_keys(user, monkeypatch):
    def shortcuts():
        actions = [
            action for menu in user.window.menus.findChildren(QMenu) for action in menu.actions()
        ]
        return [keys.toString() for action in actions for keys in action.shortcuts()]

    assert {"F4", "F5", "F11"} <= set(shortcuts())
    monkeypatch.setattr(sys, "platform", "darwin")
    user.set_look("theme", "dark")
    assert not {"F4", "F5", "F11", "Ctrl+H", "Ctrl+M"} & set(shortcuts())
    assert len(set(shortcuts())) == len(shortcuts())


def test_tooltips_write_keys_as_the_system_does(qapp, monkeypatch):
    monkeypatch.setattr(
        keys, "_native", lambda text: QKeySequence(text).toString().replace("Ctrl+", "⌘")
    )
    assert "Pin it (⌘P), or ⌘Shift+S." in Button("", "Pin it (Ctrl+P), or Ctrl+Shift+S.").toolTip()
