"""From a file as people keep it to a Table: find its rows, then settle what each column holds."""
