"""The state of the work, with no widgets: the session, Undo, pinned runs and playback."""
