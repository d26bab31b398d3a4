"""Robot animation that learns which gestures its audience likes."""
