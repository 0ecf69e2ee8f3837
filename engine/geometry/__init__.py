"""What the panels draw, as plain arrays."""
