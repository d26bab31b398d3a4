# ros2_control for our humanoid: the controllers of ../humanoid.yaml, with the same joints.
# Controllers before ros2_controllers 6.8 ignore allow_trajectory_replacement.
controller_manager:
  ros__parameters:
    update_rate: 100  # Hz
    joint_state_broadcaster:
      type: joint_state_broadcaster/JointStateBroadcaster
    head_controller:
      type: joint_trajectory_controller/JointTrajectoryController
    arm_left_controller:
      type: joint_trajectory_controller/JointTrajectoryController
    arm_right_controller:
      type: joint_trajectory_controller/JointTrajectoryController
    torso_controller:
      type: joint_trajectory_controller/JointTrajectoryController

head_controller:
  ros__parameters:
    joints: [HeadYaw, HeadPitch]
    command_interfaces: [position]
    state_interfaces: [position, velocity]
    interpolation_method: splines
    allow_partial_joints_goal: false
    allow_trajectory_replacement: false
    allow_nonzero_velocity_at_trajectory_end: false

arm_left_controller:
  ros__parameters:
    joints: [LShoulderPitch, LShoulderRoll, LElbowYaw, LElbowRoll, LWristYaw, LHand]
    command_interfaces: [position]
    state_interfaces: [position, velocity]
    interpolation_method: splines
    allow_partial_joints_goal: false
    allow_trajectory_replacement: false
    allow_nonzero_velocity_at_trajectory_end: false

arm_right_controller:
  ros__parameters:
    joints: [RShoulderPitch, RShoulderRoll, RElbowYaw, RElbowRoll, RWristYaw, RHand]
    command_interfaces: [position]
    state_interfaces: [position, velocity]
    interpolation_method: splines
    allow_partial_joints_goal: false
    allow_trajectory_replacement: false
    allow_nonzero_velocity_at_trajectory_end: false

torso_controller:
  ros__parameters:
    joints: [HipRoll, HipPitch]
    command_interfaces: [position]
    state_interfaces: [position, velocity]
    interpolation_method: splines
    allow_partial_joints_goal: false
    allow_trajectory_replacement: false
    allow_nonzero_velocity_at_trajectory_end: false
