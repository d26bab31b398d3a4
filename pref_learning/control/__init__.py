"""Real-time control: streaming a trajectory, stopping, and watching the robot and its link."""
