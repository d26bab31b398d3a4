"""What carries out trajectories: the simulated robot, Gazebo and NAOqi."""
