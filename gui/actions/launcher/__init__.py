"""Adding the app and its file type to the desktop, for a user who installed it with uv or pipx."""
