"""A robot's description, kinematics and limits, and the checks on its trajectories."""
