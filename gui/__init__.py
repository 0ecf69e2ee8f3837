"""The window: controls emit settings, panels draw a run at one step."""
