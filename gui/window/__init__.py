"""The main window, which assembles the parts and connects them to the session."""
