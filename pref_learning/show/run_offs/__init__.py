"""The run-off game: two gestures for one word, and the audience says which it prefers."""
