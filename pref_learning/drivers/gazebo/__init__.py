"""Gazebo Harmonic: installing it, building its world, running it and talking to it."""
