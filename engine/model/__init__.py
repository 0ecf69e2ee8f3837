"""A finished fit in the file's units: its equation, its statistics and its file."""
