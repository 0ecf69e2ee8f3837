"""What runs on Windows: the two programs, the NSIS script and their helpers."""
