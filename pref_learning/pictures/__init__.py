"""Stills, animations and films of a robot, made without ROS or a display."""
