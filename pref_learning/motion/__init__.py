"""Motions, robots, and the trajectories composed from them."""
