"""Each panel draws a scene. Panels know neither each other nor the controls."""
