"""Names the mistake in a learner's code by replaying known ones until one prints their numbers."""
