"""The report: one HTML file that holds all there is to say about a finished fit."""
