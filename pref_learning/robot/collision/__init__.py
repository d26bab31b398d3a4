"""Self-collision: finding where a robot would hit itself, and keeping its paths clear.

Each module builds on the one before:

- `distances` measures the distances between links in given poses.
- `clearance` says how near each pair of links may come, and whether the whole robot is checked.
- `path_bending` is the optimiser that deforms one stretch of a path until it is clear.
- `avoidance` applies it to whole motions and trajectories, and plans detours.
"""
