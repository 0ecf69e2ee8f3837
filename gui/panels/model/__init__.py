"""The panels of the Model view, which all show the end of the run."""
