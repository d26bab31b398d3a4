"""One module for each kind of motion file."""
