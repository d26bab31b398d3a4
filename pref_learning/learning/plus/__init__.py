"""The parts of `mak-plus`. docs/learning.md gives the model that they fit together into."""
