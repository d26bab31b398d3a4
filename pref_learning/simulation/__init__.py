"""The released name of the command that installs Gazebo. The code is in `drivers`."""
