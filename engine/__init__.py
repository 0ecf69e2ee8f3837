"""Everything that needs no display: reading, the maths, models and their files."""
