"""What every part of the window uses: theme, language, preferences and worker threads."""
