"""The whole state of the window as a file: samples, setups and lessons."""
