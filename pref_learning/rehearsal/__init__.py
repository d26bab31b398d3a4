"""Planning a whole story without ROS, and the rules for bans, pins and favourites."""
