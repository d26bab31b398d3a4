"""The executor: composing a trajectory, streaming it, and watching the robot follow."""
