"""The recipes that package the app: the wheel's launcher, and the installer for Windows."""
