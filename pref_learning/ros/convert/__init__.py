"""Between our dataclasses and ROS messages."""
