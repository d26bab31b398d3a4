"""The motion library and its file formats."""
