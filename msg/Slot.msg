# The pairs that may serve one cue.

Pair[] pairs
