"""What the user can choose about a run: the settings, the scalings and the update rules."""
