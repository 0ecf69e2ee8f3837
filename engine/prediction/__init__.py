"""Using a model on typed values or on a file's rows."""
