"""What the File menu does: opening, exporting and predicting a file."""
