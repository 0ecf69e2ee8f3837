"""Pictures and films of the panels, drawn off screen."""
