"""The audience sensor: where ratings come from."""
