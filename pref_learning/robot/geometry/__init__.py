"""A robot's shapes: its mesh files, what it looks like, and the solids that can collide."""
