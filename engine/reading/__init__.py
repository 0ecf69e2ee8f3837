"""From a file as people keep it to a Table."""
