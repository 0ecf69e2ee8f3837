"""The pages of the details panel."""
