"""What the nodes share. With `nodes`, all that imports ROS."""
