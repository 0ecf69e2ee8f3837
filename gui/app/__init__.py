"""Starting Qt, to show the window or to render pictures."""
