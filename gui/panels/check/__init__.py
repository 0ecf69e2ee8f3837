"""The Check view: what a learner's own code printed, and the mistake that explains it."""
