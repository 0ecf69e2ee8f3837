"""Qt translation files, and the command that keeps them up to date."""
