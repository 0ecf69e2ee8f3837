"""A pyqtgraph plot that paints lists of marks."""
