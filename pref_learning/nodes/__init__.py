"""The ROS 2 executables, one module each."""
