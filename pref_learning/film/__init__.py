"""Films of a telling, made without ROS or a display."""
