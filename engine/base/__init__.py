"""Helpers that know nothing of regression: errors, progress, number formats and saving files."""
