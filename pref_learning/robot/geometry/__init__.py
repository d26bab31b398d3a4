"""A robot's shapes: its meshes, what it looks like, and the solids that can collide."""
