"""What a show does, free of ROS: the director's loop and the executor's watch."""
