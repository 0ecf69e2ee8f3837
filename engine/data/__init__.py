"""A table in memory, the options it was read with, and its sufficient statistics."""
