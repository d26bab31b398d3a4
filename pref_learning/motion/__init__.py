"""Motions, the library that holds them, and the file formats that they are read from."""
