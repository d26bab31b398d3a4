"""What carries out trajectories: the simulated robot, Gazebo, NAOqi and Unitree's humanoids."""
