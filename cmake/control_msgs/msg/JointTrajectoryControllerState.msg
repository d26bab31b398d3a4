# The first fields of what a joint_trajectory_controller publishes. DDS matches a type by its name,
# and a reader ignores the bytes after its last field.
std_msgs/Header header
string[] joint_names
trajectory_msgs/JointTrajectoryPoint reference
trajectory_msgs/JointTrajectoryPoint feedback
