"""Readers for each kind of motion file, and the writer for ours. `reading` picks the reader."""
