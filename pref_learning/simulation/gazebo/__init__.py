"""Holds `python -m pref_learning.simulation.gazebo.install`."""
