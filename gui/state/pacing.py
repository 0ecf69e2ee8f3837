"""How often the window draws while something moves."""

FRAME_MS = 16
