"""Thetascope is an app, with no Python API. Run `thetascope` or `python -m thetascope`."""
