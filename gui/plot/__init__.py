"""A pyqtgraph plot that paints lists of marks, and the tools that let users touch it."""
