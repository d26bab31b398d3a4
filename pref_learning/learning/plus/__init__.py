"""The parts of `mak-plus`. docs/methods.md gives the model that they fit together into."""
