"""The pref-learning command."""
