"""Taking a lesson and writing one: the pane beside the panels, and the Lessons menu."""
